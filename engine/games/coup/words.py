"""How Coup's cards are spoken of, and how they look."""

from collections.abc import Iterable

from engine.cards import Emblem, Face, Ink
from engine.games.coup.pieces import Card, Faction
from engine.icons import Icon, Shape, pictured
from engine.text import listed
from engine.words import N_, _

THE_CARD = {
    Card.DUKE: N_("the **Duke**"),
    Card.ASSASSIN: N_("the **Assassin**"),
    Card.CAPTAIN: N_("the **Captain**"),
    Card.AMBASSADOR: N_("the **Ambassador**"),
    Card.CONTESSA: N_("the **Contessa**"),
    Card.INQUISITOR: N_("the **Inquisitor**"),
}
LOOKS = {
    Card.DUKE: (Ink.PURPLE, Emblem.CORONET),
    Card.ASSASSIN: (Ink.BLACK, Emblem.DAGGER),
    Card.CAPTAIN: (Ink.BLUE, Emblem.ANCHOR),
    Card.AMBASSADOR: (Ink.GREEN, Emblem.SCROLL),
    Card.CONTESSA: (Ink.RED, Emblem.FAN),
    Card.INQUISITOR: (Ink.GREEN, Emblem.EYE),
}
BADGES = {
    Faction.LOYALIST: (Icon(Emblem.TOWER, Ink.BLUE, shape=Shape.DISC), "🏰"),
    Faction.REFORMIST: (Icon(Emblem.FLAME, Ink.RED, shape=Shape.DISC), "🔥"),
}


def badge(faction: Faction) -> str:
    picture, text = BADGES[faction]
    return pictured([picture], text)


def the(card: Card) -> str:
    return _(THE_CARD[card])


def named(cards: Iterable[Card]) -> str:
    return listed(map(str, cards))


def face(card: Card) -> Face:
    return Face(str(card), *LOOKS[card], title=str(card))


def icon(card: Card, *, lost: bool = False) -> Icon:
    return Icon.of(face(card), spent=lost)
