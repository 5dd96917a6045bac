"""Something that a table will do by itself."""

from collections.abc import Callable
from typing import NamedTuple

from bot.host.table import Table
from engine.moves import Refusal


class TimedAction(NamedTuple):
    due: float
    do: Callable[[Table], None]


class NothingToDo(Refusal):
    """Leaves the table as it was, with nothing saved."""
