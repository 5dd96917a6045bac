"""How Uno's cards look. Each colour has a word and a shape, so nothing rests on ink alone."""

from collections.abc import Iterable
from functools import cache

from engine.cards import Emblem, Face, Ink
from engine.games.uno.deck import (
    DRAW_TWO,
    REVERSE,
    SKIP,
    WILD,
    Card,
    Colour,
    colour_of,
    name_of,
    rank_of,
)
from engine.icons import Icon, pictured
from engine.words import _, ngettext

SHAPES = {
    Colour.RED: Emblem.TRIANGLE,
    Colour.YELLOW: Emblem.STAR,
    Colour.GREEN: Emblem.SQUARE,
    Colour.BLUE: Emblem.CIRCLE,
}
MARKS = {Colour.RED: "🔺", Colour.YELLOW: "⭐", Colour.GREEN: "🟩", Colour.BLUE: "🔵", None: "🌈"}
MOST_IN_A_ROW = 12


def face(card: Card, named: Colour | None = None) -> Face:
    """A wild on the pile takes the ink and the shape of the colour that it named."""
    colour, rank = colour_of(card), rank_of(card)
    if colour is not None:
        emblem = {SKIP: Emblem.SKIP, REVERSE: Emblem.REVERSE}.get(rank, Emblem.NONE)
        index = {SKIP: "", REVERSE: "", DRAW_TWO: "+2"}.get(rank, str(rank))
        return Face(name_of(card), Ink[colour.name], emblem, index=index, suit=SHAPES[colour])
    index = "W" if card == WILD else "+4"
    if named is None:
        return Face(name_of(card), Ink.BLACK, Emblem.WILD, index=index)
    label = _("{card}, naming {colour}", card=name_of(card), colour=named)
    return Face(label, Ink[named.name], Emblem.WILD, index=index, suit=SHAPES[named])


@cache
def icon(card: Card) -> Icon:
    return Icon.of(face(card))


def marked(card: Card) -> str:
    return f"{pictured([icon(card)], MARKS[colour_of(card)])} {name_of(card)}"


def marked_colour(colour: Colour) -> str:
    return f"{MARKS[colour]} {colour}"


def spelt_out(cards: Iterable[Card]) -> str:
    return ", ".join(map(name_of, sorted(cards))) or _("nothing")


def in_a_row(cards: Iterable[Card]) -> str:
    """Their icons, or else their names. Of a very large hand, only the number."""
    row = sorted(cards)
    if not 0 < len(row) <= MOST_IN_A_ROW:
        return ngettext("{count} card", "{count} cards", len(row))
    return pictured(list(map(icon, row)), spelt_out(row))
