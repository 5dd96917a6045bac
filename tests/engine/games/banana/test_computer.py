import pytest

from engine.games.banana import GAME
from engine.games.banana.computer import easy, smart
from engine.games.banana.pieces import Believe, Card, Plead
from engine.mechanics.turns import Turns
from tests.engine.tables import arrange, choices, deal


@pytest.fixture
def match():
    return arrange(deal(GAME, 3), cards=list(Card), turns=Turns(3, 0))


@pytest.mark.parametrize("player", [easy, smart])
def test_claims_the_banana_whatever_it_holds(player, match):
    assert choices(player, match, 1) == choices(player, match, 2) == {Plead()}


def test_waits_a_while_to_hear_both(match):
    match.play(1, Plead())
    assert choices(smart, match, 0, at=10) == {None}
    assert choices(smart, match, 0, at=31) == {Believe(1), Believe(2)}


def test_only_easy_is_swayed_by_the_last_word(match):
    match.play(2, Plead())
    match.play(1, Plead())
    assert choices(easy, match, 0) == {Believe(1)}
    assert choices(smart, match, 0) == {Believe(1), Believe(2)}
