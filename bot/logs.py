"""Logging that holds no token, hand or whisper, at any level."""

import logging
import sqlite3
import traceback
from typing import Any

# Below these levels the libraries log message bodies, tokens and SQL parameters.
_FLOORS = {"discord": logging.INFO, "aiosqlite": logging.WARNING, "PIL": logging.INFO}


class DiscreetFormatter(logging.Formatter):
    """Says where an exception came from but not what it said, which could be someone's card."""

    def formatException(self, ei: Any) -> str:  # noqa: N802
        error, lines = ei[1], []
        while error:
            said = f": {error}" if isinstance(error, sqlite3.Error) else ""
            lines += [*traceback.format_tb(error.__traceback__), f"{type(error).__name__}{said}\n"]
            error = error.__cause__
        return "".join(lines).rstrip()


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    for name, floor in _FLOORS.items():
        logging.getLogger(name).setLevel(max(floor, logging.root.level))
