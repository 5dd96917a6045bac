"""`engine.games.uno.position` for thousands of positions at once. A test holds the two alike."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.games.uno import deck
from engine.games.uno.deck import CARDS, COLOURS, DRAW_FOUR, DRAW_TWO, REVERSE, SKIP, WILD, WILDS

Array: TypeAlias = NDArray[Any]


def table(rows: Any) -> Array:
    return np.array(rows, dtype=np.float32)


RANK = np.array([deck.rank_of(card) for card in CARDS])
IN_COLOUR = table([[deck.colour_of(card) is colour for card in CARDS] for colour in COLOURS])
IS_WILD = table([card in WILDS for card in CARDS])
IS_NUMBER = table(RANK < SKIP)
IS_ACTION = 1 - IS_WILD - IS_NUMBER
SAME_RANK = table(RANK[:, None] == RANK) - np.eye(len(CARDS), dtype=np.float32)
"""In another colour."""
FITS = table([[[c in deck.fitting(top, k) for c in CARDS] for k in COLOURS] for top in CARDS])
FOLLOWS = np.minimum(1, IN_COLOUR.T @ IN_COLOUR + SAME_RANK)
"""Wilds apart."""


def dot(left: Array, right: Array) -> Array:
    sums: Array = np.einsum("ij,ij->i", left, right)
    return sums


def features(
    hand: Array, rival: Array, unseen: Array, top: Array, colour: Array, my_turn: Array
) -> Array:
    ones = np.ones(len(CARDS), dtype=np.float32)
    mine, theirs = hand @ ones, np.maximum(1, np.rint(rival @ ones))
    holds = np.minimum(hand, 1)

    def lacks(expected: Array) -> Array:
        odds: Array = np.maximum(0, 1 - expected / theirs) ** theirs
        return odds

    lengths, expected = IN_COLOUR @ hand.T, IN_COLOUR @ rival.T
    linked = holds * np.minimum(1, hand @ SAME_RANK)
    by_colour = np.stack(
        [
            (IN_COLOUR * IS_NUMBER) @ hand.T / 2,
            (IN_COLOUR * table((RANK == SKIP) | (RANK == REVERSE))) @ hand.T,
            (IN_COLOUR * table(RANK == DRAW_TWO)) @ hand.T,
            np.minimum(lengths, 1),
            (IN_COLOUR * IS_NUMBER) @ linked.T,
            (IN_COLOUR * IS_ACTION) @ linked.T,
            IN_COLOUR @ (holds * (unseen @ SAME_RANK)).T * 8,
            IN_COLOUR @ unseen.T * 4,
            expected / 2,
            lacks(expected),
        ]
    ).transpose(2, 1, 0)
    in_force = np.arange(len(COLOURS))[:, None] == colour
    order = np.argsort(-(1000 * in_force + lengths).T, kind="stable")
    by_colour = by_colour[np.arange(len(hand))[:, None], order]

    fits = FITS[top, colour] - IS_WILD
    replies, plays = rival * fits, hand * fits
    answers, wilds = replies @ ones, rival @ IS_WILD
    followed = np.minimum(1, hand @ FOLLOWS)
    numbers, playable = hand @ IS_NUMBER, np.minimum(1, plays @ ones)
    overall = [
        *(mine == count for count in (1, 2, 3, 4)),
        mine / 8,
        *(numbers == count for count in (0, 1, 2)),
        hand[:, WILD],
        hand[:, DRAW_FOUR],
        np.minimum(1, hand @ IS_WILD),
        *(theirs == count for count in (1, 2, 3, 4)),
        theirs / 8,
        wilds,
        rival @ IS_ACTION,
        lacks(answers),
        lacks(answers + wilds),
        answers - expected[colour, np.arange(len(hand))],
        replies @ IS_ACTION,
        dot(replies, followed) / (answers + 0.01),
        dot(rival, followed) / theirs,
        dot(unseen, followed),
        dot(unseen, fits) * 4,
        playable,
        my_turn,
        my_turn * playable,
        my_turn * np.minimum(1, plays @ IS_ACTION),
    ]
    return np.hstack([by_colour.reshape(len(hand), -1), table(overall).T], dtype=np.float32)
