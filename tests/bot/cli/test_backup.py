import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from bot.host.table import Phase
from bot.store import files
from bot.store.database import Database
from tests.bot.cli.results import complaint, said


@pytest.fixture
async def database(home):
    """Open, as under a running bot, with a row that is only in the write-ahead log."""
    database = Database(home / "gamenight.db")
    await database.open()
    await database.commit(("INSERT INTO notes VALUES ('a', '0'), ('b', '0')", ()))
    yield database.path
    await database.close()


def notes(path):
    with closing(sqlite3.connect(path)) as connection:
        return dict(connection.execute("SELECT * FROM notes"))


def listing(folder):
    return {path.name for path in folder.iterdir()}


async def test_a_game_backed_up_midway_is_restored_and_played_to_its_end(
    night, settings, gamenight, monkeypatch
):
    monkeypatch.setenv("GAMENIGHT_DATABASE", str(settings.database))
    people = await night.game("loveletter", 2, settings=["Tokens to win: 2"])
    saved = await night.play(people, until=lambda table: table.match.progress.steps >= 3)
    said(gamenight("backup", "copy.db"))
    lost = await night.play(people, until=lambda table: table.match.progress.steps >= 5)
    assert lost.phase is Phase.PLAYING

    await night.bot.close()
    for part in files.parts(settings.database):
        part.unlink(missing_ok=True)
    shutil.copy("copy.db", settings.database)
    await night.offline.restart(after=3600)

    restored = await night.match()
    assert (restored.state, restored.history) == (saved.match.state, saved.match.history)
    assert (await night.play(people)).phase is Phase.RESULT


def test_the_copy_is_one_private_file_with_the_latest_commit(gamenight, database, home):
    before = listing(home)
    assert "copy.db" in said(gamenight("backup", "copy.db"))
    assert listing(home) == before | {"copy.db"}
    assert Path("copy.db").stat().st_mode & 0o777 == 0o600
    assert notes("copy.db") == {"a": "0", "b": "0"}


def test_a_copy_made_among_commits_holds_none_by_half(database, home):
    stop = threading.Event()

    def write():
        with closing(sqlite3.connect(database)) as connection:
            while not stop.is_set():
                with connection:
                    for name in "ab":
                        connection.execute(
                            "UPDATE notes SET value = value + 1 WHERE name = ?", name
                        )

    writer = threading.Thread(target=write)
    writer.start()
    try:
        for _ in range(10):
            files.back_up(database, home / "copy.db", overwrite=True)
            copied = notes("copy.db")
            assert copied["a"] == copied["b"]
    finally:
        stop.set()
        writer.join()


def test_a_folder_gets_a_dated_copy(gamenight, database, home):
    (home / "my backups").mkdir()
    said(gamenight("backup", "my backups"))
    [copy] = (home / "my backups").glob("gamenight-2*.db")
    assert notes(copy)


def test_a_file_is_replaced_only_when_asked(gamenight, database):
    Path("copy.db").write_text("precious")
    assert "--force" in complaint(gamenight("backup", "copy.db"))
    assert Path("copy.db").read_text() == "precious"
    said(gamenight("backup", "copy.db", "--force"))
    assert notes("copy.db")


@pytest.mark.parametrize(
    "name", ["gamenight.db", "gamenight.db-wal", "gamenight.db.lock", "soft", "hard"]
)
def test_the_database_is_never_overwritten(gamenight, database, name):
    Path("soft").symlink_to(database)
    Path("hard").hardlink_to(database)
    assert "the database itself" in complaint(gamenight("backup", name, "--force"))
    assert notes(database)


def test_a_missing_database_is_not_made(gamenight, home):
    assert "no database at" in complaint(gamenight("backup", "copy.db"))
    assert not listing(home)


def test_a_missing_folder_is_named(gamenight, database):
    assert "nowhere/copy.db cannot be written" in complaint(gamenight("backup", "nowhere/copy.db"))


def test_a_damaged_database_does_not_replace_a_good_backup(gamenight, database, home, monkeypatch):
    said(gamenight("backup", "good.db"))
    good = Path("good.db").read_bytes()
    Path("bad.db").write_bytes(good[:-4096] + b"\xff" * 4096)
    monkeypatch.setenv("GAMENIGHT_DATABASE", "bad.db")
    before = listing(home)
    assert "damaged" in complaint(gamenight("backup", "good.db", "--force"))
    assert (listing(home), Path("good.db").read_bytes()) == (before, good)
