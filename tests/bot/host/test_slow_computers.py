"""Slow computer players, in real worker processes."""

import asyncio
import os
import subprocess
import sys
from functools import partial

import pytest

from bot.host.table import Phase
from engine.computer import Level, Slow
from engine.games import catalogue
from engine.games.banana.pieces import Place
from engine.inputs import Extended, Setup
from engine.mechanics.turns import Turns
from engine.selfplay import series
from tests.bot.host import slow_players as players

GAME = catalogue()["banana"]
FALLBACKS_CHOICE, _, ITS_OWN_CHOICE = Place


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "workers").mkdir()
    return tmp_path / "workers"


@pytest.fixture
def declare(monkeypatch, folder):
    def declare(player, seconds=20):
        slow = Slow(partial(player, folder), seconds, players.fallback)
        monkeypatch.setitem(GAME.computers, Level.SMART, slow)
        return slow

    # The second seat, which is the computer's, flips first.
    monkeypatch.setattr(Turns, "from_anyone", lambda seats, chance: Turns(seats, 1))
    return declare


def workers(folder):
    return [int(path.name) for path in folder.iterdir() if path.name.isdigit()]


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


async def flips(night, channel=None):
    return [flip.place for flip in (await night.table(channel)).match.state.flips]


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_an_early_answer_waits_for_its_time_and_the_worker_is_reused(night, declare, folder):
    declare(players.sound)
    [host] = await night.game("banana", 1, computers=1)
    [pid] = workers(folder)
    assert pid != os.getpid()
    await night.wait(19)
    assert await flips(night) == []
    await night.wait(1.1)
    assert await flips(night) == [ITS_OWN_CHOICE]
    assert (await night.play([host])).phase is Phase.RESULT

    await night.game("banana", 1, computers=1, channel=night.guild.create_text_channel("other"))
    assert workers(folder) == [pid]
    await night.offline.restart()
    assert not is_running(pid)


@pytest.mark.parametrize(
    ("player", "seconds", "logged"),
    [
        (players.blocked, 0.5, "more than 0.5 seconds"),
        (players.raising, 20, "raised ValueError"),
        (players.dying, 20, "process ended"),
        (players.illegal, 20, "illegal move"),
    ],
)
async def test_the_fallback_moves_and_the_worker_is_replaced(
    night, declare, folder, caplog, player, seconds, logged
):
    declare(player, seconds)
    await night.game("banana", 1, computers=1)
    await night.wait(21)
    assert await flips(night) == [FALLBACKS_CHOICE]
    assert logged in caplog.text
    assert "Flip" not in caplog.text
    assert not any(map(is_running, workers(folder)))

    declare(players.sound)
    other = night.guild.create_text_channel("other")
    await night.game("banana", 1, computers=1, channel=other)
    await night.wait(21)
    assert await flips(night, other) == [ITS_OWN_CHOICE]


async def test_thinking_stops_short_of_the_clock(night, declare):
    declare(players.sound, seconds=600)
    await night.game("banana", 1, computers=1)
    await night.wait((await night.match()).next_timer.due - night.offline.now - 0.5)
    assert await flips(night) == [ITS_OWN_CHOICE]


async def test_tables_change_while_it_thinks(night, declare, folder):
    declare(players.blocked)
    [host] = await night.lobby("banana", 1, computers=1)
    other = night.guild.create_text_channel("other")
    [neighbour] = await night.lobby("banana", 1, channel=other)
    here, there = night.guest(), night.guest(channel=other)
    joins = [
        night.held_press(here, host.board, "Join"),
        night.held_press(there, neighbour.board, "Join"),
    ]
    starting = asyncio.create_task(host.press(host.board, "Start"))
    await until(lambda: workers(folder))
    for _, payload in joins:
        night.env.backend.emit("INTERACTION_CREATE", payload)
    await until(lambda: all(result.acknowledged for result, _ in joins))
    assert (await night.table(other)).seat_of(there.id) == 1
    assert (await night.table()).phase is Phase.PLAYING
    (folder / "go").touch()
    await starting


async def test_an_answer_is_dropped_when_the_seat_changes_hands(night, declare, folder):
    declare(players.sound)
    _, guest = await night.game("banana", 2)
    await guest.slash("table leave")
    assert workers(folder)
    await guest.press(guest.board, "Join")
    assert 1 in (await night.table()).sitters
    await night.wait(25)
    assert await flips(night) == []


async def test_an_answer_is_dropped_when_its_decision_has_passed(night, declare):
    declare(players.sound)
    await night.game("banana", 1, computers=1)
    await night.wait(10)
    tables = night.bot.host.tables

    async def open_another_decision():
        async with tables.changing((await night.table()).id) as table:
            table.running.progress.moment += 1
            table.running.apply(Extended(night.offline.now, "flip", 60))

    night.bot.add_listener(open_another_decision, "on_test")
    night.offline.dispatch("test")
    await night.wait(15)
    assert await flips(night) == []
    await night.wait(6)
    assert await flips(night) == [ITS_OWN_CHOICE]


def test_self_play_calls_it_like_any_other(declare, folder):
    slow = declare(players.sound)
    [(match, _)] = series(GAME, Setup("1", 2, GAME.options()), 1, [slow])
    assert match.state.flips[0].place is ITS_OWN_CHOICE
    assert workers(folder) == [os.getpid()]


BOT = """
import asyncio, functools, pathlib, sys
from bot.host.play.workers import Worker
from engine.computer import Slow
from tests.bot.host.slow_players import holding, fallback
slow = Slow(functools.partial(holding, pathlib.Path(sys.argv[1])), 600, fallback)
asyncio.run(Worker().ask(slow, None, None))
"""


def test_a_busy_worker_ends_when_the_bot_is_killed(folder):
    os.mkfifo(pipe := folder / "pipe")
    with subprocess.Popen([sys.executable, "-c", BOT, pipe]) as bot, pipe.open() as held:
        bot.kill()
        assert held.read() == "", "the worker's end closes with its process"
