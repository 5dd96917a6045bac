"""Someone erases everything while a backup is reading the database."""

import sqlite3
from contextlib import closing

import pytest

from bot.demo.reading import words
from bot.host.tables.journal import RETRY_SECONDS
from bot.store import database, files, people
from tests.bench.large import add_results

NAME = "Wilhelmina"


@pytest.fixture(autouse=True)
def endless_patience(monkeypatch):
    """Anything that waited for the backup would outlast the simulator's patience."""
    monkeypatch.setattr(database, "BUSY_SECONDS", 90)


@pytest.mark.parametrize("restarts", [False, True])
async def test_nobody_waits_and_the_name_goes_once_the_backup_ends(night, settings, restarts):
    def on_disk():
        wal = [part for part in files.parts(settings.database) if part.name.endswith("-wal")]
        return NAME.encode() in wal[0].read_bytes()

    leaver, *others = await night.game("uno", [night.guest(NAME), night.guest(), night.guest()])
    with closing(sqlite3.connect(settings.database)) as backup:
        backup.executescript("BEGIN; SELECT count(*) FROM tables")
        await leaver.slash("privacy")
        await leaver.press(leaver.private, "Erase…")
        await leaver.press(leaver.private, "Erase everything")
        assert "forgotten you" in words(leaver.private)
        await others[0].slash("table pause")
        assert (await night.table()).paused_at
        if restarts:
            await night.offline.restart()
        await night.wait(3 * RETRY_SECONDS)
        assert on_disk()
    await night.wait(RETRY_SECONDS + 1)
    assert not on_disk()


async def test_a_long_past_is_erased_in_short_commits(night, monkeypatch):
    monkeypatch.setattr(people, "RESULTS_A_COMMIT", 4)
    leaver, store, left = night.guest(), night.bot.database, []
    await add_results(night, 100, [leaver.id, *range(1, 9)])
    commit = store.commit

    async def counted(*statements):
        await commit(*statements)
        left.extend(await store.row("SELECT count(*) FROM placings WHERE user_id = ?", leaver.id))

    monkeypatch.setattr(store, "commit", counted)
    await leaver.slash("privacy")
    await leaver.press(leaver.private, "Erase…")
    await leaver.press(leaver.private, "Erase everything")
    assert left == [6, 2, 0]
    assert not await store.rows("SELECT * FROM totals WHERE user_id = ?", leaver.id)
