"""How Love Letter's cards are spoken of, and how they look."""

from collections.abc import Iterable

from engine.cards import Emblem, Face, Ink
from engine.games.loveletter.pieces import Card
from engine.icons import Icon, pictured
from engine.words import N_, _

THE_CARD = {
    Card.GUARD: N_("the **Guard**"),
    Card.PRIEST: N_("the **Priest**"),
    Card.BARON: N_("the **Baron**"),
    Card.HANDMAID: N_("the **Handmaid**"),
    Card.PRINCE: N_("the **Prince**"),
    Card.KING: N_("the **King**"),
    Card.COUNTESS: N_("the **Countess**"),
    Card.PRINCESS: N_("the **Princess**"),
    Card.SPY: N_("the **Spy**"),
    Card.CHANCELLOR: N_("the **Chancellor**"),
}
LOOKS = {
    Card.GUARD: (Ink.RED, Emblem.HELM),
    Card.PRIEST: (Ink.BLUE, Emblem.CANDLE),
    Card.BARON: (Ink.GREEN, Emblem.SCALES),
    Card.HANDMAID: (Ink.BLUE, Emblem.SHIELD),
    Card.PRINCE: (Ink.YELLOW, Emblem.CORONET),
    Card.KING: (Ink.YELLOW, Emblem.CROWN),
    Card.COUNTESS: (Ink.PURPLE, Emblem.FAN),
    Card.PRINCESS: (Ink.RED, Emblem.TIARA),
    Card.SPY: (Ink.BLACK, Emblem.MASK),
    Card.CHANCELLOR: (Ink.GREEN, Emblem.KEY),
}


def the(card: Card) -> str:
    return _(THE_CARD[card])


def with_value(card: Card, court: bool = False) -> str:
    return f"{card} ({card.number(court)})"


def face(card: Card, court: bool = False) -> Face:
    return Face(
        with_value(card, court), *LOOKS[card], title=str(card), index=str(card.number(court))
    )


def icon(card: Card, court: bool = False, *, spent: bool = False) -> Icon:
    return Icon.of(face(card, court), spent=spent)


def in_a_row(cards: Iterable[Card], court: bool = False) -> str:
    """Their icons, or else their names."""
    row = list(cards)
    return pictured([icon(card, court) for card in row], ", ".join(map(str, row))) if row else ""
