"""What the process's log and a game's stored log may hold, and how much."""

import logging
from contextlib import redirect_stderr
from io import StringIO

import pytest

from bot import logs
from bot.demo.reading import words
from bot.host.play import moves
from engine.games.opentable.pieces import Score


@pytest.fixture
def logged(monkeypatch):
    monkeypatch.setattr(logging, "raiseExceptions", logging.raiseExceptions)
    monkeypatch.setattr(logging.root, "handlers", [])
    with redirect_stderr(StringIO()) as stream:
        logs.start_logging("DEBUG")
    return stream.getvalue


def complain(at, text="trouble", line=1):
    record = logging.LogRecord("bot", logging.ERROR, "bot.py", line, text, (), None)
    record.created = at
    logging.root.handle(record)


def test_one_complaint_is_logged_only_so_often_and_the_rest_are_counted(logged):
    for tenth in range(500):
        complain(1000 + tenth / 10)
    complain(1050, "something else", line=2)
    assert len(logged().splitlines()) == logs.MOST_A_MINUTE + 1
    complain(1061)
    assert f"{500 - logs.MOST_A_MINUTE} more like this" in logged()


def test_an_entry_has_a_greatest_length(logged):
    complain(0, "x" * 100_000)
    assert len(logged().strip()) == logs.LONGEST_ENTRY


def test_an_exception_is_logged_without_what_it_said(logged):
    card = "Princess"
    try:
        raise KeyError(card)
    except KeyError as error:
        logging.getLogger("asyncio").exception(f"Task exception\nfuture: <Task {error!r}>")
    entry = logged()
    assert "KeyError" in entry and "test_logs.py" in entry and card not in entry


async def test_a_game_that_goes_on_without_end_is_warned_and_then_closed(night, monkeypatch):
    monkeypatch.setattr(moves, "MOST_STEPS", 20)
    [host] = await night.game("opentable", 1)
    for _ in range(19):
        await night.make(host, Score(1))
        await night.wait(1)
    assert sum("20 moves" in line for line in night.said()) == 1
    await night.make(host, Score(1))
    assert "20 moves" in words(host.board) and await night.table() is None
    assert not await night.bot.database.rows("SELECT * FROM log")
