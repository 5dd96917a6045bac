"""The database as a file, seen from beside a running bot. Nothing here writes to it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from bot.settings import SetupError
from bot.store.database import QUICK_CHECK, Reader, Row, damaged, migrations, require_sound

COMPANIONS = ("", "-wal", "-shm", "-journal", ".lock")
"""The endings of the files that make up a database in use."""


class Health(NamedTuple):
    open_tables: int
    migrations_due: int


def examine(database: Path) -> Health:
    with _reading(database) as connection:
        require_sound(connection.execute(QUICK_CHECK))
        [(version,)] = connection.execute("PRAGMA user_version")
        if version > len(migrations()):
            raise SetupError(f"{database} is from a newer Game Night: upgrade the program.")
        [(tables,)] = connection.execute("SELECT count(*) FROM tables") if version else [(0,)]
        return Health(tables, len(migrations()) - version)


class _Snapshot(Reader):
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    async def rows(self, sql: str, *values: Any) -> list[Row]:
        return self._connection.execute(sql, values).fetchall()


@contextmanager
def snapshot(database: Path) -> Iterator[Reader]:
    """The database at one instant. If it needs migrating, that is done to a temporary copy."""
    with _reading(database) as source, closing(sqlite3.connect("")) as copy:
        source.execute("BEGIN")
        [(version,)] = source.execute("PRAGMA user_version")
        if due := migrations()[version:]:
            source.backup(copy)
            copy.executescript(";".join(due))
        yield _Snapshot(copy if due else source)


def parts(database: Path) -> list[Path]:
    return [Path(f"{database.resolve()}{ending}") for ending in COMPANIONS]


def back_up(database: Path, target: Path, *, overwrite: bool) -> None:
    """Copy the database as it is at one instant. The copy takes its name only once it is whole."""
    with _reading(database) as source:
        try:
            _require_free(database, target, overwrite)
            with TemporaryDirectory(prefix=".unfinished-backup-", dir=target.parent) as folder:
                draft = Path(folder, "draft")
                draft.touch(mode=0o600)
                _copy(source, draft)
                _require_free(database, target, overwrite)
                draft.replace(target)
        except OSError as error:
            raise SetupError(
                f"{target} cannot be written ({error.strerror}): choose another place."
            ) from None


def _require_free(database: Path, target: Path, overwrite: bool) -> None:
    if target.resolve() in parts(database) or any(
        part.exists() and target.exists() and part.samefile(target) for part in parts(database)
    ):
        raise SetupError(f"{target} is part of the database itself: choose another name.")
    if target.exists() and not target.is_file():
        raise SetupError(f"{target} is not an ordinary file: choose another name.")
    if os.path.lexists(target) and not overwrite:
        raise SetupError(f"{target} already exists: choose another name, or add --force.")


def _copy(source: sqlite3.Connection, draft: Path) -> None:
    # Reading first holds one snapshot, and fails on a lock where `backup` would wait for ever.
    source.executescript("BEGIN; SELECT count(*) FROM sqlite_schema")
    with closing(sqlite3.connect(draft)) as copy:
        try:
            source.backup(copy)
            # By the time it is restored, Discord will be showing something else.
            copy.executescript("UPDATE deliveries SET revision = 0")
            # Out of WAL mode, the copy is one file that needs no other.
            copy.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.OperationalError as error:
            raise OSError(None, str(error)) from None
        require_sound(copy.execute(QUICK_CHECK))


@contextmanager
def _reading(database: Path) -> Iterator[sqlite3.Connection]:
    if not os.path.isfile(database):  # noqa: PTH113 (Path's raises if the folder is barred)
        raise SetupError(
            f"There is no database at {database.absolute()}: "
            "run this in the bot's folder and as its user, or set GAMENIGHT_DATABASE."
        )
    try:
        uri = f"{database.resolve().as_uri()}?mode=ro"
        with closing(sqlite3.connect(uri, uri=True)) as connection:
            yield connection
    except sqlite3.OperationalError as error:
        raise SetupError(
            f"{database} cannot be read ({error}): "
            "run this as the bot's user, and close any other program that has the file open."
        ) from None
    except sqlite3.DatabaseError as error:
        raise damaged(database, error) from None
