"""Password, by the rulebook."""

import pytest

from bot.conformance.suite import start
from engine.chance import Chance
from engine.games.password import GAME, computer
from engine.games.password import pieces as p
from engine.moves import Refusal


def dealt(players=4, password="ice rink"):
    match = start(GAME, players, {}, "rules")
    match.state.words[0], match.state.first = password, 0
    return match.copy()


def attempt(match, guess=None):
    view = match.state.view(None)
    match.play(view.givers[view.team], p.Clue("zzz"))
    match.play(view.guessers[0], p.Guess(guess or match.state.password))


def test_only_the_givers_know_the_word_and_they_rotate():
    match = dealt(5)
    assert [seat for seat in match.seats if match.state.view(seat).password] == [0, 3]
    attempt(match)
    assert (match.state.givers, match.state.team) == ((1, 4), 1)


@pytest.mark.parametrize("clue", ["Ice", "rinks", "ink", "icerink", "very cold", ""])
def test_a_clue_is_one_word_that_is_no_part_of_the_password(clue):
    with pytest.raises(Refusal):
        dealt().play(0, p.Clue(clue))


def test_a_miss_passes_the_word_to_the_other_team_for_a_point_less():
    match = dealt()
    attempt(match, "pond")
    attempt(match, " “Icé-Rinks.”")
    assert match.state.scores == [0, 9]


def test_a_word_is_dropped_after_six_clues():
    match = dealt()
    for _ in range(6):
        assert match.state.number == 1
        attempt(match, "pond")
    assert (match.state.number, match.state.scores) == (2, [0, 0])


def test_the_first_team_to_25_wins():
    match = dealt()
    for _ in range(5):
        attempt(match)
    assert (match.outcome.winners, match.outcome.scores) == ((0, 1), (30, 30, 20, 20))
    assert len(match.state.used_words()) == 5


def test_three_play_ten_words_for_a_record():
    match = dealt(3)
    for _ in range(10):
        attempt(match)
    assert match.outcome.feat.value == 100


def thought(match, seat, **seen):
    return computer.smart(match.observation(seat, **seen), Chance("thought"))


def test_a_computer_lets_people_guess_first():
    match = dealt(6, "bread")
    match.play(0, p.Clue("loaf"))
    assert thought(match, 1, people=[2]) is None
    assert thought(match, 1, people=[2], at=15) == p.Guess("bread")


def test_a_computer_says_what_it_does_not_know():
    match = dealt(password="quidditch")
    assert thought(match, 0) == p.Pass(stumped=True)
    match.play(0, p.Clue("zxqv"))
    assert thought(match, 1) == p.Pass(stumped=True)
