"""Build the table of best solitaire Yahtzee, and print the average that it promises.

    pip install ".[training]"
    python -m tools.make_yahtzee_table

It works backwards from the full card, one set of open boxes at a time.
"""

from functools import cache
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np
from numpy.typing import NDArray

from engine.games.yahtzee.card import (
    BONUS,
    BONUS_AT,
    BOXES,
    DICE,
    FURTHER_YAHTZEE,
    UPPER,
    Box,
    is_yahtzee,
    offers,
)
from engine.games.yahtzee.strategy import handfuls
from engine.games.yahtzee.table import FILE, STEPS_IN_A_POINT, UPPER_SETS
from engine.mechanics.dice import FACES

SHIPPED = Path(__file__).parent.parent / "engine/games/yahtzee" / FILE
Values = NDArray[np.float64]

HANDS = handfuls()
SIZES = [[n for n, dice in enumerate(HANDS.all) if len(dice) == size] for size in range(DICE + 1)]
ONE_MORE = [np.array([HANDS.one_more[n] for n in numbers]).T for numbers in SIZES[:-1]]
ONE_FEWER = [np.array([HANDS.one_fewer[n] for n in numbers]).T for numbers in SIZES]
ROWS = [slice(numbers[0], numbers[-1] + 1) for numbers in SIZES]
POINTS = [np.unique(points, return_inverse=True) for points in HANDS.points]
YAHTZEES = [(row, dice) for row, dice in enumerate(HANDS.rolls) if is_yahtzee(dice)]


@cache
def upper_totals(open_upper: int) -> list[int]:
    """Those that the filled upper boxes can add up to."""
    totals = {0}
    for box in (box for box in UPPER if not open_upper >> box & 1):
        totals = {min(t + n * (box + 1), BONUS_AT) for t in totals for n in range(DICE + 1)}
    return sorted(totals)


def solve(table: Values, bits: int) -> None:
    """Fill in one set of open boxes. Each column is a state, and each row a handful."""
    boxes, totals = tuple(box for box in BOXES if bits >> box & 1), upper_totals(bits % UPPER_SETS)
    flags = [0] if Box.YAHTZEE in boxes else [0, 1]
    has_yahtzee, upper = np.repeat(flags, len(totals)), np.tile(totals, len(flags))

    def after(box: Box, points: NDArray[np.int64] | int) -> Values:
        rest = table[bits - (1 << box)]
        if box in UPPER:
            above = np.minimum(upper + points, BONUS_AT)
            bonus = BONUS * ((above == BONUS_AT) & (upper < BONUS_AT))
            return points + bonus + rest[has_yahtzee, above]
        return points + rest[np.sign(points) if box is Box.YAHTZEE else has_yahtzee, upper]

    values = np.zeros((len(HANDS.all), len(upper)))
    rolls = values[ROWS[DICE]]
    for box in boxes:
        points, of_roll = POINTS[box]
        np.maximum(rolls, after(box, points[:, None])[of_roll], out=rolls)
    if Box.YAHTZEE not in boxes:
        for row, dice in YAHTZEES:
            best = np.max([after(*offer) for offer in offers(dice, boxes).items()], axis=0)
            rolls[row] = best + FURTHER_YAHTZEE * has_yahtzee
    for rolls_before in (2, 1, 0):
        for size in reversed(range(DICE)):
            values[ROWS[size]] = values[ONE_MORE[size]].sum(axis=0) / len(FACES)
        for size in range(1, DICE + 1) if rolls_before else ():
            values[ROWS[size]] = np.maximum(values[ROWS[size]], values[ONE_FEWER[size]].max(axis=0))
    table[bits, has_yahtzee, upper] = values[0]


def main() -> None:
    table = np.zeros((1 << len(BOXES), 2, BONUS_AT + 1))
    for bits in range(1, len(table)):
        solve(table, bits)
    steps = np.rint(table * STEPS_IN_A_POINT)
    assert steps.max() < 1 << 16
    with ZipFile(SHIPPED, "w") as parts:
        for lower_set, part in enumerate(np.split(steps.astype("<u2"), len(table) // UPPER_SETS)):
            # A ZipInfo carries a fixed date, so the same table gives the same file.
            parts.writestr(ZipInfo(str(lower_set)), part.tobytes(), ZIP_DEFLATED, 9)
    print(f"Best play averages {table[-1, 0, 0]:.4f}. {FILE} has {SHIPPED.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
