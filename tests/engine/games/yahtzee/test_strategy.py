import subprocess
import sys

import pytest

from engine.chance import Chance
from engine.games.yahtzee import GAME, computer
from engine.games.yahtzee.card import BOXES, Box, Card
from engine.games.yahtzee.pieces import Hand, Roll, Score
from engine.games.yahtzee.review import decisions
from engine.games.yahtzee.strategy import best_move, worth
from engine.games.yahtzee.table import expected_total
from engine.mechanics.dice import throws
from engine.selfplay import play_out
from tests.engine.games.yahtzee.positions import card, dice
from tests.engine.tables import NAMES, deal


def test_the_shipped_table_gives_the_published_average():
    assert round(expected_total(Card()), 2) == 254.59


@pytest.mark.parametrize(
    ("last", "average"), [(Box.CHANCE, 70 / 3), (Box.YAHTZEE, 50 * 2783176 / 6**10)]
)
def test_a_last_box_is_worth_what_is_known(last, average):
    boxes = tuple(None if box is last else 0 for box in BOXES)
    assert expected_total(Card(boxes)) == pytest.approx(average, abs=0.005)


@pytest.mark.parametrize(
    "filled", [Card(), card(yahtzee=50, sixes=24, fives=20, fours=12), card(yahtzee=0, ones=2)]
)
def test_the_choices_of_a_turn_average_what_the_table_says(filled):
    hands = {Hand(rolled): odds for rolled, odds in throws(5).items()}
    mean = sum(odds * worth(filled, hand, best_move(filled, hand)) for hand, odds in hands.items())
    assert mean == pytest.approx(expected_total(filled), abs=0.008)


def test_a_first_roll_of_four_in_a_row_goes_for_the_large_straight():
    assert best_move(Card(), Hand(dice("23445"))) == Roll(dice("2345"), 1)
    assert best_move(Card(), Hand(dice("23456"))) == Score(Box.LARGE_STRAIGHT)


def test_the_review_faults_easy_and_never_smart():
    match = play_out(deal(GAME, 2), [computer.smart, computer.easy], Chance("review"))
    made = list(decisions(match.story(NAMES).events))
    assert [(each.seat, each.made) for each in made] == [(g.seat, g.move) for g in match.log]
    assert {each.cost for each in made if each.seat == 0} == {0}
    assert sum(each.cost for each in made if each.seat == 1) > 20


def test_neither_the_table_nor_numpy_is_loaded_with_the_game():
    check = (
        "import sys; from engine.games.yahtzee import strategy, table;"
        "assert not table._part.cache_info().currsize + strategy.handfuls.cache_info().currsize;"
        "assert 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", check], check=True)
