"""How Uno's cards look. Each colour has a word and a shape, so nothing rests on ink alone."""

from collections.abc import Iterable
from functools import lru_cache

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

SHAPES = {
    Colour.RED: Emblem.TRIANGLE,
    Colour.YELLOW: Emblem.STAR,
    Colour.GREEN: Emblem.SQUARE,
    Colour.BLUE: Emblem.CIRCLE,
}
MARKS = {Colour.RED: "🔺", Colour.YELLOW: "⭐", Colour.GREEN: "🟩", Colour.BLUE: "🔵", None: "🌈"}


@lru_cache(maxsize=256)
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
    label = f"{name_of(card)}, naming {named}"
    return Face(label, Ink[named.name], Emblem.WILD, index=index, suit=SHAPES[named])


def marked(card: Card) -> str:
    return f"{MARKS[colour_of(card)]} {name_of(card)}"


def spelt_out(cards: Iterable[Card]) -> str:
    return ", ".join(map(name_of, sorted(cards))) or "nothing"
