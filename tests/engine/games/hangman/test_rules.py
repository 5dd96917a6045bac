import pytest

from engine.games.hangman import GAME
from engine.games.hangman.computer import smart
from engine.games.hangman.endgame import best_guess
from engine.games.hangman.pieces import Letter, Lost, Options, SetWord, Try
from engine.games.hangman.rules import words_in_a_game
from engine.games.hangman.words import words_for
from engine.inputs import Setup
from engine.match import Match
from engine.mechanics.turns import Turns
from engine.moves import Refusal
from tests.engine.tables import NAMES, arrange, choices, deal, refused, time_out, told


def hiding(word, players=2, **options):
    return arrange(deal(GAME, players, **options), word=word, turns=Turns(players, 0), opener=0)


def name(match, letters):
    for letter in letters:
        match.play(match.state.turns.current, Letter(letter))


def test_a_letter_scores_its_places_and_a_miss_passes_the_turn():
    match = hiding("banana")
    name(match, "a")
    assert (match.state.shown, match.state.scores, match.awaited()) == ("_a_a_a", [3, 0], [0])
    refused(match, 0, Letter("a"), "A has been named")
    name(match, "z")
    assert (match.state.misses, match.awaited()) == (1, [1])


@pytest.mark.parametrize("typed", ["cherry", " “Chérry.” ", "Cherries"])
def test_the_word_scores_three_and_its_blanks_and_the_next_seat_begins(typed):
    match = hiding("cherry")
    name(match, "r")
    match.play(0, Try(typed))
    assert (match.state.scores, match.state.used, match.awaited()) == ([9, 0], ["cherry"], [1])


def test_the_last_letter_scores_only_its_places():
    match = hiding("banana", words=1)
    name(match, "anzb")
    assert (match.outcome.winners, match.outcome.scores) == ((0,), (5, 1))


def test_only_a_word_that_could_be_right_costs_a_miss():
    match = hiding("cherry")
    name(match, "r")
    refused(match, 0, Try("cat"), "3 letters, and the word has 6")
    refused(match, 0, Try("cheery"), "does not fit")
    match.play(0, Try("sherry"))
    refused(match, 1, Try("Sherry!"), "has been tried")
    assert match.state.misses == 1


def test_six_shared_misses_lose_the_word():
    match = hiding("banana")
    name(match, "cdefg")
    assert not told(match, None, Lost)
    name(match, "h")
    assert told(match, None, Lost) == [Lost("banana", None, 0)]


def test_it_is_a_miss_only_when_everyone_runs_out_of_time():
    match = hiding("banana", 3)
    for misses in (0, 0, 1, 1):
        time_out(match)
        assert match.state.misses == misses


def test_a_setter_knows_the_word_and_scores_if_it_is_lost():
    match = deal(GAME, 3, setter="players")
    setter = match.state.setter
    refused(match, setter, SetWord("ice cream"), "one word")
    refused(match, setter, SetWord("bananna"), "not in the dictionary")
    match.play(setter, SetWord("Banana."))
    knowing = [v for v in (None, 0, 1, 2) if match.state.view(v).word]
    assert knowing == [setter]
    assert "BANANA" in str(GAME.screens.recap(match.story(NAMES, stopped=True)))
    refused(match, setter, Letter("a"), "You set this word")
    name(match, "acdefgh")
    assert (match.state.scores[setter], match.state.setter) == (6, (setter + 1) % 3)


def test_the_bot_sets_for_a_setter_who_runs_out_of_time():
    match = deal(GAME, 2, setter="players")
    time_out(match)
    assert match.state.word and match.state.turns.remaining == [0, 1]
    assert not any(match.state.view(seat).word for seat in match.seats)


def test_everyone_sets_as_many_words():
    assert [words_in_a_game(n, Options(setter="players")) for n in (2, 5, 7)] == [6, 5, 7]
    assert "Alone" in GAME.misfit(1, Options(setter="players"))


def test_a_tables_own_words_show_their_spaces_and_unseen_ones_come_first():
    setup = Setup("s", 1, Options(words=1), words=("cat", "crème-brûlée"), used_words=("cat",))
    match = Match.deal(GAME, setup)
    assert match.state.shown == "_____ ______"
    match.play(0, Try("creme brulee"))
    assert match.outcome.scores == (14,)
    with pytest.raises(Refusal, match="A to Z"):
        Match.deal(GAME, Setup("s", 1, Options(words=1), words=("кот",)))


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "highwire"])
def test_each_level_has_words_for_many_games(level):
    assert len(words_for(level)) > 100


def test_smart_tries_the_word_when_only_one_fits():
    match = hiding("banana")
    name(match, "an")
    assert choices(smart, match, 0) == {Try("banana")}


def test_smart_completes_a_familiar_ending():
    match = hiding("building")
    name(match, "ig")
    assert choices(smart, match, 0) == {Letter("n")}


def test_the_best_guess_among_a_few_words():
    assert best_guess(("bat", "cat", "hat"), "en") == (pytest.approx(2 / 3), Try("bat"))
    # B is sure to hit, and its place gives the word away.
    assert best_guess(("tab", "bat"), "en") == (1, Letter("b"))
