import os
import time
from pathlib import Path

import pytest

from bot.cli.backoff import backing_off
from tests.bot.cli.results import complaint


@pytest.fixture
def waits(monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    return waits


def test_a_run_that_keeps_failing_waits_between_tries(gamenight, waits):
    for tries in range(3):
        result = gamenight("run", "--back-off", 120)
        assert "DISCORD_TOKEN is not set" in result.stderr
        assert len(waits) == tries
    assert all(0 < wait <= 120 for wait in waits)


def test_without_the_option_it_neither_waits_nor_leaves_a_file(gamenight, waits, home):
    for _ in range(2):
        assert "DISCORD_TOKEN" in complaint(gamenight("run"))
    assert not waits
    assert not list(home.iterdir())


def test_a_clean_stop_is_not_held_against_the_next_start(home, waits):
    for _ in range(2):
        with backing_off(Path("data/g.db"), 120):
            assert list(Path("data").iterdir())
    assert not waits


@pytest.mark.parametrize(("age", "expected"), [(3600, []), (-3600, [120])])
def test_a_long_run_restarts_at_once_and_a_clock_set_back_costs_one_wait(
    home, waits, age, expected
):
    Path("g.db.started").touch()
    os.utime("g.db.started", (0, time.time() - age))
    with backing_off(Path("g.db"), 120):
        assert waits == expected
