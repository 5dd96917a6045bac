import pytest

from engine.games.spades.computer import easy, smart
from engine.games.spades.pieces import Bid, BlindNil, Look
from tests.engine.games.spades.positions import card, play, table
from tests.engine.tables import arrange, choices

WEAK = "2s 3s 2h 4h 6h 9h 2d 3d 7d 3c 4c 5c 8c"


def choice(match, player=smart):
    (move,) = choices(player, match, match.state.turn)
    return move


@pytest.mark.parametrize("player", [easy, smart])
def test_nil_is_bid_on_a_weak_hand_but_never_with_the_ace_of_spades(player):
    assert choice(table(WEAK), player) == Bid(0)
    assert choice(table(WEAK.replace("2s", "As")), player) == Bid(1)


def test_it_does_not_join_a_partners_nil_or_risk_one_when_the_game_is_won():
    assert choice(table("", "", WEAK, bids=(0, 4))) == Bid(1)
    fair = WEAK.replace("2s", "Js")
    assert choice(table("", "", fair, bids=(4, 4))) == Bid(0)
    assert choice(table("", "", fair, bids=(4, 4), scores=(220, 0))) == Bid(1)


def test_it_makes_up_the_minimum():
    assert choice(table("", "", WEAK, bids=(1, 4), minimum=4)) == Bid(3)


@pytest.mark.parametrize(("rivals", "move"), [(120, Look()), (220, BlindNil())])
def test_blind_nil_is_a_last_resort(rivals, move):
    match = table(bids=(5, 3), scores=(0, rivals), blind_nil=True)
    assert choice(arrange(match, face_down=[2])) == move


def test_on_nil_it_plays_its_highest_card_that_loses():
    match = table("Jh", "Kh 10h 2h", bids=(3, 0, 3, 3), won=(4, 0, 3, 3))
    assert choice(play(match, "Jh")) == card("10h")


@pytest.mark.parametrize("player", [easy, smart])
def test_it_overtakes_a_partner_on_nil_though_that_is_a_bag(player):
    match = table("9h", "3h", "Ah Qh 2h", bids=(0, 3, 3, 3), won=(0, 3, 4, 3))
    assert choice(play(match, "9h 3h"), player) == card("Qh")


def test_it_leads_high_for_a_partner_on_nil():
    assert choice(table("Ah 2h 3c", bids=(3, 3, 0, 3), won=(4, 3, 0, 3))) == card("Ah")


@pytest.mark.parametrize(("bid", "played"), [(3, "2h"), (7, "Qh")])
def test_it_leaves_a_rivals_nil_on_top_unless_its_own_bid_needs_the_trick(bid, played):
    match = table("4h", "3h", "9h", "Qh 2h 5c", bids=(3, 3, 0, bid), won=(3, 4, 0, 3))
    assert choice(play(match, "4h 3h 9h")) == card(played)


@pytest.mark.parametrize(("bags", "played"), [(True, "2h"), (False, "Qh")])
def test_with_its_bid_made_it_ducks_only_if_bags_count(bags, played):
    match = table("4h", "3h", "9h", "Qh 2h 5c", bids=(2, 2, 2, 2), won=(3, 2, 3, 2), bags=bags)
    assert choice(play(match, "4h 3h 9h")) == card(played)


@pytest.mark.parametrize(("bags", "played"), [(0, "Qh"), (9, "2h")])
def test_it_takes_a_bag_towards_setting_a_rival_unless_it_is_the_tenth(bags, played):
    hands = "4h", "3h", "9h", "Qh 2h 5c"
    match = table(*hands, bids=(4, 2, 4, 2), won=(3, 2, 3, 2), carried=(0, bags))
    assert choice(play(match, "4h 3h 9h")) == card(played)


@pytest.mark.parametrize(("teams", "played"), [("partners", "2h"), ("solo", "Ah")])
def test_it_does_not_take_a_trick_from_a_partner(teams, played):
    match = table("4h", "Kh", "9h", "Ah 2h 5c", bids=(3, 3, 3, 3), won=(3, 2, 3, 2), teams=teams)
    assert choice(play(match, "4h Kh 9h")) == card(played)
