"""The one connection that writes. A whole transaction is a single trip to its thread."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, TypeVar

T = TypeVar("T")


class Writer:
    """Through aiosqlite, each statement of a move would wake the event loop on its own."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database")

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, work, self._connection)

    async def rows(self, sql: str) -> list[Any]:
        return await self.run(lambda connection: connection.execute(sql).fetchall())

    async def executescript(self, sql: str) -> None:
        await self.run(lambda connection: connection.executescript(sql).close())

    async def transact(
        self,
        statements: Sequence[tuple[str, Sequence[Any]]],
        meanwhile: Sequence[Callable[[], None]],
    ) -> None:
        """The event loop calls `meanwhile` once only the sync is left to do."""
        loop, context = asyncio.get_running_loop(), copy_context()

        def write(connection: sqlite3.Connection) -> None:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                for sql, values in statements:
                    connection.execute(sql, values).fetchall()
                for work in meanwhile:
                    loop.call_soon_threadsafe(work, context=context)

        await self.run(write)

    async def close(self) -> None:
        await self.run(sqlite3.Connection.close)
        self._thread.shutdown()
