"""Someone erases everything while a backup is reading the database."""

import sqlite3
from contextlib import closing

import pytest

from bot.demo.reading import words
from bot.host.tables.journal import RETRY_SECONDS
from bot.store import database, files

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
