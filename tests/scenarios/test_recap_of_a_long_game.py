"""Someone presses Recap 39 times on a very long game."""

import threading

import pytest

from bot.demo.reading import words
from engine import record, saving
from engine.games import catalogue
from tests.bench.large import lengthen


@pytest.fixture
def calls(monkeypatch):
    """Watches a function. Gives, for each call of it, whether it ran on the event loop."""

    def watch(owner, name):
        original, on_the_loop = getattr(owner, name), []

        def watched(*args, **options):
            on_the_loop.append(threading.current_thread() is threading.main_thread())
            return original(*args, **options)

        monkeypatch.setattr(owner, name, watched)
        return on_the_loop

    return watch


@pytest.fixture
async def guests(night):
    guests = await night.game("opentable", [night.guest("Ann"), night.guest("Wilhelmina")])
    await lengthen(night, 400)
    return guests


def screens():
    return type(catalogue()["opentable"].screens)


async def test_it_is_told_once_off_the_loop_and_kept(night, guests, calls):
    ann, _ = guests
    await ann.slash("opentable close")
    await night.wait(10)
    told, written = calls(screens(), "recap"), calls(record, "write")
    presses = [night.held_press(ann, ann.board, "Recap") for _ in range(38)]
    answers = {night.private_answer(result) for result in await night.arrive(*presses)}
    assert len(answers) == 1 and "the recap" in answers.pop()
    await ann.press(ann.private, "Next ▶")
    assert told == [False]
    await ann.press(ann.private, "Download")
    assert written == [False]


async def test_a_kept_recap_loses_the_name_of_someone_who_erases_it(night, guests):
    ann, leaver = guests
    await ann.slash("opentable close")
    board = ann.board
    await ann.press(board, "Recap")
    await ann.press(ann.private, "Next ▶")
    page = ann.private
    assert "Wilhelmina" in words(page)
    await leaver.slash("privacy")
    await leaver.press(leaver.private, "Erase…")
    await leaver.press(leaver.private, "Erase everything")
    await ann.press(page, "Next ▶")
    assert "Wilhelmina" not in words(ann.private) and "Player 2" in words(ann.private)


async def test_history_is_told_off_the_loop_for_each_reader_and_each_move(night, guests, calls):
    ann, bo = guests
    told = calls(screens(), "history")
    await ann.slash("hand")
    await ann.press(ann.private, "History")
    await ann.press(ann.private, "◀ Back")
    assert told == [False]
    await bo.slash("hand")
    await bo.press(bo.private, "History")
    await bo.slash("opentable roll")
    await ann.press(ann.private, "Next ▶")
    assert told == [False] * 3


async def test_a_long_game_is_loaded_off_the_loop(night, guests, calls):
    restored = calls(saving, "restore")
    await night.offline.restart()
    await guests[0].slash("hand")
    assert restored == [False]
