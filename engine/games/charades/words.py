"""How the kinds of word and the teams are spoken of, and how they look."""

from engine.cards import Emblem, Face, Ink
from engine.games.charades.pieces import Kind, Team
from engine.icons import Icon, pictured
from engine.words import N_, NP_, _

KINDS = {
    Kind.PLACE: (NP_("noun", "Place"), Emblem.SIGNPOST, Ink.GREEN),
    Kind.OBJECT: (NP_("noun", "Object"), Emblem.KEY, Ink.YELLOW),
    Kind.OCCUPATION: (N_("Occupation"), Emblem.ANVIL, Ink.BLUE),
    Kind.RELATIONSHIP: (N_("Relationship"), Emblem.TWINS, Ink.RED),
    Kind.ADJECTIVE: (N_("Adjective"), Emblem.FAN, Ink.PURPLE),
    Kind.EMOTION: (N_("Emotion"), Emblem.MASK, Ink.RED),
    Kind.EVERYDAY: (N_("Everyday word"), Emblem.HOUSE, Ink.BLUE),
    Kind.HARDER: (N_("Harder"), Emblem.BOLT, Ink.BLACK),
    Kind.PASTED: (N_("Host's word"), Emblem.SCROLL, Ink.PURPLE),
}
TEAM_ICONS = Icon(Emblem.TRIANGLE, Ink.RED), Icon(Emblem.CIRCLE, Ink.BLUE)
TEAM_EMOJI = "🔺", "🔵"
ICONS = (*(Icon(emblem, ink) for _name, emblem, ink in KINDS.values()), *TEAM_ICONS)


def face(kind: Kind) -> Face:
    name, emblem, ink = KINDS[kind]
    return Face(_(name), ink, emblem, _(name))


def team_mark(team: Team) -> str:
    return pictured([TEAM_ICONS[team]], TEAM_EMOJI[team])
