"""How Bridge's computers bid, explain and play."""

import pytest

from engine.games.bridge import GAME
from engine.games.bridge import pieces as p
from engine.games.bridge.computer import easy, smart
from engine.games.bridge.words import explanation
from tests.engine.games.bridge.notation import bid_out, call, calls, card, dealt, hand, make, play
from tests.engine.tables import NAMES, choices

DEAL = "AKQJT.AK2.AK2.32 432.QJT9.QJ3.AK4 987.876.876.8765 65.543.T954.QJT9"


def choice(match, player=smart, people=()):
    (move,) = choices(player, match, match.awaited()[0], people=people)
    return move


@pytest.mark.parametrize(
    ("cards", "auction", "expected"),
    [
        ("AQ3.KJ4.KQ72.J83", "", "1N"),
        ("AQ832.KJ4.K72.83", "", "1S"),
        ("KQJ832.84.972.83", "", "2S"),
        ("Q832.J84.972.K83", "", "P"),
        ("KJ83.A4.Q972.J83", "1N P", "2C"),
        ("J8732.84.972.983", "1N P", "2H"),
        ("AQ3.KJ4.KQ72.J83", "1N P 2H P", "2S"),
        ("K83.Q84.J972.J83", "1S P", "2S"),
        ("KJ83.4.AQ72.K983", "1H", "X"),
        ("AQ832.KJ4.A72.83", "1S P 3S P 4S P 4N P", "5H"),
    ],
)
def test_bids_standard_american(cards, auction, expected):
    assert choice(bid_out(dealt(" ".join([cards] * 4)), auction)) == p.move_for(call(expected))


def test_a_call_is_explained_from_the_auction_alone():
    assert explanation(calls("1N")) == "opening bid · 15–17 points · balanced"
    assert explanation(calls("1N P 2D")) == "transfer · 5+♥ · forcing"


def test_history_explains_every_bid_to_an_onlooker():
    scene = bid_out(dealt(), "1N P 2C").scene(None, NAMES[:4])
    assert "Stayman" in GAME.screens.history(scene)[-1].lines[-1]


def test_leads_the_top_of_a_sequence_and_fourth_best_against_no_trumps():
    assert choice(bid_out(dealt(DEAL), "3N P P P")) == p.Play(card("HQ"))
    long_suit = "AKQJ.AK2.AK2.432 432.Q9753.Q3.A85 T987.86.876.KQ76 65.JT4.JT954.JT9"
    assert choice(bid_out(dealt(long_suit), "3N P P P")) == p.Play(card("H5"))


def test_draws_trumps():
    match = play(bid_out(dealt(DEAL), "4S P P P"), "HQ H6 H3 HA")
    assert choice(match).card in hand("AKQJT...")


def test_finesses():
    deal = "432.AK2.AK32.A32 K65.QJT9.QJ4.K95 AQ7.876.876.8764 JT98.543.T95.QJT"
    match = play(bid_out(dealt(deal), "3N P P P"), "HQ H6 H3 HA S2 S5")
    assert choice(match) == p.Play(card("SQ"))


@pytest.mark.parametrize("player", [easy, smart])
def test_lets_a_person_play_the_hand(player):
    match = play(bid_out(dealt(DEAL), "4S P P P"), "CA")
    assert choice(match, player, people=[2]) == p.HandOver()
    assert isinstance(choice(match, player, people=[1]), p.Play)


@pytest.mark.parametrize(("tricks", "answer"), [(9, p.Accept()), (10, p.PlayOn())])
def test_accepts_only_a_claim_that_is_good(tricks, answer):
    assert choice(make(play(bid_out(dealt(DEAL), "4S P P P"), "CA"), p.Claim(tricks))) == answer
