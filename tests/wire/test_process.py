"""Starting and stopping."""

import asyncio
import signal
import socket
import sqlite3
import time
from contextlib import ExitStack, closing

import pytest

from tests.wire.process import BotProcess, until
from tests.wire.routes import EMOJIS
from tests.wire.standin import StandIn


@pytest.fixture
async def bot(tmp_path):
    async with StandIn.running() as standin, BotProcess(standin, tmp_path) as bot:
        yield bot


async def complaint(bot):
    """The one line with which it gives up."""
    assert await bot.ended() == 1
    *progress, last = bot.output.splitlines()
    assert all(" INFO " in line or line.startswith("Invite") for line in progress), bot.output
    assert bot.standin.token not in last
    return last


async def refusal(bot):
    await bot.launch()
    return await complaint(bot)


@pytest.fixture
def deaf_port():
    """A port of our own on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.mark.parametrize("trouble", ["none", "Discord hangs", "the database is locked"])
async def test_sigterm_stops_it_cleanly_within_five_seconds(evening, trouble):
    party, bot, standin = await evening.dealt("opentable"), evening.bot, evening.standin
    stopped = asyncio.Event()
    playing = asyncio.create_task(party.play(pause=0.02, enough=stopped.is_set))
    await until(lambda: evening.moves_seen > 2 or party.finished, "some moves")
    with ExitStack() as faults:
        if trouble == "the database is locked":
            faults.enter_context(bot.database_locked())
            tried = evening.moves_tried
            await until(lambda: evening.moves_tried > tried or party.finished, "a move to be tried")
            stopped.set()
        if trouble == "Discord hangs":
            faults.enter_context(standin.failing(1, ["hang"]))
            await party.host.choose(party.board, "My hand")
            faults.enter_context(standin.gateway.silent())
        began = time.monotonic()
        assert await bot.stop() == 0
        assert time.monotonic() - began < 5
    # A press is noted only once it is answered or has timed out, so let those in flight end.
    stopped.set()
    await playing
    errors = [line for line in bot.lines if " ERROR " in line]
    if trouble == "the database is locked":
        errors = [line for line in errors if "database is locked" not in line]
    assert not errors and "Traceback" not in bot.output
    assert await evening.audit.moves_astray(party) == []


async def test_a_second_process_on_the_same_database_refuses_to_start(bot):
    await bot.start()
    async with BotProcess(bot.standin, bot.folder) as second:
        assert "Another Game Night is running" in await refusal(second)
    assert bot.standin.gateway.connected and bot.standin.gateway.sessions == 1


async def test_a_rejected_token_gets_one_sentence(bot):
    bot.variables["DISCORD_TOKEN"] = "some.other.token"
    assert "Discord rejected DISCORD_TOKEN" in await refusal(bot)


async def test_a_token_reset_while_it_runs_gets_one_sentence(bot):
    await bot.start()
    await until(lambda: "connected to Gateway" in bot.output, "the session to be ready")
    await bot.standin.gateway.reject_token()
    assert "Discord rejected DISCORD_TOKEN" in await complaint(bot)


async def test_an_unreachable_api_gets_one_sentence(bot, deaf_port):
    bot.variables |= {"DISCORD_API_URL": f"http://127.0.0.1:{deaf_port}"}
    bot.variables |= {"FENCE_PORT": str(deaf_port)}
    assert "127.0.0.1 cannot be reached" in await refusal(bot)


async def test_a_newer_database_gets_one_sentence_and_is_left_alone(bot):
    with closing(sqlite3.connect(bot.database)) as database:
        database.execute("PRAGMA user_version = 999")
        assert "written by a newer Game Night" in await refusal(bot)
        assert database.execute("PRAGMA user_version").fetchone() == (999,)


async def test_an_unwritable_database_gets_one_sentence(bot):
    bot.database.mkdir()
    assert "cannot be written" in await refusal(bot)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
async def test_the_fence_ends_a_bot_that_reaches_past_the_stand_in(bot, deaf_port, host):
    stray = BotProcess(bot.standin, bot.folder, DISCORD_API_URL=f"http://{host}:{deaf_port}")
    await stray.launch()
    assert await stray.ended() == 99 and f"Fenced off: ('{host}'" in stray.output


async def test_uploads_of_emojis_carry_on_from_where_a_kill_stopped_them(bot):
    bot.variables["GAMENIGHT_EMOJIS"] = "on"
    emojis, requests = bot.standin.world.emojis, []
    bot.standin.inspectors.append(requests.append)
    await bot.start()
    await until(lambda: emojis, "the first emoji")
    await bot.stop(signal.SIGKILL)
    before = len(emojis)
    await bot.start()
    await until(lambda: len(emojis) > before or len(emojis) >= 2, "another emoji")
    names = [r.body["name"] for r in requests if r.path == EMOJIS and r.method == "POST"]
    assert names == list(emojis)
