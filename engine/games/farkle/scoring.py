"""What dice from one roll are worth."""

from collections import Counter
from functools import cache

from engine.mechanics.dice import Dice, selections

DICE = 6
SINGLES = {1: 100, 5: 50}
THREE_ONES = 300
OF_A_KIND = {4: 1000, 5: 2000, 6: 3000}
SIX_TOGETHER = {(1, 1, 1, 1, 1, 1): 1500, (2, 2, 2): 1500, (2, 4): 1500, (3, 3): 2500}
"""By how many there are of each face: a straight, three pairs, four and a pair, two triples."""


def points(aside: Dice) -> int:
    """Nothing, unless every one of these dice scores."""
    counts = Counter(aside)
    if together := SIX_TOGETHER.get(tuple(sorted(counts.values()))):
        return together
    groups = [_alike(face, count) for face, count in counts.items()]
    return sum(groups) if all(groups) else 0


def _alike(face: int, count: int) -> int:
    if count < 3:
        return count * SINGLES.get(face, 0)
    if count == 3:
        return THREE_ONES if face == 1 else 100 * face
    return OF_A_KIND[count]


@cache
def ways(dice: Dice) -> tuple[Dice, ...]:
    """Every way to set aside from a roll, the most points first. A farkle has none."""
    return tuple(sorted(filter(points, selections(dice)), key=points, reverse=True))


def best_ways(dice: Dice) -> list[Dice]:
    """Without those, such as a 5 in place of a 1, that use as many dice for no more points."""
    best: dict[int, Dice] = {}
    for aside in ways(dice):
        best.setdefault(len(aside), aside)
    return list(best.values())


def left_to_roll(dice: Dice, aside: Dice) -> int:
    """When all six have scored, all six are rolled again."""
    return len(dice) - len(aside) or DICE
