"""The database file: its migrations, and the one writer through which every commit goes."""

import asyncio
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import aiosqlite

from bot.settings import SetupError
from bot.store.writer import Writer

Statement: TypeAlias = tuple[str, Sequence[Any]]
Row: TypeAlias = Sequence[Any]

BUSY_SECONDS = 2
"""How long a commit waits for a lock that another program holds."""
PRAGMAS = """PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
             PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"""
QUICK_CHECK = "PRAGMA quick_check(1)"


class Unsaved(Exception):
    """A commit failed, and none of it happened."""


class _Commit(NamedTuple):
    statements: Sequence[Statement]
    meanwhile: Callable[[], None] | None
    done: asyncio.Future[None]


def migrations() -> list[str]:
    scripts = sorted((files(__package__) / "migrations").iterdir(), key=lambda file: file.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """Keeps a second bot off a database. The system drops the lock however the process ends."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=0)
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise SetupError(
                f"Another Game Night is running on {path}: stop it first, "
                "or give this one its own GAMENIGHT_DATABASE."
            ) from None
        raise _unwritable(path, error) from None
    with closing(lock):
        yield


def _unwritable(path: Path, error: OSError | sqlite3.Error) -> SetupError:
    cause = error.strerror if isinstance(error, OSError) else error
    return SetupError(
        f"The database {path} cannot be written ({cause}): "
        "fix that, or set GAMENIGHT_DATABASE to a file that can be."
    )


def damaged(path: Path, error: sqlite3.Error) -> SetupError:
    return SetupError(
        f"{path} is damaged or is not a database ({error}): check GAMENIGHT_DATABASE, "
        "or restore a backup that `gamenight backup` made."
    )


def require_sound(check: Iterable[Row]) -> None:
    """`check` is the answer to `QUICK_CHECK`."""
    if list(check) != [("ok",)]:
        raise sqlite3.DatabaseError("it fails its integrity check")


class Reader(ABC):
    @abstractmethod
    async def rows(self, sql: str, *values: Any) -> list[Row]: ...

    async def row(self, sql: str, *values: Any) -> Row | None:
        return next(iter(await self.rows(sql, *values)), None)


class _Connected(Reader):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def rows(self, sql: str, *values: Any) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, values))


class Database(Reader):
    reports: Reader
    """For reads that grow with a game, a person's past or a server. No move waits behind them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._opening: asyncio.Task[None] | None = None
        self._writing = asyncio.Lock()
        self._connections: list[Writer | aiosqlite.Connection] = []
        self._queue: list[_Commit] = []
        self._flushing: asyncio.Task[None] | None = None

    async def open(self) -> None:
        # Cancelled halfway, aiosqlite's thread would outlive the loop and print a traceback.
        self._opening = asyncio.create_task(self._open())
        await asyncio.shield(self._opening)

    async def _open(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # Hands and roles are in here, so it is for the operator's eyes only.
            self.path.touch(mode=0o600)
            self._writer = Writer(sqlite3.connect(self.path, BUSY_SECONDS, check_same_thread=False))
            self._connections.append(self._writer)
            await self._writer.executescript(PRAGMAS)
            require_sound(await self._writer.rows(QUICK_CHECK))
            await self._migrate()
            # Reads have a connection of their own, so that they never see half a commit.
            self._reader = await self._connect()
            self.reports = _Connected(await self._connect())
        except (OSError, sqlite3.Error) as error:
            await self._disconnect()
            if type(error) is sqlite3.DatabaseError:
                raise damaged(self.path, error) from None
            raise _unwritable(self.path, error) from None

    async def stop_waiting(self) -> None:
        """The bot is stopping, so commits cannot each wait their time for another's lock."""
        await self._opened()
        for connection in self._connections:
            await connection.executescript("PRAGMA busy_timeout = 100")

    async def close(self) -> None:
        await self._opened()
        if self._flushing:
            await asyncio.wait([self._flushing])
        await self._disconnect()

    async def _opened(self) -> None:
        if self._opening:
            with suppress(SetupError):  # Whoever opened it is told.
                await asyncio.shield(self._opening)

    async def _disconnect(self) -> None:
        while self._connections:
            await self._connections.pop().close()

    async def rows(self, sql: str, *values: Any) -> list[Row]:
        return list(await self._reader.execute_fetchall(sql, values))

    async def checkpoint(self) -> bool:
        """Empty the write-ahead log, unless that means waiting. Returns whether it has.

        It is the writer's job: before SQLite 3.51.3, a checkpoint that races another
        connection's commit can corrupt the file.
        """
        async with self._writing:
            execute = self._writer.rows
            [(patience,)] = await execute("PRAGMA busy_timeout")
            await execute("PRAGMA busy_timeout = 0")
            try:
                [(busy, _, _)] = await execute("PRAGMA wal_checkpoint(TRUNCATE)")
            except sqlite3.OperationalError:
                return False
            finally:
                await execute(f"PRAGMA busy_timeout = {patience}")
            return not busy

    async def commit(
        self, *statements: Statement, meanwhile: Callable[[], None] | None = None
    ) -> None:
        """Returns once they are all on disk. Commits that wait together share one sync.

        `meanwhile` is called during the sync: the only time when other work does not slow it.
        """
        done = asyncio.get_running_loop().create_future()
        self._queue.append(_Commit(statements, meanwhile, done))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await done

    async def _flush(self) -> None:
        while self._queue:
            async with self._writing:
                group, self._queue = self._queue, []
                await self._write(group)

    async def _write(self, group: list[_Commit]) -> None:
        failure = await self._transact(group)
        if failure and len(group) > 1 and not isinstance(failure, sqlite3.OperationalError):
            # The disk is well, so one commit is at fault, and it must not sink the others.
            for commit in group:
                await self._write([commit])
            return
        for _, _, done in group:
            if done.cancelled():
                continue
            if failure:
                done.set_exception(Unsaved(failure))
            else:
                done.set_result(None)

    async def _transact(self, group: Sequence[_Commit]) -> Exception | None:
        statements = [each for commit in group for each in commit.statements]
        try:
            await self._writer.transact(statements, [c.meanwhile for c in group if c.meanwhile])
        except Exception as error:
            return error
        return None

    async def _connect(self) -> aiosqlite.Connection:
        connection = await aiosqlite.connect(self.path, timeout=BUSY_SECONDS)
        self._connections.append(connection)
        await connection.executescript(PRAGMAS)
        return connection

    async def _migrate(self) -> None:
        [(version,)] = await self._writer.rows("PRAGMA user_version")
        scripts = migrations()
        if version > len(scripts):
            await self._disconnect()
            raise SetupError(
                f"The database {self.path} was written by a newer Game Night: "
                "upgrade the program, or restore a backup made by this version."
            )
        for number, script in enumerate(scripts[version:], start=version + 1):
            await self._writer.executescript(
                f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;"
            )
        # A read-only file opens without complaint, so find out now and not at the first move.
        await self._writer.executescript(f"PRAGMA user_version = {len(scripts)}")
