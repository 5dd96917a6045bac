"""Bridge's rules, from the laws, with faults that other programs have had."""

import pytest

from engine.games.bridge import pieces as p
from engine.games.bridge.auction import Auction, Contract, Strain
from engine.games.bridge.scoring import Sheet, duplicate_score, honours
from tests.engine.games.bridge.notation import bid_out, calls, card, dealt, hand, make, play
from tests.engine.tables import refused, time_out, told

NORTH, EAST, SOUTH, WEST = range(4)
DEAL = "AKQJT.AK2.AK2.32 432.QJT9.QJ3.AK4 987.876.876.8765 65.543.T954.QJT9"


def contract(auction):
    return Auction(NORTH, calls(auction)).contract()


def claim(match, tricks):
    return make(match, p.Claim(tricks), p.Accept(), p.Accept())


def played_for(match, level, tricks):
    """The dealer bids so many spades, and claims so many tricks after the lead."""
    bid_out(match, f"{level}S P P P")
    return claim(make(match, match.prompt(match.awaited()[0]).moves[0]), tricks)


def test_a_double_is_not_carried_on_to_a_later_bid():
    assert contract("1H X XX 1S P P P") == Contract(1, Strain.SPADES, WEST, doubled=0)
    assert contract("1H X P P XX P P P").doubled == 2


def test_the_declarer_is_the_first_of_the_side_to_name_the_strain():
    assert contract("1C 1H 1S P 2H P 4H P P P").declarer == NORTH
    assert contract("1C P 1S P 4S P P P").declarer == SOUTH


@pytest.mark.parametrize(
    ("auction", "move", "reason"),
    [
        ("1H", p.Bid(1, Strain.DIAMONDS), "higher than 1♥"),
        ("1H", p.Bid(8, Strain.CLUBS), "from 1 to 7"),
        ("1H P", p.Double(), "only the other side's bid"),
        ("1H X P", p.Double(), "only once"),
        ("1H X P", p.Redouble(), "when the other side has doubled"),
        ("1H", p.Play(0), "still going on"),
        ("1H P P P", p.Pass(), "auction is over"),
    ],
)
def test_a_call_out_of_order_is_refused(auction, move, reason):
    match = bid_out(dealt(), auction)
    refused(match, match.awaited()[0], move, reason)


def test_dummy_goes_down_after_the_lead_and_declarer_plays_it():
    match = bid_out(dealt(DEAL), "4S P P P")
    assert match.state.view(None).hands == (None,) * 4
    play(match, "CA")
    assert [bool(cards) for cards in match.state.view(None).hands] == [False, False, True, False]
    assert match.awaited() == [NORTH]
    refused(match, SOUTH, p.Play(card("C5")), "You are dummy")
    refused(match, NORTH, p.Play(card("C2")), "not in the hand")


def test_nobody_trumps_while_able_to_follow():
    match = play(bid_out(dealt(DEAL), "4S P P P"), "CA")
    refused(match, NORTH, p.Play(card("S7")), "must follow suit")
    play(match, "C5 C9 C2 CK C6 CT C3 C4 C7 CJ ST")
    assert match.state.tricks.winners == (EAST, EAST, NORTH)


def test_only_the_partner_who_is_handed_the_play_sees_declarers_cards():
    match = make(play(bid_out(dealt(DEAL), "4S P P P"), "CA"), p.HandOver())
    assert [bool(match.state.view(seat).hands[NORTH]) for seat in range(4)] == [True, False] * 2
    assert play(match, "C5 C9").awaited() == [SOUTH]
    refused(match, SOUTH, p.HandOver(), "once already")


def test_a_claim_needs_both_defenders_and_a_refusal_leaves_the_cards_up():
    match = make(play(bid_out(dealt(DEAL, deals=1), "4S P P P"), "CA"), p.Claim(10), p.Accept())
    assert match.awaited() == [WEST]
    make(match, p.PlayOn())
    assert match.state.view(None).hands[NORTH]
    refused(match, NORTH, p.Claim(9), "Finish this trick")
    claim(play(match, "C5 C9 C2 CK"), 9)
    assert match.outcome.scores == (0, 50, 0, 50)


def test_silence_refuses_a_claim():
    match = make(play(bid_out(dealt(DEAL), "4S P P P"), "CA"), p.Claim(13))
    time_out(match)
    assert match.awaited() == [NORTH] and not told(match, None, p.Scored)


@pytest.mark.parametrize(
    ("auction", "tricks", "vulnerable", "score"),
    [
        ("2S", 12, False, 230),
        ("4S", 13, True, 710),
        ("6S", 12, False, 980),
        ("6S", 13, True, 1460),
        ("7C", 13, False, 1440),
        ("7N X XX", 13, True, 2980),
        ("7S", 12, True, -100),
        ("2H X", 9, False, 570),
        ("2D X", 8, True, 180),
        ("3N X", 5, False, -800),
        ("3N X XX", 6, True, -1600),
    ],
)
def test_duplicate_scores_and_only_a_slam_that_was_bid_earns_a_bonus(
    auction, tricks, vulnerable, score
):
    assert duplicate_score(contract(auction), tricks, vulnerable) == score


def test_chicago_makes_nobody_vulnerable_then_the_dealers_side_twice_then_both():
    match = dealt()
    for _ in range(4):
        played_for(match, 1, 7)
    boards = [event.board for event in told(match, None, p.Scored)]
    assert [board.auction.dealer for board in boards] == [NORTH, EAST, SOUTH, WEST]
    assert [board.vulnerable for board in boards] == [(0, 0), (0, 1), (1, 0), (1, 1)]
    assert match.outcome.winners == (0, 1, 2, 3)


def test_a_deal_that_is_passed_out_is_dealt_again():
    match = bid_out(dealt(DEAL, dealer="W"), "P P P P")
    assert (match.state.number, match.awaited()) == (1, [WEST])
    assert set(match.state.hands[NORTH]) != set(hand(DEAL.split()[0]))


def test_part_scores_add_up_to_a_game_which_wipes_out_the_other_sides():
    sheet = Sheet().with_trick_points(0, 60).with_trick_points(1, 90).with_trick_points(0, 40)
    assert (sheet.games, sheet.part_scores, sheet.totals) == ((1, 0), (0, 0), (100, 90))
    assert sheet.with_trick_points(0, 120).totals == (920, 90)
    assert sheet.with_trick_points(1, 100).with_trick_points(0, 120).totals == (720, 190)
    assert sheet.with_trick_points(1, 30).unfinished().totals == (400, 220)


def test_a_rubber_ends_with_a_sides_second_game():
    match = played_for(dealt(DEAL, scoring="rubber"), 4, 10)
    assert (match.state.sheet.totals, match.state.vulnerable) == ((120 + 150, 0), (True, False))
    assert played_for(played_for(match, 1, 7), 4, 10).outcome.winners == (NORTH, SOUTH)


def test_honours():
    assert honours(hand("AKQJ2.A2.A32.A32"), Strain.SPADES) == 100
    assert honours(hand("AKQJ2.A2.A32.A32"), Strain.NOTRUMP) == 150
    assert honours(hand("AKQ32.A2.A32.K32"), Strain.SPADES) == 0
