"""The score card: its boxes, and what dice are worth in each."""

from enum import IntEnum
from typing import Self

from msgspec import Struct

from engine.mechanics.dice import Dice

DICE = 5
BONUS_AT, BONUS = 63, 35
YAHTZEE_POINTS, FURTHER_YAHTZEE = 50, 100


class Box(IntEnum):
    ONES = 0
    TWOS = 1
    THREES = 2
    FOURS = 3
    FIVES = 4
    SIXES = 5
    THREE_OF_A_KIND = 6
    FOUR_OF_A_KIND = 7
    FULL_HOUSE = 8
    SMALL_STRAIGHT = 9
    LARGE_STRAIGHT = 10
    YAHTZEE = 11
    CHANCE = 12


BOXES = tuple(Box)
UPPER, LOWER = BOXES[:6], BOXES[6:]
FIXED_POINTS = {
    Box.FULL_HOUSE: 25,
    Box.SMALL_STRAIGHT: 30,
    Box.LARGE_STRAIGHT: 40,
    Box.YAHTZEE: YAHTZEE_POINTS,
}


def is_yahtzee(dice: Dice) -> bool:
    return dice[0] == dice[-1]


def longest_run(dice: Dice) -> Dice:
    """The most faces in a row. Of two such runs, the higher."""
    best: Dice = ()
    run: Dice = ()
    for face in sorted(set(dice)):
        run = (*run, face) if face - 1 in run else (face,)
        best = max(run, best, key=len)
    return best


def usual_points(dice: Dice) -> list[int]:
    """What five dice score in each box, jokers apart."""
    counts, run = sorted(map(dice.count, set(dice))), len(longest_run(dice))
    fits = {
        Box.THREE_OF_A_KIND: counts[-1] >= 3,
        Box.FOUR_OF_A_KIND: counts[-1] >= 4,
        Box.FULL_HOUSE: counts == [2, 3],
        Box.SMALL_STRAIGHT: run >= 4,
        Box.LARGE_STRAIGHT: run == 5,
        Box.YAHTZEE: is_yahtzee(dice),
        Box.CHANCE: True,
    }
    upper = [(box + 1) * dice.count(box + 1) for box in UPPER]
    return upper + [FIXED_POINTS.get(box, sum(dice)) * fits[box] for box in LOWER]


def is_joker(dice: Dice, open_boxes: tuple[Box, ...]) -> bool:
    return is_yahtzee(dice) and Box.YAHTZEE not in open_boxes


def offers(dice: Dice, open_boxes: tuple[Box, ...]) -> dict[Box, int]:
    """The boxes that these dice may go in, and what they score there."""
    if not is_joker(dice, open_boxes):
        points = usual_points(dice)
        return {box: points[box] for box in open_boxes}
    if (own := UPPER[dice[0] - 1]) in open_boxes:
        return {own: sum(dice)}
    lower = {box: FIXED_POINTS.get(box, sum(dice)) for box in open_boxes if box in LOWER}
    return lower or dict.fromkeys(open_boxes, 0)


class Card(Struct, frozen=True):
    boxes: tuple[int | None, ...] = (None,) * len(BOXES)
    further_yahtzees: int = 0
    """Those that earned 100."""

    @property
    def open_boxes(self) -> tuple[Box, ...]:
        return tuple(box for box in BOXES if self.boxes[box] is None)

    @property
    def upper(self) -> int:
        return sum(filter(None, self.boxes[: len(UPPER)]))

    @property
    def bonus(self) -> int:
        return BONUS if self.upper >= BONUS_AT else 0

    @property
    def has_yahtzee(self) -> bool:
        return self.boxes[Box.YAHTZEE] == YAHTZEE_POINTS

    @property
    def total(self) -> int:
        return sum(filter(None, self.boxes)) + self.bonus + FURTHER_YAHTZEE * self.further_yahtzees

    def scored(self, box: Box, dice: Dice) -> Self:
        boxes = (*self.boxes[:box], offers(dice, self.open_boxes)[box], *self.boxes[box + 1 :])
        return type(self)(boxes, self.further_yahtzees + (self.has_yahtzee and is_yahtzee(dice)))
