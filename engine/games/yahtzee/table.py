"""The shipped table: the points that best solitaire play has still to come, from any card.

`tools/make_yahtzee_table.py` builds it. It is a zip with a small part for each set of open lower
boxes, and a part is read only when a card needs it, so no table of players waits for the whole.
"""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from struct import unpack_from
from zipfile import ZipFile

from engine.games.yahtzee.card import BONUS_AT, UPPER, Box, Card

FILE = "best_play.zip"
STEPS_IN_A_POINT = 128
"""Each entry is two bytes, which count these steps."""
UPPER_SETS = 1 << len(UPPER)


def as_bits(boxes: Iterable[Box]) -> int:
    return sum(1 << box for box in boxes)


def to_come(open_bits: int, has_yahtzee: bool, upper: int) -> float:
    """A part is ordered by its open upper boxes, then `has_yahtzee`, then the upper total."""
    lower_set, upper_set = divmod(open_bits, UPPER_SETS)
    entry = (upper_set * 2 + has_yahtzee) * (BONUS_AT + 1) + min(upper, BONUS_AT)
    steps: int = unpack_from("<H", _part(lower_set), 2 * entry)[0]
    return steps / STEPS_IN_A_POINT


def expected_total(card: Card) -> float:
    return card.total + to_come(as_bits(card.open_boxes), card.has_yahtzee, card.upper)


@cache
def _part(lower_set: int) -> bytes:
    with (files(__package__) / FILE).open("rb") as file, ZipFile(file) as parts:
        return parts.read(str(lower_set))
