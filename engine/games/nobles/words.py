"""How the nobles and factions are spoken of, and how they look."""

from engine.cards import Emblem, Face, Ink
from engine.games.nobles.pieces import Faction, Noble
from engine.icons import Icon
from engine.words import N_, _

THE_NOBLE = {
    Noble.KING: N_("the **King**"),
    Noble.QUEEN: N_("the **Queen**"),
    Noble.PRINCE: N_("the **Prince**"),
    Noble.PROTECTOR: N_("the **Protector**"),
    Noble.INVESTIGATOR: N_("the **Investigator**"),
    Noble.THIEF: N_("the **Thief**"),
    Noble.IMPERSONATOR: N_("the **Impersonator**"),
    Noble.ASSASSIN: N_("the **Assassin**"),
    Noble.HERALD: N_("the **Herald**"),
    Noble.BISHOP: N_("the **Bishop**"),
    Noble.INQUISITOR: N_("the **Inquisitor**"),
    Noble.WITCH_HUNTER_GENERAL: N_("the **Witch Hunter General**"),
}
THE_FACTION = {
    Faction.WITCH_HUNTERS: N_("the **Witch Hunters**"),
    Faction.GUILD_OF_SHADOWS: N_("the **Guild of Shadows**"),
    Faction.ANARCHISTS: N_("the **Anarchists**"),
    Faction.MERCHANTS: N_("the **Merchants**"),
}
LOOKS = {
    Noble.KING: (Ink.YELLOW, Emblem.CROWN),
    Noble.QUEEN: (Ink.YELLOW, Emblem.TIARA),
    Noble.PRINCE: (Ink.YELLOW, Emblem.CORONET),
    Noble.PROTECTOR: (Ink.BLUE, Emblem.SHIELD),
    Noble.INVESTIGATOR: (Ink.BLUE, Emblem.LENS),
    Noble.THIEF: (Ink.RED, Emblem.KEY),
    Noble.IMPERSONATOR: (Ink.RED, Emblem.MASK),
    Noble.ASSASSIN: (Ink.RED, Emblem.DAGGER),
    Noble.HERALD: (Ink.GREEN, Emblem.TRUMPET),
    Noble.BISHOP: (Ink.PURPLE, Emblem.MITRE),
    Noble.INQUISITOR: (Ink.PURPLE, Emblem.EYE),
    Noble.WITCH_HUNTER_GENERAL: (Ink.BLACK, Emblem.FLAME),
}
POWERS = {
    Noble.KING: N_("Gain 3 points."),
    Noble.QUEEN: N_("Gain 2 points."),
    Noble.PRINCE: N_("Gain 1 point."),
    Noble.PROTECTOR: N_("Nobody may swap with you until your next turn."),
    Noble.INVESTIGATOR: N_("See a card. Expose an Assassin, Thief or Impersonator for 1 point."),
    Noble.THIEF: N_("Take 2 points from a player. Your card is replaced."),
    Noble.IMPERSONATOR: N_("Swap with a player, then claim again."),
    Noble.ASSASSIN: N_("Name a card to kill it, for 2 points. Miss, and yours is replaced."),
    Noble.HERALD: N_("A player's card is replaced."),
    Noble.BISHOP: N_("A player gives 2 points to another, not you."),
    Noble.INQUISITOR: N_("A player must name their own card, or lose it and a turn."),
    Noble.WITCH_HUNTER_GENERAL: N_("Name every faction to win as a Witch Hunter, or lose 3."),
}


def the(noble: Noble) -> str:
    return _(THE_NOBLE[noble])


def the_faction(faction: Faction) -> str:
    return _(THE_FACTION[faction])


def face(noble: Noble) -> Face:
    title = _("General") if noble is Noble.WITCH_HUNTER_GENERAL else str(noble)
    return Face(str(noble), *LOOKS[noble], title=title)


def icon(noble: Noble, *, killed: bool = False) -> Icon:
    return Icon.of(face(noble), spent=killed)
