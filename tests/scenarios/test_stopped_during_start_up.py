"""SIGTERM arrives while the bot is starting."""

import asyncio
import os
import signal
import threading
from contextlib import suppress

from bot.store.database import Database
from tests.wire.process import BotProcess, until
from tests.wire.standin import StandIn


async def test_a_database_that_was_halfway_open_leaves_no_thread_behind(tmp_path):
    """A thread that outlives the loop is what prints "Event loop is closed"."""
    loop = asyncio.get_running_loop()
    for turns in range(1, 12):
        database, before = Database(tmp_path / "games.db"), set(threading.enumerate())
        opening = asyncio.create_task(database.open())
        for _ in range(turns):
            await asyncio.sleep(0)
        opening.cancel()
        await database.close()
        late = []
        loop.call_soon_threadsafe = lambda *call, **_: late.append(call)  # noqa: B023
        try:
            for thread in set(threading.enumerate()) - before:
                thread.join(5)
                assert not thread.is_alive()
        finally:
            del loop.call_soon_threadsafe
        assert not late


async def test_the_process_leaves_quietly_however_often_it_is_told_to(tmp_path):
    async with StandIn.running() as standin, BotProcess(standin, tmp_path) as bot:
        await bot.launch()
        await until(bot.database.exists, "the database", every=0.001)
        # `send_signal` would reap the process, and its exit status would be lost.
        handle = os.pidfd_open(bot.process.pid)
        with suppress(ProcessLookupError):
            while bot.process.returncode is None:
                signal.pidfd_send_signal(handle, signal.SIGTERM)
                await asyncio.sleep(0.002)
        os.close(handle)
        assert await bot.ended() == 0
        assert "Traceback" not in bot.output and "ERROR" not in bot.output
