"""What two cards are worth before the flop, from the table that `tools.poker_table` writes.

A row has a hand's name, its `push_depth`, and its percentage against each of `RANGES`.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import combinations

from msgspec import Struct

from engine.cards import STANDARD_DECK
from engine.games.poker.ranking import RANKS
from engine.mechanics.tricks import HEIGHTS, SUITS

RANGES = (0.02, 0.05, 0.1, 0.2, 0.35, 0.6, 1)
"""Each is the best so much of all hands."""
DEEPEST_PUSH = 12
"""In big blinds. With more, there are better plays than all in or fold."""
HOLES = 1326


class StartingHand(Struct, frozen=True):
    standing: float
    """The share of all hands that are better."""
    push_depth: int
    """Heads-up, it is worth going all in with up to so many big blinds."""
    equities: tuple[float, ...]

    def equity(self, against_best: float) -> float:
        share = min(max(against_best, RANGES[0]), 1)
        above = max(1, bisect_left(RANGES, share))
        part = (share - RANGES[above - 1]) / (RANGES[above] - RANGES[above - 1])
        return (1 - part) * self.equities[above - 1] + part * self.equities[above]


def name_of(hole: Sequence[int]) -> str:
    """As players write it: "QQ", "AKs" if suited, "T9o" if not."""
    high, low = sorted((HEIGHTS[card] for card in hole), reverse=True)
    suited = "" if high == low else "s" if SUITS[hole[0]] is SUITS[hole[1]] else "o"
    return RANKS[high - 2] + RANKS[low - 2] + suited


def starting_hand(hole: Sequence[int]) -> StartingHand:
    return _table()[name_of(hole)]


@cache
def best_first() -> list[tuple[int, int]]:
    return sorted(combinations(STANDARD_DECK, 2), key=lambda hole: starting_hand(hole).standing)


@cache
def _table() -> dict[str, StartingHand]:
    text = (files("engine.games.poker") / "starting_hands.txt").read_text(encoding="utf-8")
    table, better = {}, 0
    for name, depth, *percentages in map(str.split, text.splitlines()):
        equities = tuple(int(percentage) / 100 for percentage in percentages)
        table[name] = StartingHand(better / HOLES, int(depth), equities)
        better += {"s": 4, "o": 12}.get(name[-1], 6)
    return table
