"""How strong a poker hand is. treys ranks the hands."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from itertools import combinations

from treys import Card, Evaluator

from engine.cards import STANDARD_DECK
from engine.mechanics.tricks import HEIGHTS

RANKS = "23456789TJQKA"
CODES = tuple(RANKS[HEIGHTS[card] - 2] + "cdhs"[card // 13] for card in STANDARD_DECK)
"""By card, as poker programs write them: "Th" is the ten of hearts."""
BEST = 7462
"""There are so many different hands, and this is the strength of a royal flush."""

_TREYS = tuple(map(Card.new, CODES))
# Summed over a hand, these count each suit in four bits, and above those each rank in three.
_COUNTERS = tuple((1 << 4 * (card // 13)) + (1 << 16 + 3 * (card % 13)) for card in STANDARD_DECK)


class Kind(IntEnum):
    """Numbered as treys numbers them."""

    ROYAL_FLUSH = 0
    STRAIGHT_FLUSH = 1
    FOUR_OF_A_KIND = 2
    FULL_HOUSE = 3
    FLUSH = 4
    STRAIGHT = 5
    THREE_OF_A_KIND = 6
    TWO_PAIR = 7
    PAIR = 8
    HIGH_CARD = 9


def strength(cards: Sequence[int]) -> int:
    """Of the best five among five to seven cards. Higher is better."""
    counts = sum(map(_COUNTERS.__getitem__, cards))
    if five_of_a_suit := (counts + 0x3333) & 0x8888:
        # Seven cards that hold a flush can hold nothing better outside its suit.
        suit = five_of_a_suit.bit_length() // 4 - 1
        return _evaluated([card for card in cards if card // 13 == suit])
    return _by_ranks(counts >> 16)


def kind_of(cards: Sequence[int]) -> Kind:
    if len(cards) == 2:
        return Kind.PAIR if HEIGHTS[cards[0]] == HEIGHTS[cards[1]] else Kind.HIGH_CARD
    return Kind(_evaluator().get_rank_class(BEST + 1 - strength(cards)))


def best_five(cards: Sequence[int]) -> list[int]:
    """In the order that they count: sets before kickers, and the ace last in 5-4-3-2-A."""
    five = max(combinations(cards, 5), key=strength)
    heights = [HEIGHTS[card] for card in five]
    ordered = sorted(five, key=lambda card: (-heights.count(HEIGHTS[card]), -HEIGHTS[card]))
    return [*ordered[1:], ordered[0]] if set(heights) == {14, 5, 4, 3, 2} else ordered


@cache
def _evaluator() -> Evaluator:
    return Evaluator()


def _evaluated(cards: Sequence[int]) -> int:
    rank: int = _evaluator().evaluate([_TREYS[card] for card in cards], [])
    return BEST + 1 - rank


@cache
def _by_ranks(counts: int) -> int:
    """Without a flush only the ranks matter, and they fall in fewer than 75,000 ways."""
    ranks = [rank for rank in range(13) for _copy in range(counts >> 3 * rank & 7)]
    if len(ranks) > 5:
        return max(_by_ranks(counts - (1 << 3 * rank)) for rank in set(ranks))
    return _evaluated([place % 4 * 13 + rank for place, rank in enumerate(ranks)])
