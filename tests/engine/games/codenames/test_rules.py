"""Codenames, by the rulebook."""

import pytest

from bot.conformance.suite import start
from engine.chance import Chance
from engine.games.codenames import GAME, computer
from engine.games.codenames import pieces as p
from engine.games.codenames.pieces import Owner
from engine.inputs import Setup
from engine.match import Match
from engine.mechanics.word_list import our_words
from engine.moves import Refusal

RED = ["wave", "shark", "piano", "trumpet", "bread", "ice rink", "mouse", "ladder", "crown"]
BLUE = ["rocket", "tiger", "hammer", "nurse", "castle", "lemon", "glove", "train"]
OTHERS = ["pencil", "carpet", "wizard", "button", "tent", "clock", "rose", "poison"]
WORDS = RED + BLUE + OTHERS
NAMES = ["Ann", "Bob", "Cy", "Di"]


def dealt(players=4, words=WORDS):
    match = start(GAME, players, {}, "rules")
    match.state.words, match.state.team = list(words), Owner.RED
    match.state.key = [Owner.RED] * 9 + [Owner.BLUE] * 8 + [Owner.BYSTANDER] * 7 + [Owner.ASSASSIN]
    return match.copy()


def turn(match, number, *words):
    spymaster = p.spymaster_of(match.state.team)
    match.play(spymaster, p.Clue("zebra", number))
    for word in words:
        match.play(spymaster + 1, p.Point(WORDS.index(word)))
        match.play(spymaster + 1, p.Guess(WORDS.index(word)))
    return match


def test_the_team_that_starts_has_nine_and_only_spymasters_see_them():
    match = start(GAME, 6, {}, "deal")
    assert match.state.view(None).left[match.state.team] == 9
    assert [seat for seat in match.seats if any(match.state.view(seat).owners)] == [0, 2]


@pytest.mark.parametrize(
    "clue", ["Wave", "microwave", "trump", "RINKS", "mice", "two words", "sea-dog", "?!", "z" * 25]
)
def test_a_clue_is_one_word_that_is_no_part_of_the_grid(clue):
    with pytest.raises(Refusal):
        dealt().play(0, p.Clue(clue, 1))


def test_a_word_that_has_been_found_may_be_a_clue():
    match = turn(dealt(), 1, "pencil")
    match.play(2, p.Clue("“Pencil.”", 1))
    assert match.state.clue.word == "Pencil"


@pytest.mark.parametrize(
    ("number", "next_team"), [(2, "blue"), (3, "red"), (0, "red"), (-1, "red")]
)
def test_guesses_stop_at_the_number_plus_one(number, next_team):
    assert turn(dealt(), number, *RED[:3]).state.team == next_team


@pytest.mark.parametrize(("word", "blue_left"), [("pencil", 8), ("tiger", 7)])
def test_a_wrong_word_ends_the_turn(word, blue_left):
    view = turn(dealt(), 3, word).state.view(None)
    assert (view.team, view.left[Owner.BLUE]) == (Owner.BLUE, blue_left)


def test_a_team_must_point_before_it_guesses_and_guess_before_it_stops():
    match = turn(dealt(6), 1)
    with pytest.raises(Refusal, match="Point at it first"):
        match.play(1, p.Guess(0))
    with pytest.raises(Refusal, match="at least one guess"):
        match.play(1, p.Pass())
    match.play(1, p.Point(0))
    match.play(4, p.Guess(0))
    match.play(1, p.Pass())
    assert match.state.team is Owner.BLUE


def test_the_ways_to_end():
    assert turn(dealt(), 1, "poison").outcome.winners == (2, 3)
    assert turn(dealt(), 9, *RED).outcome.winners == (0, 1)
    match = turn(turn(dealt(), 1, "pencil"), 7, *BLUE[:7], "tent")
    assert turn(match, 1, BLUE[7]).outcome.winners == (2, 3)


def test_one_team_races_a_rival_who_finds_a_word_a_turn():
    outcome = turn(turn(dealt(2), 1, "pencil"), 9, *RED).outcome
    assert (outcome.winners, outcome.feat.value) == ((0, 1), 7)


def test_only_a_second_idle_turn_costs_a_word():
    match = dealt()
    match.tick(200)
    assert not match.state.found
    match.tick(400)
    assert match.state.view(None).left == {Owner.RED: 8, Owner.BLUE: 8}


@pytest.mark.parametrize(
    ("line", "number"),
    [
        ("Ocean 2", 2),
        ("“Océan”, two.", 2),
        ("ocean: any", -1),
        ("ocean for 0", 0),
        ("ocean\n(3)", 3),
    ],
)
def test_a_clue_as_it_is_typed(line, number):
    match = dealt()
    match.play(0, GAME.screens.typed(line, match.scene(0, NAMES)))
    assert (len(match.state.clue.word), match.state.clue.number) == (5, number)


def test_used_words_are_not_dealt_again():
    setup = Setup("again", 4, p.Options(), used_words=our_words()[25:])
    assert set(Match.deal(GAME, setup).state.words) == set(our_words()[:25])


def thought(match, seat, people=()):
    return computer.smart(match.observation(seat, people=people), Chance("thought"))


def test_a_computer_means_its_own_words_and_the_recap_says_which():
    match = dealt()
    clue = thought(match, 0)
    assert clue.number == len(clue.meant) > 1 and max(clue.meant) < len(RED)
    match.play(0, clue)
    assert "It meant" not in str(GAME.screens.history(match.scene(1, NAMES)))
    assert "It meant" in str(GAME.screens.recap(match.story(NAMES, stopped=True)))


def test_a_computer_guesses_alone_but_only_points_among_people():
    match = dealt(6)
    match.play(0, p.Clue("Sandwiches", 1))
    assert thought(match, 1) == p.Point(WORDS.index("bread"))
    match.play(1, thought(match, 1))
    assert thought(match, 1) == p.Guess(WORDS.index("bread"))
    assert thought(match, 1, people=[4]) is None


def test_a_computer_says_what_it_does_not_know():
    match = dealt(words=["quidditch", *WORDS[1:]])
    match.play(0, thought(match, 0))
    match.play(0, p.Clue("zxqv", 1))
    match.play(1, thought(match, 1))
    told = str(GAME.screens.history(match.scene(None, NAMES)))
    assert "**Ann** does not know **QUIDDITCH**." in told
    assert "**Bob** does not know **ZXQV**." in told
