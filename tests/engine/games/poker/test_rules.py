import pytest

from engine.games.poker import GAME
from engine.games.poker import pieces as p
from engine.games.poker.pieces import AllIn, Call, Check, Fold, Raise, Stage
from engine.inputs import Reseated
from engine.standing_orders import ordered_move
from tests.engine.games.poker.positions import play, run_out, table
from tests.engine.tables import arrange, deal, refused, time_out, told


def seats(match, kind):
    return [event.seat for event in told(match, None, kind)]


class TestOrderOfPlay:
    def test_heads_up_the_button_is_the_small_blind_first_before_the_flop_and_last_after(self):
        match = table(1000, 1000)
        assert [player.bet for player in match.state.hand.players] == [20, 10]
        assert play(match, Call(), Check(), Check(), Check()) == [1, 0, 0, 1]

    def test_the_big_blind_may_raise_when_all_have_called(self):
        match = table(1000, 1000, 1000)
        assert play(match, Call(), Call(), Raise(60), Call(), Call(), Check()) == [2, 0, 1, 2, 0, 0]

    def test_the_button_passes_over_those_who_are_out(self):
        match = table(1000, 1000, 1000, 1000, holes=("8s5h", "KsKh", "QsQh", "JsJh"))
        play(match, Fold(), Fold(), AllIn(), Call())
        run_out(match)
        time_out(match)
        assert told(match, None, p.HandBegan)[-1].seats == (2, 3, 1)

    def test_a_timeout_checks_or_folds(self):
        match = table(1000, 1000, 1000)
        time_out(match)
        play(match, Call())
        time_out(match)
        assert [e.deed for e in told(match, None, p.Acted)] == ["fold", "call", "check"]

    def test_the_blinds_rise_by_about_half_every_six_hands(self):
        blinds = [p.Options().small_blind(number) for number in (1, 6, 7, 13, 19, 25, 31, 37)]
        assert blinds == [10, 10, 15, 25, 40, 60, 100, 150]
        assert p.Options(format="cash").small_blind(19) == 10


class TestRaising:
    def test_a_raise_is_at_least_the_last_full_one(self):
        match = table(1000, 1000, 1000)
        refused(match, 2, Raise(39), "least that you can make it is 40")
        play(match, Raise(100))
        refused(match, 0, Raise(179), "is 180")
        refused(match, 0, Raise(1001), "1000, which is all in")
        refused(match, 0, Check(), "90 to call")
        refused(match, 1, Call(), "turn")

    def test_a_short_all_in_does_not_reopen_the_betting(self):
        match = table(150, 1000, 1000)
        play(match, Raise(100), AllIn())
        assert match.state.view(1).raise_range == (230, 1000)
        play(match, Call())
        for move in (Raise(400), AllIn()):
            refused(match, 2, move, "less than a full raise")

    @pytest.mark.parametrize(("second", "allowed"), [(179, None), (180, (260, 1000))])
    def test_unless_several_come_to_a_full_raise(self, second, allowed):
        match = table(second, 1000, 1000, 140)
        play(match, Raise(100), AllIn(), AllIn(), Call())
        assert match.state.view(2).raise_range == allowed

    def test_a_short_big_blind_does_not_lower_the_call(self):
        match = table(1000, 5, 1000)
        assert (match.state.view(2).owed, match.state.view(2).raise_range) == (20, (40, 1000))

    def test_nobody_raises_a_player_who_is_all_in(self):
        match = table(1000, 300)
        play(match, AllIn())
        refused(match, 0, Raise(600), "Nobody has the chips")


class TestPots:
    def test_an_all_in_player_wins_the_pot_that_they_paid_into_and_no_more(self):
        match = table(100, 300, 1000, 600)
        play(match, AllIn(), Call(), Call(), Call())
        assert told(match, None, p.Returned) == [p.Returned(2, 400)]
        assert run_out(match) == [400, 600, 1000, 0]

    def test_an_all_in_player_still_wins_when_the_side_pot_is_won_by_a_fold(self):
        match = table(100, 1000, 1000)
        play(match, Raise(200), Call(), Call(), Check(), Raise(300), Fold())
        assert run_out(match) == [300, 800, 1000]

    def test_odd_chips_go_one_each_from_the_buttons_left(self):
        match = table(*[1000] * 4, holes=("2s3h", "2h3s", "2d3c", "4s5h"), board="AcKcQcJcTc")
        play(match, Raise(41), Call(), Call(), Call(), Raise(20), Call(), Call(), Fold())
        play(match, *[Check()] * 6)
        assert match.state.stacks == [1014, 1014, 1013, 959]

    def test_the_ante_goes_to_the_main_pot_and_comes_after_the_blind(self):
        match = table(1000, 25, 1000, holes=("KsKh", "AsAh", "QsQh"), ante=True)
        play(match, Raise(100), Call(), *[Check()] * 6)
        assert match.state.stacks == [1060, 65, 900]

    def test_of_two_who_fall_together_the_bigger_stack_ranks_higher(self):
        match = table(1000, 200, 300)
        play(match, AllIn(), Call(), Call())
        run_out(match)
        assert (match.outcome.winners, match.outcome.scores) == ((0,), (2, 0, 1))


