"""What only a process of its own can show."""

import os
import resource
import subprocess
import sys
from pathlib import Path

from bot.store.database import Database
from tests.engine.records import finished, record_of


def gamenight_process(*arguments, prepare=None, **variables):
    variables = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[3]), **variables}
    command = [sys.executable, "-m", "bot", *arguments]
    return subprocess.run(
        command, env=variables, capture_output=True, timeout=120, preexec_fn=prepare
    )


def test_help_does_not_wait_for_discord_to_load(home):
    result = gamenight_process("--help", PYTHONPROFILEIMPORTTIME="1")
    assert b"simulate" in result.stdout
    assert b"| bot.cli" in result.stderr
    assert b" discord" not in result.stderr


def test_a_console_that_is_not_utf8_gets_what_it_can_show(home):
    (home / "game.json").write_bytes(record_of(finished("werewolf")))
    result = gamenight_process("verify", "game.json", "--story", PYTHONIOENCODING="cp437")
    assert b"? " in result.stdout
    assert b"It does not prove" in result.stdout


async def test_a_disk_that_fills_leaves_no_half_backup(home):
    database = Database(home / "gamenight.db")
    await database.open()
    await database.commit(("INSERT INTO notes VALUES ('large', zeroblob(500000))", ()))
    await database.close()
    (home / "backups").mkdir()

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    result = gamenight_process("backup", "backups/copy.db", prepare=little_room)
    assert result.returncode == 1
    assert result.stderr.startswith(b"backups/copy.db cannot be written")
    assert not list((home / "backups").iterdir())
