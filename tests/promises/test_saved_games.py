"""A database written by any release opens whole, and its games can be played to the end."""

import shutil
from pathlib import Path

import pytest
from msgspec import json

from bot.conformance.suite import random_inputs
from bot.delivery.sync.ledger import Ledger
from bot.host.table import Phase
from bot.host.tables import persistence
from bot.screens.board import board
from bot.screens.panel import panel
from bot.store import stats, tables
from bot.store.database import Database
from engine.chance import Chance
from engine.games import catalogue
from tests.engine.tables import kit

RELEASES = sorted(Path(__file__).parent.glob("*/games.db"))


@pytest.fixture
async def saved(tmp_path):
    """Every table in every release's database, with that database."""
    copies = (shutil.copy(path, tmp_path / f"{path.parent.name}.db") for path in RELEASES)
    databases = [Database(copy) for copy in copies]
    found = []
    try:
        for database in databases:
            await database.open()
            for (table_id,) in await database.rows("SELECT id FROM tables"):
                found.append((await persistence.load(database, table_id), database))
        yield found
    finally:
        for database in databases:
            await database.close()


async def test_every_released_game_has_been_saved_in_progress(saved):
    offered = (json.decode(path.with_name("commands.json").read_bytes()) for path in RELEASES)
    released = {name.split()[0] for each in offered for name in each["slash"]} & set(catalogue())
    assert {t.game_key for t, _ in saved if t.phase is Phase.PLAYING} == released


async def test_every_table_can_be_shown_and_played_on(saved):
    for table, database in saved:
        ledger, _ = await tables.load_ledger(database, table.id)
        assert json.decode(ledger, type=Ledger).slots["board"].message
        assert board(table).blocks
        if match := table.match:
            assert all(panel(table, seat).blocks for seat in match.seats)
            for given in random_inputs(match, Chance("on")):
                match.apply(given)
            kit(match.game).conserved(match.state)
            names = [f"Seat {seat}" for seat in match.seats]  # Latecomers may have sat down.
            assert match.game.screens.recap(match.story(names))


async def test_results_are_kept(saved):
    for table, database in saved:
        if table.phase is Phase.RESULT:
            standings = await stats.standings(database, table.guild_id, table.game_key)
            assert sum(standing.wins for standing in standings) == 1
            assert all(standing.rating for standing in standings)
            return
    pytest.fail("No finished game has been saved")