class TestShowing:
    def test_with_no_more_betting_hands_are_turned_up_and_cards_come_one_street_at_a_time(self):
        match = table(1000, 500)
        play(match, AllIn(), Call())
        assert seats(match, p.Showed) == [1, 0]
        for count in (0, 3, 4):
            assert len(match.state.view(None).board) == count
            time_out(match)
        assert match.outcome

    def test_the_last_aggressor_shows_first_and_beaten_hands_are_mucked(self):
        match = table(1000, 1000, 1000)
        play(match, Call(), Call(), *[Check()] * 8, Raise(20), Call(), Call())
        assert (seats(match, p.Showed), seats(match, p.Mucked)) == ([1, 0], [2])
        assert match.state.view(0).player(2).cards == ()

    def test_only_the_winner_may_choose_to_show(self):
        match = table(1000, 1000)
        play(match, Fold())
        assert match.state.view(1).player(0).cards == ()
        refused(match, 1, p.Show(), "after you win")
        match.play(0, p.Show())
        assert match.state.view(1).player(0).cards


class TestOrders:
    def ordered(self, match, seat):
        return ordered_move(GAME.standing_orders, match.observation(seat, 0))

    @pytest.mark.parametrize(("before", "move"), [(Call(), Check()), (Raise(60), Fold())])
    def test_check_or_fold(self, before, move):
        match = table(1000, 1000)
        match.play(0, p.OrderCheckOrFold())
        assert self.ordered(match, 0) is None
        play(match, before)
        assert self.ordered(match, 0) == move

    @pytest.mark.parametrize(("before", "move"), [(Call(), Call()), (Raise(60), None)])
    def test_a_call_is_for_one_amount(self, before, move):
        match = table(1000, 1000, 1000)
        match.play(0, p.OrderCall())
        play(match, before)
        assert self.ordered(match, 0) == move

    def test_an_order_ends_with_its_street(self):
        match = table(1000, 1000)
        play(match, Call())
        match.play(1, p.OrderCheckOrFold())
        play(match, Check(), Raise(20))
        assert self.ordered(match, 1) is None


class TestCash:
    def test_the_broke_buy_again_and_the_most_profit_wins(self):
        match = arrange(table(1000, 1000, format="cash", hands=10), number=9)
        play(match, AllIn(), Call())
        run_out(match)
        time_out(match)
        assert told(match, None, p.Rebought) == [p.Rebought(1, 1000)]
        play(match, Fold())
        assert (match.outcome.winners, match.outcome.scores) == ((0,), (990, -990))

    def test_seats_change_at_the_next_hand(self):
        match = table(1000, 1000, format="cash")
        match.apply(Reseated(0, (0, 2)))
        refused(match, 2, Call(), "not in this hand")
        play(match, Fold())
        time_out(match)
        assert told(match, None, p.HandBegan)[-1].seats == (0, 2)
        assert match.state.stacks == [1010, 990, 1000]

    @pytest.mark.parametrize("comes_back", [True, False])
    def test_a_lone_player_waits_for_another_and_then_the_game_ends(self, comes_back):
        match = table(1000, 1000, format="cash")
        match.apply(Reseated(0, (0,)))
        play(match, Fold())
        time_out(match)
        match.apply(Reseated(0, (0, 1))) if comes_back else time_out(match)
        assert match.state.stage is (Stage.BETTING if comes_back else Stage.OVER)


def test_the_first_button_is_anyones():
    assert {deal(GAME, 3, str(seed)).state.hand.players[-1].seat for seed in range(20)} == {0, 1, 2}
