"""What only a process of its own can show."""

import os
import subprocess
import sys
from pathlib import Path

from tests.engine.records import finished, record_of


def gamenight_process(*arguments, **variables):
    variables = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[3]), **variables}
    command = [sys.executable, "-m", "bot", *arguments]
    return subprocess.run(command, env=variables, capture_output=True, timeout=120, check=True)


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
