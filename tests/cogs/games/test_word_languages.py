"""Choosing the language of a word game's words, and the computers that go with it."""

from bot.demo.reading import words
from bot.host.seating import lobby
from bot.host.table import Phase
from bot.screens.guides.word_languages import languages_at
from engine.games import catalogue
from engine.mechanics.word_list import our_words
from tests.night import labels


async def test_computers_are_offered_only_where_they_can_play(night):
    ann, _bob = await night.lobby("codenames", 2, computers=2)
    assert "Language of the words: **English**" in words(ann.board)
    old_button = night.held_press(ann, ann.board, "Add computer")
    await ann.press(ann.private, "Deutsch")
    assert "Add computer" not in labels(ann.board) and len((await night.table()).chairs) == 2
    assert "Computers play Codenames only with words in: English." in words(ann.board)
    await night.arrive(old_button)
    assert "Choose the language of the words" in words(ann.private)
    assert len((await night.table()).chairs) == 2

    await ann.press(ann.board, "Start")
    await night.offline.restart()
    assert set((await night.match()).state.words) <= set(our_words("de"))


async def test_a_seat_that_no_computer_can_take_holds_nobody_up(night):
    ann, bob, cy = await night.game("password", 3, settings=["Français"])
    await ann.slash("table leave")
    assert "The seat stands empty." in str(night.said())
    await night.wait_out_the_clock()
    assert [tried.clue for tried in (await night.match()).state.attempts] == [""]
    await night.arrange(number=10)
    assert (await night.play([bob, cy])).phase is Phase.RESULT


async def test_spanish_hangman_has_its_own_letter_and_its_computers(night):
    (ann,) = await night.lobby("hangman", 1, settings=["Español"])
    assert "Add computer" in labels(ann.board)
    await ann.press(ann.board, "Start")
    await night.arrange(word="cañón")
    await ann.press(ann.panel, "Ñ")
    await ann.slash("hangman letter", letter="ó")
    assert "_ _ Ñ Ó _" in words(ann.board) and "Missed" not in words(ann.board)


async def test_the_words_follow_the_channel_unless_the_host_chooses(night):
    await night.lobby("password", 2, computers=1)
    table = (await night.table()).copy()
    table.language = "es-419"
    assert table.words_language == "es"
    assert "only with words in: English" in lobby.obstacle(table)
    lobby.set_words_language(table, "en")
    assert lobby.obstacle(table) is None and lobby.computers(table) == 1

    lobby.reopen(table, catalogue()["boggle"])
    assert "English only" in languages_at(table)
    table.language = "en"
    assert languages_at(table) == ""
