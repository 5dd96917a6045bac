"""Uno's cards, and what goes on what."""

from enum import IntEnum
from functools import cache
from typing import TypeAlias

from engine.words import N_, _


class Colour(IntEnum):
    RED = 0
    YELLOW = 1
    GREEN = 2
    BLUE = 3

    def __str__(self) -> str:
        return _(COLOUR_NAMES[self])


# A card is a small int: thirteen ranks of each colour, then the wilds, each a rank of its own.
Card: TypeAlias = int
ZERO, SEVEN, SKIP, REVERSE, DRAW_TWO = 0, 7, 10, 11, 12
WILD, DRAW_FOUR = 52, 53
WILDS = frozenset((WILD, DRAW_FOUR))
PENALTIES = {DRAW_TWO: 2, DRAW_FOUR: 4}
CARDS = range(54)
COLOURS = tuple(Colour)

COLOUR_NAMES = {
    Colour.RED: N_("red"),
    Colour.YELLOW: N_("yellow"),
    Colour.GREEN: N_("green"),
    Colour.BLUE: N_("blue"),
}
CARD_NAMES = {
    Colour.RED: N_("Red {rank}"),
    Colour.YELLOW: N_("Yellow {rank}"),
    Colour.GREEN: N_("Green {rank}"),
    Colour.BLUE: N_("Blue {rank}"),
}
ACTIONS = {SKIP: N_("Skip"), REVERSE: N_("Reverse"), DRAW_TWO: N_("Draw 2")}


def coloured(colour: Colour, rank: int) -> Card:
    return colour * 13 + rank


@cache
def rank_of(card: Card) -> int:
    return card if card in WILDS else card % 13


@cache
def colour_of(card: Card) -> Colour | None:
    return None if card in WILDS else COLOURS[card // 13]


def copies(card: Card) -> int:
    return 4 if card in WILDS else 1 if rank_of(card) == 0 else 2


# The rules ask these at every move, and a look-up is quicker than a call.
RANK_OF = tuple(map(rank_of, CARDS))
COLOUR_OF = tuple(map(colour_of, CARDS))
DECK = tuple(card for card in CARDS for copy in range(copies(card)))
COPIES = tuple(map(copies, CARDS))
OF_RANK = {rank: frozenset(card for card in CARDS if rank_of(card) == rank) for rank in RANK_OF}
OF_COLOUR = [frozenset(card for card in CARDS if colour_of(card) is colour) for colour in COLOURS]


def points(card: Card) -> int:
    return 50 if card in WILDS else 20 if rank_of(card) >= SKIP else rank_of(card)


@cache
def fitting(top: Card, colour: Colour) -> frozenset[Card]:
    """The cards that may be laid on this one while this colour is in force."""
    return WILDS | {c for c in CARDS if colour_of(c) is colour or rank_of(c) == rank_of(top)}


FITTING = [[fitting(top, colour) for colour in COLOURS] for top in CARDS]


def name_of(card: Card) -> str:
    colour, rank = colour_of(card), rank_of(card)
    if colour is None:
        return _("Wild") if card == WILD else _("Wild Draw 4")
    return _(CARD_NAMES[colour], rank=_(ACTIONS[rank]) if rank in ACTIONS else rank)
