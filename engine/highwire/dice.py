"""Fair dice. The cards' own die faces are not used, as 55 does not divide by six."""

from collections.abc import Sequence

from engine.chance import Chance
from engine.words import _, ngettext

MOST_DICE = 20
MOST_SIDES = 100
USUAL_SIDES = 6


def unrollable(dice: int, sides: int) -> str | None:
    if not 1 <= dice <= MOST_DICE:
        return _("Roll from 1 to {most} dice.", most=MOST_DICE)
    if not 2 <= sides <= MOST_SIDES:
        return _("A die has from 2 to {most} sides.", most=MOST_SIDES)
    return None


def roll(dice: int, sides: int, chance: Chance) -> tuple[int, ...]:
    return tuple(chance.below(sides) + 1 for _ in range(dice))


def described(rolled: Sequence[int], sides: int) -> str:
    """ "2 dice: 3 + 4 = **7**"."""
    working = f"{' + '.join(map(str, rolled))} = " if len(rolled) > 1 else ""
    total = f"{working}**{sum(rolled)}**"
    if sides == USUAL_SIDES:
        return ngettext("{count} die: {total}", "{count} dice: {total}", len(rolled), total=total)
    return ngettext(
        "{count} die of {sides} sides: {total}",
        "{count} dice of {sides} sides: {total}",
        len(rolled),
        sides=sides,
        total=total,
    )
