"""The monkey over every game, and planted faults to show that its checks can fail."""

import os

import pytest

from bot.delivery.sync.destinations import boards
from bot.host.table import Table
from bot.host.tables.manager import TableManager
from bot.screens.panel import panel
from engine.games import catalogue
from tests.monkey.checks import Checks
from tests.monkey.monkey import Monkey

SEEDS = os.environ.get("MONKEY_SEEDS", "1 2 3").split()
STEPS = int(os.environ.get("MONKEY_STEPS", "400"))


@pytest.fixture
def monkey_at(night, logged_errors):
    return lambda key, seed="1": Monkey(night, catalogue()[key], seed, logged_errors)


@pytest.mark.soak
@pytest.mark.parametrize("key", catalogue())
@pytest.mark.parametrize("seed", SEEDS)
async def test_a_long_run(monkey_at, key, seed):
    monkey = monkey_at(key, seed)
    await monkey.run(STEPS)
    await monkey.walk_away()
    positions = [position for position in monkey.positions if position[0] == key]
    assert positions, "the game was never dealt"
    print(f"{key}: {len(monkey.done)} steps, {len(positions)} positions")


async def test_a_short_run(monkey_at):
    monkey = monkey_at("loveletter")
    await monkey.run(25)
    assert len(monkey.positions) > 1


async def test_a_hand_on_the_board_is_noticed(monkey_at, monkeypatch):
    board = boards.board
    monkeypatch.setattr(
        boards, "board", lambda table, rooms: panel(table, 0) if table.match else board(table)
    )
    with pytest.raises(AssertionError, match="A secret is in the channel"):
        await monkey_at("coup").run(0)


async def test_a_whisper_in_the_channel_is_noticed(night, logged_errors, monkeypatch):
    guests = await night.game("werewolf", 8)
    monkeypatch.setattr(Table, "message", lambda table, *parts, **_: table.announce(*parts))
    for guest in guests:
        await guest.member.user.send_dm("psst")
    with pytest.raises(AssertionError, match="A secret is in the channel"):
        await Checks(night, logged_errors).run()


async def test_a_table_that_is_never_woken_is_noticed(monkey_at, monkeypatch):
    monkeypatch.setattr(TableManager, "_wake_at", lambda *_: None)
    monkey = monkey_at("coup")
    await monkey.run(0)
    with pytest.raises(AssertionError, match="The table is stuck"):
        await monkey.walk_away()
