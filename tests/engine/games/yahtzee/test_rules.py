from collections import Counter

import pytest

from engine.games.yahtzee import GAME
from engine.games.yahtzee.card import BOXES, LOWER, Box, Card, offers
from engine.games.yahtzee.pieces import Roll, Score
from engine.rules import Feat, Tally
from tests.engine.games.yahtzee.positions import dice, table
from tests.engine.tables import arrange, deal, refused, time_out


@pytest.mark.parametrize(
    ("digits", "upper", "lower"),
    [
        ("33355", [0, 0, 9, 0, 10, 0], [19, 0, 25, 0, 0, 0, 19]),
        ("26666", [0, 2, 0, 0, 0, 24], [26, 26, 0, 0, 0, 0, 26]),
        ("13456", [1, 0, 3, 4, 5, 6], [0, 0, 0, 30, 0, 0, 19]),
        ("12234", [1, 4, 3, 4, 0, 0], [0, 0, 0, 30, 0, 0, 12]),
        ("23456", [0, 2, 3, 4, 5, 6], [0, 0, 0, 30, 40, 0, 20]),
        ("12356", [1, 2, 3, 0, 5, 6], [0, 0, 0, 0, 0, 0, 17]),
        ("44444", [0, 0, 0, 20, 0, 0], [20, 20, 0, 0, 0, 50, 20]),
    ],
)
def test_what_dice_score(digits, upper, lower):
    assert list(offers(dice(digits), BOXES).values()) == upper + lower


def test_a_turn_has_three_rolls_and_held_dice_stay():
    match = table("12366")
    refused(match, 1, Roll((), 1), "not your turn")
    refused(match, 0, Roll(dice("666")), "Your dice are 1 2 3 6 6")
    refused(match, 0, Roll(dice("12366")), "choose a box")
    for rolls in (1, 2):
        match.play(0, Roll((6, 6), rolls))
        assert Counter(match.state.hands[0].dice)[6] >= 2
    refused(match, 0, Roll((), 3), "three rolls")
    match.play(0, Score(Box.SIXES))
    assert match.awaited() == [1]


def test_a_box_is_filled_once():
    refused(table("12366", sixes=0), 0, Score(Box.SIXES), "filled that box")


@pytest.mark.parametrize(("fives", "total"), [(14, 62), (15, 98)])
def test_the_bonus_needs_63(fives, total):
    match = table("12666", ones=3, twos=6, threes=9, fours=12, fives=fives)
    match.play(0, Score(Box.SIXES))
    assert match.state.cards[0].total == total


@pytest.mark.parametrize(("yahtzee", "total"), [(50, 170), (0, 20)])
def test_a_joker_goes_in_its_own_box_first(yahtzee, total):
    match = table("44444", yahtzee=yahtzee)
    refused(match, 0, Score(Box.LARGE_STRAIGHT), "must go in Fours")
    match.play(0, Score(Box.FOURS))
    assert match.state.cards[0].total == total


def test_then_in_a_lower_box_at_full_value_and_last_as_a_zero_above():
    match = table("44444", yahtzee=50, fours=12)
    refused(match, 0, Score(Box.ONES), "lower box")
    assert list(offers(dice("44444"), match.state.cards[0].open_boxes).values()) == [
        20, 20, 25, 30, 40, 20,
    ]  # fmt: skip
    match = table("44444", **{box.name.lower(): 0 for box in LOWER} | {"yahtzee": 50, "fours": 0})
    match.play(0, Score(Box.SIXES))
    assert (match.state.cards[0].boxes[Box.SIXES], match.state.cards[0].total) == (0, 150)


def test_the_clock_takes_the_most_points():
    match = table("22333")
    time_out(match)
    assert match.state.cards[0].boxes[Box.FULL_HOUSE] == 25


def test_together_a_round_is_one_decision_and_a_double_press_rolls_once():
    match = deal(GAME, 3, turns="together")
    moment = match.progress.moment
    match.play(2, Roll((), 1), at=50)
    refused(match, 2, Roll((), 1), "that roll already")
    match.play(0, Score(Box.CHANCE), at=55)
    refused(match, 0, Score(Box.ONES), "scored this round")
    assert (match.awaited(), match.progress.moment) == ([1, 2], moment)
    assert match.main_timer.deadline == 110
    time_out(match)
    assert (match.awaited(), match.state.turns.round) == ([0, 1, 2], 2)


def test_thirteen_turns_alone_set_a_record_and_win_nothing():
    match = deal(GAME, 1)
    for _ in range(13):
        time_out(match)
    assert match.outcome.winners == ()
    assert match.outcome.feat == Feat("points", match.state.cards[0].total)


def test_a_tie_is_shared():
    cards = [Card((0,) * 11 + (50, 5), 1), Card((0,) * 11 + (50, 5), 1), Card((1,) * 13)]
    outcome = arrange(deal(GAME, 3), cards=cards).outcome
    assert (outcome.winners, outcome.scores) == ((0, 1), (155, 155, 13))
    assert outcome.tallies == (Tally(0, "yahtzees", 2), Tally(1, "yahtzees", 2))
