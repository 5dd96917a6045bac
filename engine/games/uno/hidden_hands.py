"""A hand that cannot be seen, as what each of its cards is likely to be."""

from collections.abc import Callable, Iterable, Sequence, Set
from typing import TypeAlias

from engine.games.uno.deck import CARDS, OF_COLOUR, WILDS, Card, Colour

RULED_OUT = 1e-6
"""Not quite nothing, since it is a guess which of a hand's cards was the one laid."""
PASSED_OVER, PASSED_OVER_FOR_A_WILD = 0.55, 0.12
"""What becomes of a card's weight when it would have fitted, and another was laid."""
NAMED_COLOUR = 3
"""The weight that a colour gains when a wild names it, shared among the cards of that hand."""

Weights: TypeAlias = list[float]
"""One hidden card: how well its being each of `CARDS` would explain what its holder has done."""
Hand: TypeAlias = list[Weights]
Clue: TypeAlias = Callable[[Hand], None]
"""One of the functions below, given all but the hand that it changes."""


def hand_from(clues: Iterable[Clue]) -> Hand:
    hand: Hand = []
    for clue in clues:
        clue(hand)
    return hand


def gained(count: int, hand: Hand) -> None:
    hand += [[1.0] * len(CARDS) for _ in range(count)]


def lost(card: Card, hand: Hand) -> None:
    hand.remove(max(hand, key=lambda weights: weights[card] / (sum(weights) or 1)))


def chose(card: Card, colour: Colour, fits: Set[Card], hand: Hand) -> None:
    _scale(hand, fits - WILDS, PASSED_OVER_FOR_A_WILD if card in WILDS else PASSED_OVER)
    if card in WILDS and hand:
        _scale(hand, OF_COLOUR[colour], 1 + NAMED_COLOUR / len(hand))


def lacked(cards: Set[Card], hand: Hand) -> None:
    _scale(hand, cards, RULED_OUT)


def drew_one_of(cards: Set[Card], hand: Hand) -> None:
    hand[-1:] = [_one_of(cards)]


def showed(cards: Sequence[Card], hand: Hand) -> None:
    hand[: len(cards)] = [_one_of([card]) for card in cards]


def _one_of(cards: Iterable[Card]) -> Weights:
    weights = [RULED_OUT] * len(CARDS)
    for card in cards:
        weights[card] = 1
    return weights


def _scale(hand: Hand, cards: Set[Card], factor: float) -> None:
    for weights in hand:
        for card in cards:
            weights[card] *= factor
