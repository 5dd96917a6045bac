"""Boggle and Hangman, as people type them."""

import pytest

from bot.demo.reading import words
from bot.settings import Settings
from engine.games.boggle.grid import everyday_words
from tests.night import labels, shows_a_hand

GRID = "qitemsalcfernods"


async def test_boggle_answers_each_way_of_writing_in_private(night):
    ann, bob = await night.game("boggle", 2)
    await night.arrange(grid=GRID)
    await ann.member.send_dm("Quite, “tale”\n@everyone **tsf** <@1>.")
    answer = next(m.content for m in ann.dms if "QUITE" in (m.content or ""))
    assert answer.splitlines() == [
        "✅ **QUITE, TALE** +3",
        "❌ Too short: 1",
        "❌ Not in the grid: EVERYONE",
        "❌ Not in the dictionary: TSF",
    ]
    result = await bob.slash("boggle words", words="tale red")
    assert "**TALE, RED** +2" in night.private_answer(result)
    form = await ann.press(ann.board, "Write words")
    result = await ann.fill_in(ann.board, form, ["Its\nquite"])
    assert "You already have QUITE" in night.private_answer(result)
    assert "QUITE" not in words(bob.board) + words(bob.hand)

    await ann.press(ann.board, "I'm done")
    await bob.slash("boggle done")
    assert "wins, with 3 points" in words(ann.board) and "Nobody found" in words(ann.board)


@pytest.mark.parametrize("each", [3, pytest.param(30, marks=pytest.mark.soak)])
async def test_twenty_write_thirty_words_a_minute_and_the_board_stays_as_it_is(night, each):
    """The first keeps it up for the whole minute, and the others for `each` words."""
    people = await night.game("boggle", 20)
    await night.wait(5)
    found = list(everyday_words((await night.match()).state.grid)[:30])
    requests, began = night.requests(), night.offline.now
    for number, word in enumerate(found):
        for guest in people if number < each else people[:1]:
            await guest.member.send_dm(word)
        await night.wait(2)
    assert night.offline.now - began < 61
    written = [found, *[found[:each]] * 19]
    assert (await night.match()).state.words == written
    for guest, theirs in zip(people, written, strict=True):
        assert sum((m.content or "").startswith("✅") for m in guest.dms) == len(theirs)
    assert not [request for request in requests() if str(night.channel.id) in request.path]
    a_second = len(requests()) / sum(map(len, written)) * 20 * 30 / 60
    assert a_second < Settings.requests_per_second


async def test_hangman_with_a_word_set_in_the_dm(night):
    people = await night.game("hangman", 2, settings=["Who sets the word: players"])
    seat = (await night.match()).state.setter
    setter, guesser = people[seat], people[1 - seat]
    await setter.member.send_dm("Banana.")
    assert "BANANA" in words(setter.panel)
    await guesser.press(guesser.panel, "A")
    await guesser.press(guesser.panel, "Z")
    await guesser.member.send_dm("N.")
    assert "_ A N A N A" in words(guesser.board) and shows_a_hand(guesser.board)
    assert not {"A", "Z", "N"} & set(labels(guesser.panel))
    assert "BANANA" not in str(list(map(words, guesser.dms + guesser.sees())))
    await guesser.member.send_dm("Bananas!")
    assert "gets **BANANA**, for 4 points" in night.said()[-1]
