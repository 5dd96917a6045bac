"""The shipped odds of one turn, which `tools/make_farkle_table.py` works out."""

from functools import cache
from importlib.resources import files

from msgspec import Struct, json

FILE = "odds.json"
STEP = 50
"""Every score is a multiple of this."""


class Odds(Struct, frozen=True):
    """Each is by the number of dice to roll."""

    farkle: dict[int, float]
    gain: dict[int, float]
    """The average points in a roll that is no farkle."""
    rolling: dict[int, list[float]]
    """By the steps at stake: what the turn will bank on average, with best play."""
    reaching: dict[int, list[float]]
    """By the steps wanted: the best chance of scoring so many more."""

    def worth_of_rolling(self, dice: int, at_stake: int) -> float:
        """Past the end of the table, no roll is worth its risk."""
        row, steps = self.rolling[dice], at_stake // STEP
        return row[steps] if steps < len(row) else 0

    def chance_of(self, wanted: int, dice: int) -> float:
        row = self.reaching[dice]
        return row[min(max(wanted // STEP, 0), len(row) - 1)]


@cache
def odds() -> Odds:
    return json.decode((files(__package__) / FILE).read_bytes(), type=Odds)
