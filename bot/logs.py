"""Logging that holds no token, hand or whisper, at any level, and that cannot flood a disk."""

import logging
import sqlite3
import traceback
from dataclasses import dataclass
from typing import Any

MOST_A_MINUTE = 10
"""Entries from any one line of code."""
LONGEST_ENTRY = 8000

# Below these levels the libraries log message bodies, tokens and SQL parameters.
_FLOORS = {"discord": logging.INFO, "aiosqlite": logging.WARNING, "PIL": logging.INFO}


class DiscreetFormatter(logging.Formatter):
    """Says where an exception came from but not what it said, which could be someone's card."""

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record)[:LONGEST_ENTRY]

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        # After its first line, asyncio's report of a failed task quotes the exception.
        text = super().formatMessage(record)
        return text.partition("\n")[0] if record.name == "asyncio" else text

    def formatException(self, ei: Any) -> str:  # noqa: N802
        error, lines = ei[1], []
        while error:
            said = f": {error}" if isinstance(error, sqlite3.Error) else ""
            lines += [*traceback.format_tb(error.__traceback__), f"{type(error).__name__}{said}\n"]
            error = error.__cause__
        return "".join(lines).rstrip()


@dataclass
class _Minute:
    began: float
    entries: int = 0


class Ration(logging.Filter):
    """Drops what one line of code logs too often, and says how much when it next logs."""

    def __init__(self) -> None:
        super().__init__()
        self._minutes: dict[tuple[str, int], _Minute] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        source = record.pathname, record.lineno
        minute = self._minutes.get(source)
        if minute is None or abs(record.created - minute.began) >= 60:
            if minute and minute.entries > MOST_A_MINUTE:
                record.msg = f"(after {minute.entries - MOST_A_MINUTE} more like this) {record.msg}"
            minute = self._minutes[source] = _Minute(record.created)
        minute.entries += 1
        return minute.entries <= MOST_A_MINUTE


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.addFilter(Ration())
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    # When an entry cannot be written, logging would print the exception that it was about.
    logging.raiseExceptions = False
    logging.basicConfig(level=level, handlers=[handler], force=True)
    for name, floor in _FLOORS.items():
        logging.getLogger(name).setLevel(max(floor, logging.root.level))
