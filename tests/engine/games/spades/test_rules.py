import pytest

from engine.games.spades import GAME
from engine.games.spades.pieces import Bid, BidMade, BlindNil, Holds, Look, Standing
from engine.rules import Tally
from tests.engine.games.spades.positions import card, finished, play, table
from tests.engine.tables import refused, time_out, told

BIDS = (3, 3, 3, 3)
ENDING = {"bids": BIDS, "won": (3, 3, 2, 2)}


def offered(match):
    return set(match.prompt(match.state.turn).moves)


def test_each_bids_once_and_the_first_bidder_leads():
    match = table("2h")
    assert offered(match) == set(map(Bid, range(14)))
    refused(match, 1, Bid(3), "not your turn to bid")
    refused(match, 0, Bid(14), "from 1 to 13")
    refused(match, 0, card("2h"), "Everyone bids before")
    for seat in range(4):
        match.play(seat, Bid(3))
    refused(match, 0, Bid(4), "cannot be changed")
    assert match.awaited() == [0]


def test_nobody_may_trump_or_discard_while_able_to_follow():
    match = play(table("Ah", "2h As Ac", **ENDING), "Ah")
    refused(match, 1, card("As"), "Hearts were led")
    refused(match, 1, card("Ac"), "Hearts were led")
    assert match.prompt(1).only_move == card("2h")


@pytest.mark.parametrize(("second", "winner"), [("2s", 1), ("Ac", 2)])
def test_a_spade_wins_or_else_the_highest_of_the_suit_led(second, winner):
    match = table("Kh", "2s Ac Kc", "Ah", "3h", **ENDING)
    assert play(match, f"Kh {second} Ah 3h").awaited() == [winner]


def test_spades_are_not_led_until_broken():
    match = table("Kh As", "2s 3s Kc", "Ah", "3h", **ENDING)
    refused(match, 0, card("As"), "cannot lead a spade")
    assert card("3s") in offered(play(match, "Kh 2s Ah 3h"))
    assert card("As") in offered(table("Kh As", breaking=False, **ENDING))


def test_a_hand_of_spades_may_lead_one_which_does_not_break_them():
    match = play(table("2s 3s 4s", "As Ks Kc", "5s", "6s", **ENDING), "2s As 5s 6s")
    assert offered(match) == {card("Kc")}


@pytest.mark.parametrize(
    ("bids", "taken", "after"),
    [
        ((4, 3, 2, 3), (2, 3, 4, 4), [(60, 0), (61, 1)]),
        ((4, 3, 4, 1), (4, 3, 3, 3), [(-80, 0), (42, 2)]),
        ((4, 0, 4, 4), (4, 0, 4, 5), [(80, 0), (141, 1)]),
        ((4, 0, 4, 3), (4, 2, 4, 3), [(80, 0), (-68, 2)]),
        ((4, 0, 4, 4), (4, 2, 4, 3), [(80, 0), (-138, 2)]),
        ((6, 0, 6, 0), (6, 0, 6, 1), [(120, 0), (1, 1)]),
    ],
    ids=["made", "set", "nil", "failed nil", "a failed nil helps no partner", "two nils"],
)
def test_scoring(bids, taken, after):
    assert finished(bids, taken).state.standings == [Standing(*side) for side in after]


@pytest.mark.parametrize("before", [108, 8, -2, -52, -150])
def test_ten_bags_cost_100_whatever_the_sign_of_the_score(before):
    match = finished(BIDS, (5, 2, 4, 2), scores=(before, 0), carried=(8, 0))
    assert match.state.standings[0] == Standing(before + 63 - 100, 1)


def test_the_last_digit_of_a_negative_score_is_not_bags():
    match = finished(BIDS, (5, 2, 4, 2), scores=(-59, 0), carried=(1, 0))
    assert match.state.standings[0] == Standing(4, 4)


def test_without_bags_extra_tricks_only_score():
    assert finished((1, 1, 1, 1), (9, 0, 4, 0)).state.standings[0].points == -69
    match = finished((1, 1, 1, 1), (9, 0, 4, 0), bags=False)
    assert match.state.standings[0] == Standing(31, 0)


@pytest.mark.parametrize(
    ("scores", "winners"),
    [
        ((189, 0), (0, 2)),
        ((188, 0), None),
        ((190, 200), (1, 3)),
        ((199, 200), None),
        ((0, -260), (0, 2)),
        ((0, -259), None),
    ],
)
def test_the_end(scores, winners):
    match = finished(BIDS, (4, 3, 3, 3), scores=scores)
    assert (match.outcome and match.outcome.winners) == winners
    assert winners or (match.state.number, match.awaited()) == (2, [1])


def test_solo_players_score_alone():
    match = finished((4, 0, 5, 3), (4, 0, 4, 5), teams="solo", points=100)
    assert (match.outcome.winners, match.outcome.scores) == ((1,), (40, 100, -50, 32))
    assert match.outcome.tallies == (Tally(1, "nils"),)
    assert not GAME.rules.positions(4, match.setup.options)


def test_the_second_partner_makes_up_the_minimum():
    match = table(bids=(1, 4), minimum=4)
    refused(match, 2, Bid(2), "at least 4")
    refused(match, 2, Bid(0), "at least 4")
    match.play(2, Bid(3))
    assert Bid(0) in offered(match)
    assert offered(table(minimum=4, teams="solo")) == set(map(Bid, [0, *range(4, 14)]))


class TestBlindNil:
    def behind(self, by, **options):
        """Seat 1 is to bid in the second hand."""
        return finished(BIDS, (4, 3, 3, 3), scores=(by - 1, 0), blind_nil=True, **options)

    def test_needs_the_option_and_a_gap_of_100(self):
        refused(table(), 0, BlindNil(), "switched off")
        refused(self.behind(99), 1, BlindNil(), "You have seen your cards")
        assert offered(self.behind(100)) == {Look(), BlindNil()}

    @pytest.mark.parametrize("move", [Look(), BlindNil()])
    def test_the_cards_are_hidden_until_it_is_decided(self, move):
        match = self.behind(100)
        assert not match.state.view(1).hand and len(told(match, 1, Holds)) == 1
        refused(match, 1, Bid(3), "Look at your cards first")
        match.play(1, move)
        assert len(match.state.view(1).hand) == 13
        assert match.awaited() == [1 if move == Look() else 2]

    def test_is_not_offered_where_the_minimum_forbids_it(self):
        match = self.behind(100, minimum=4)
        match.play(1, BlindNil())
        match.play(2, Bid(3))
        assert offered(match) == set(map(Bid, range(4, 14)))

    @pytest.mark.parametrize(("taken", "points"), [((5, 0, 5, 3), 230), ((5, 1, 4, 3), -169)])
    def test_is_worth_200(self, taken, points):
        assert finished((3, 0, 3, 3), taken, blind=[1]).state.standings[1].points == points


def test_a_timeout_bids_what_the_hand_is_worth_and_plays_low():
    match = table("As Ks 2s Ah 4h 3h 5d 4d 3d 5c 4c 3c 2c")
    time_out(match)
    assert told(match, None, BidMade) == [BidMade(0, 3)]
    match = table("2s 9h Kc", breaking=False, **ENDING)
    time_out(match)
    assert match.state.tricks.current.cards == (card("9h").card,)
