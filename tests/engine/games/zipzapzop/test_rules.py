from itertools import chain

import pytest

from engine.games.zipzapzop import GAME
from engine.games.zipzapzop.chains import can_finish
from engine.games.zipzapzop.pieces import DECK, Cut, Dealt, Ending, Lay, Phase, Ready, Wave
from engine.inputs import Delivered, Resumed
from engine.moves import Refusal
from engine.rules import Feat
from tests.engine.games.zipzapzop.positions import ZAP, ZIP, ZOP, counting_down, lay, running
from tests.engine.tables import deal, time_out, told


class TestTheDeal:
    @pytest.mark.parametrize("players", GAME.seats)
    def test_is_the_start_of_the_cycle_one_card_each(self, players):
        state = deal(GAME, players).state
        assert sorted(state.hands) == sorted([card] for card in ([ZIP, ZAP, ZOP] * 4)[:players])
        assert state.hands[state.turn] == [ZIP]

    @pytest.mark.parametrize("players", GAME.seats)
    def test_of_all_twelve_can_always_be_finished(self, players):
        for seed in range(5):
            state = deal(GAME, players, seed=str(seed), deal="all").state
            assert sorted(chain(*state.hands)) == sorted(DECK)
            assert max(map(len, state.hands)) - min(map(len, state.hands)) <= 1
            assert can_finish(state.hands, state.turn)

    def test_knows_a_chain_that_cannot_be_finished(self):
        assert not can_finish([[ZIP, ZAP], [ZOP]], 0)
        assert can_finish([[ZIP, ZOP], [ZAP]], 0)

    def test_may_start_with_any_holder_of_a_zip(self):
        states = [deal(GAME, 4, seed=str(seed)).state for seed in range(20)]
        assert {state.turn == state.hands.index([ZIP]) for state in states} == {True, False}


class TestTheStart:
    def test_waits_for_everyone_and_then_counts_down(self):
        match = deal(GAME, 3)
        match.play(0, Ready())
        match.play(1, Ready())
        assert match.awaited() == [2] and match.state.view(0).turn is None
        match.play(2, Ready())
        with pytest.raises(Refusal, match="countdown"):
            match.play(match.state.turn, Lay((match.state.turn + 1) % 3))

    def test_goes_ahead_after_60_seconds(self):
        match = deal(GAME, 3)
        assert match.main_timer.length == 60
        time_out(match)
        assert match.state.phase is Phase.COUNTDOWN


class TestTheChain:
    def test_is_a_triumph_for_all_when_every_card_is_played(self):
        outcome = lay(running(), 1, 2, 3, None).outcome
        assert (outcome.winners, outcome.feat) == ((0, 1, 2, 3), Feat("longest-chain", 4))

    def test_ends_at_a_player_who_lacks_the_card(self):
        match = lay(running(), 1, 3)
        assert (match.state.ended.ending, match.state.ended.seat) == (Ending.LACKING, 3)
        assert (match.outcome.winners, match.outcome.feat.value) == ((), 2)

    def test_goes_neither_to_an_empty_hand_nor_to_oneself(self):
        assert lay(running(), 1).prompt(1).moves == [Lay(2), Lay(3)]

    def test_goes_to_oneself_when_nobody_else_holds_a_card(self):
        match = lay(running([[ZIP], [ZAP], [ZOP, ZIP]], deal="all"), 1, 2)
        assert match.prompt(2).moves == [Lay(2)]
        assert lay(match, 2).prompt(2).moves == [Lay()]
        assert "twelve" in lay(match, None).outcome.feat.name

    def test_survives_a_press_out_of_turn(self):
        match = running()
        with pytest.raises(Refusal, match="not your turn"):
            match.play(1, Lay(2), 101)
        assert lay(match, 1, 2, 3, None).outcome.winners

    def test_clears_the_waves_as_each_card_falls(self):
        match = running()
        moment, timer = match.progress.moment, match.main_timer
        match.play(2, Wave(), 100.5)
        assert match.state.view(None).waving == (2,)
        assert (match.progress.moment, match.main_timer) == (moment, timer)
        assert lay(match, 1).state.view(None).waving == ()


class TestTheClock:
    @pytest.mark.parametrize(
        ("seconds", "taken", "late"),
        [(3, 2.9, False), (3, 3, False), (3, 3.1, True), (5, 4.9, False), (10, 10.1, True)],
    )
    def test_judges_a_press_by_its_time(self, seconds, taken, late):
        match = running(seconds=seconds)
        match.play(0, Lay(1), 100 + taken)
        judged = match.state.ended if late else match.state.chain[0]
        assert judged.seconds == taken and bool(match.outcome) == late

    def test_waits_for_a_board_that_is_slow_to_be_accepted(self):
        match = running()
        match.play(0, Lay(1), 101)
        match.apply(Delivered(103))
        match.play(1, Lay(2), 105.9)
        assert match.state.chain[-1].seconds == 2.9

    def test_does_not_count_a_wait_inside_the_bot(self):
        match = running()
        match.play(0, Lay(1), 104.9, lag=2)
        assert match.state.chain[-1].seconds == 2.9

    def test_declares_lateness_only_after_a_further_second(self):
        match = running()
        assert match.next_timer.due == 104
        time_out(match)
        assert match.state.ended.ending is Ending.LATE


class TestAStop:
    @pytest.mark.parametrize("position", [counting_down, lambda: lay(running(), 1)])
    def test_deals_a_run_again(self, position):
        match = position()
        match.apply(Resumed(500, stopped=102))
        assert not match.outcome and told(match, None, Cut)
        assert match.awaited() == [0, 1, 2, 3] and match.state.view(None).counts == (1, 1, 1, 1)
        assert len(told(match, 0, Dealt)) == 2

    def test_before_the_run_changes_no_card(self):
        match = deal(GAME, 3)
        match.play(0, Ready())
        match.apply(Resumed(500, stopped=59))
        assert match.awaited() == [1, 2] and len(told(match, 0, Dealt)) == 1
        assert match.main_timer.deadline == 560
