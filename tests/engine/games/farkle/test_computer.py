from engine.games.farkle.computer import easy, smart
from engine.games.farkle.odds import odds
from engine.games.farkle.pieces import Bank, Roll
from tests.engine.games.farkle.positions import table
from tests.engine.tables import choices
from tools.make_farkle_table import banks_at, worked_out


def test_the_shipped_odds_are_the_tools_and_give_the_known_figures():
    assert worked_out() == odds()
    assert odds().worth_of_rolling(6, 0) == 542.063
    assert banks_at(odds()) == [300, 250, 400, 950, 2800, 16800]
    assert [round(100 * risk) for risk in odds().farkle.values()] == [67, 44, 28, 16, 8, 2]


def test_smart_keeps_one_die_to_roll_five():
    assert choices(smart, table("123356"), 0) == {Roll((1,))}


def test_smart_is_bolder_when_far_behind():
    assert choices(smart, table("1234", 350, (2000, 2000)), 0) == {Bank()}
    assert choices(smart, table("1234", 350, (2000, 4500)), 0) == {Roll((1,))}


def test_in_the_last_round_both_roll_until_they_lead():
    for player in (easy, smart):
        assert choices(player, table("12", 2000, (2000, 5000), []), 0) == {Roll((1,))}
        assert choices(player, table("123346", 0, (4950, 5000), []), 0) == {Bank()}


def test_smart_wants_a_margin_over_a_rival_with_a_turn_to_come():
    assert choices(smart, table("123346", 0, (4900, 4900)), 0) == {Roll((1,))}
    assert choices(smart, table("123346", 0, (4900, 0)), 0) == {Bank()}
