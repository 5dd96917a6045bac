from dataclasses import replace

import pytest

from bot.demo.reading import words
from engine.games.fourletters.dictionary import shipped
from engine.games.fourletters.spelling import best_word


@pytest.fixture
def settings(settings):
    return replace(settings, words=("a", "horse", *shipped("everyday")))


async def test_the_shortest_name_deals_and_a_word_goes_in_by_the_boards_form(night):
    people = [night.guest("Maria"), night.guest("Jo")]
    maria, jo = await night.game("fourletters", people, settings=["Dictionary: operator"])
    state = (await night.match()).state
    assert (state.dealer, state.dictionary.words) == (1, shipped("everyday"))

    table = await night.play(people, until=lambda table: not table.match.state.offer)
    word = best_word(table.match.state.hands[0], state.dictionary.sayable)
    shown = await maria.press(maria.board, "Spell a word")
    await maria.fill_in(maria.board, shown, [f" “{word.text.title()}” "])
    assert word.text.upper() not in words(jo.board) + words(jo.panel)

    await jo.slash("fourletters pass")
    assert f"**{word.text.upper()}**, for {word.points}." in night.said()[-1]


async def test_the_lobby_gives_the_length_for_its_seats_and_rounds(night):
    ann, *_ = await night.lobby("fourletters", [night.guest()], 9, settings=["Rounds: 5"])
    assert "about 35 min" in words(ann.board)
