"""Fair dice, for every game that has them: how they fall and how they look."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, combinations_with_replacement
from math import factorial, prod
from typing import TypeAlias

from engine.cards import Face, Ink
from engine.chance import Chance
from engine.icons import Icon, pictured
from engine.moves import Refusal
from engine.screen import Screen
from engine.words import _, ngettext

Dice: TypeAlias = tuple[int, ...]
"""What some six-sided dice show, lowest first."""

MOST_DICE = 20
MOST_SIDES = 100
USUAL_SIDES = 6
FACES = range(1, USUAL_SIDES + 1)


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


# Handfuls of six-sided dice


def thrown(count: int, chance: Chance, held: Dice = ()) -> Dice:
    """So many new dice, among any that were held."""
    return tuple(sorted(held + roll(count, USUAL_SIDES, chance)))


def throws(count: int) -> dict[Dice, float]:
    """Every way that so many dice can fall, and how likely it is."""
    each = factorial(count) / USUAL_SIDES**count
    return {
        dice: each / prod(map(factorial, Counter(dice).values()))
        for dice in combinations_with_replacement(FACES, count)
    }


def selections(dice: Dice) -> list[Dice]:
    """Every different choice from these dice, from none of them to all."""
    sizes = range(len(dice) + 1)
    return list(dict.fromkeys(some for size in sizes for some in combinations(dice, size)))


def not_among(chosen: Dice, dice: Dice) -> str | None:
    """The refusal for choosing dice that were not rolled."""
    if Counter(chosen) <= Counter(dice):
        return None
    return _("Your dice are {dice}. Choose from those.", dice=spelt(dice))


# How they look


def die_face(pips: int, *, marked: bool = False) -> Face:
    """A marked die, such as one that is held, is yellow."""
    return Face(str(pips), Ink.YELLOW if marked else Ink.BLACK, die=pips)


def die_icon(pips: int, *, marked: bool = False) -> Icon:
    return Icon.of(die_face(pips, marked=marked))


DICE_ICONS = tuple(die_icon(pips, marked=marked) for marked in (False, True) for pips in FACES)


def faces(dice: Dice, marked: Dice = ()) -> list[Face]:
    return [
        die_face(pips, marked=dice[:place].count(pips) < marked.count(pips))
        for place, pips in enumerate(dice)
    ]


def spelt(dice: Dice) -> str:
    return " ".join(map(str, dice))


def in_a_line(dice: Dice, marked: Dice = ()) -> str:
    """Icons, within a line of text."""
    return pictured(list(map(Icon.of, faces(dice, marked))), spelt(dice))


def ornament(rolled: Sequence[int], sides: int) -> str:
    """Icons to go before a roll that is also `described`. Only six-sided dice have any."""
    return pictured(list(map(die_icon, rolled)), "") + " " if sides == USUAL_SIDES else ""


def in_large(dice: Dice, marked: Dice = ()) -> str:
    """Icons, as a heading of their own."""
    return "# " + " ".join(pictured([Icon.of(face)], face.label) for face in faces(dice, marked))


def rolled_dice(dice: int, sides: int, chance: Chance) -> Screen:
    """A roll away from any table."""
    if reason := unrollable(dice, sides):
        raise Refusal(reason)
    rolled = roll(dice, sides, chance)
    return Screen("🎲 " + _("The dice"), [ornament(rolled, sides) + described(rolled, sides)])
