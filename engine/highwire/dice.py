"""Fair dice. The cards' own die faces are not used, as 55 does not divide by six."""

from collections.abc import Sequence

from engine.chance import Chance
from engine.text import counted

MOST_DICE = 20
MOST_SIDES = 100
USUAL_SIDES = 6


def unrollable(dice: int, sides: int) -> str | None:
    if not 1 <= dice <= MOST_DICE:
        return f"Roll from 1 to {MOST_DICE} dice."
    if not 2 <= sides <= MOST_SIDES:
        return f"A die has from 2 to {MOST_SIDES} sides."
    return None


def roll(dice: int, sides: int, chance: Chance) -> tuple[int, ...]:
    return tuple(chance.below(sides) + 1 for _ in range(dice))


def described(rolled: Sequence[int], sides: int) -> str:
    """ "2 dice: 3 + 4 = **7**"."""
    size = "" if sides == USUAL_SIDES else f" of {sides} sides"
    working = f"{' + '.join(map(str, rolled))} = " if len(rolled) > 1 else ""
    return f"{counted(len(rolled), 'die', 'dice')}{size}: {working}**{sum(rolled)}**"
