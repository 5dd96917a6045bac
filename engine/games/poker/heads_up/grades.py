"""The cards of the solved game, in which hands of one grade are played alike."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement

from engine.cards import STANDARD_DECK
from engine.games.poker.pieces import RIVER
from engine.games.poker.ranking import strength
from engine.games.poker.starting_hands import name_of
from engine.mechanics.tricks import HEIGHTS, SUITS

STARTING_HANDS = sorted(set(map(name_of, combinations(STANDARD_DECK, 2))))
MADE = (0.01, 0.025, 0.05, 0.08, 0.12, 0.16, 0.2, 0.25, 0.3, 0.36, 0.43, 0.5, 0.6, 0.7, 0.85, 1)
"""After the flop, a grade holds the hands that are behind up to this share of all hands."""
DRAWING = (0.25, 0.4, 0.65, 1)
"""The same for hands with a weak draw, and again for those with a strong one."""
NEEDS_NO_DRAW = 0.12
STRAIGHTS = ({14, 2, 3, 4, 5}, *(set(range(low, low + 5)) for low in range(2, 11)))
WITH_DRAWS = len(MADE) + 2 * len(DRAWING)
GRADES = (len(STARTING_HANDS), WITH_DRAWS, WITH_DRAWS, len(MADE))
"""How many there are in each round."""


def grade(hole: Sequence[int], board: tuple[int, ...]) -> int:
    if not board:
        return bisect_left(STARTING_HANDS, name_of(hole))
    ours, all_hands = strength([*hole, *board]), _strengths(board)
    not_better = bisect_right(all_hands, ours)
    better, equal = len(all_hands) - not_better, not_better - bisect_left(all_hands, ours)
    behind = (better + equal / 2) / len(all_hands) if better else 0
    if len(board) < RIVER and behind > NEEDS_NO_DRAW and (draw := _draw(hole, board)):
        return len(MADE) + (draw - 1) * len(DRAWING) + bisect_left(DRAWING, behind)
    return bisect_left(MADE, behind)


@lru_cache(maxsize=8)
def _strengths(board: tuple[int, ...]) -> list[int]:
    """Of every two cards on this board, from the weakest. Suits count only towards a flush."""
    suit, count = Counter(SUITS[card] for card in board).most_common(1)[0]
    alike: dict[tuple[int, bool], list[int]] = {}
    for card in STANDARD_DECK:
        if card not in board:
            alike.setdefault((HEIGHTS[card], count > 2 and SUITS[card] is suit), []).append(card)
    found: list[int] = []
    for first, second in combinations_with_replacement(alike.values(), 2):
        ways = len(first) * (len(first) - 1) // 2 if first is second else len(first) * len(second)
        if ways:
            found += [strength([first[0], second[-1], *board])] * ways
    return sorted(found)


def _draw(hole: Sequence[int], board: Sequence[int]) -> int:
    """2 if a suit or two ranks would complete the hand, 1 if one rank would, or else 0."""
    suits = [SUITS[card] for card in (*hole, *board)]
    if 4 in (suits.count(suits[0]), suits.count(suits[1])):
        return 2
    ours = _completing(frozenset(HEIGHTS[card] for card in (*hole, *board)))
    return min(2, len(ours - _completing(frozenset(HEIGHTS[card] for card in board))))


@lru_cache(maxsize=256)
def _completing(heights: frozenset[int]) -> set[int]:
    """The heights that would make a straight."""
    gaps = (straight - heights for straight in STRAIGHTS)
    return {height for gap in gaps if len(gap) == 1 for height in gap}
