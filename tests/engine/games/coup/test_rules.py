from collections import Counter
from itertools import chain

import pytest

from engine.games.coup import GAME
from engine.games.coup.pieces import (
    Act,
    Allow,
    Block,
    Blocked,
    Card,
    Challenge,
    Challenged,
    Deed,
    Keep,
    Lose,
)
from engine.moves import Refusal
from tests.engine.games.coup.kit import conserved
from tests.engine.games.coup.positions import (
    AMBASSADOR,
    ASSASSIN,
    CAPTAIN,
    CONTESSA,
    DUKE,
    all_allow,
    table,
)
from tests.engine.tables import deal, time_out, told

STEAL, ASSASSINATE = Act(Deed.STEAL, 1), Act(Deed.ASSASSINATE, 1)


def declared(act, *hands, **position):
    match = table(*hands, **position)
    match.play(0, act)
    return match


def blocked(act, blocker, card, *hands, **position):
    match = declared(act, *hands, **position)
    for seat in match.awaited():
        match.play(seat, Block(card) if seat == blocker else Allow())
    return match


def is_turn_of(seat, match):
    return match.awaited() == [seat] and bool(match.prompt(seat).of(Act))


class TestTheDeal:
    def test_gives_two_cards_from_three_of_each_and_two_coins(self):
        state = deal(GAME, 4).state
        assert Counter(chain(state.deck, *state.hands)) == dict.fromkeys(
            [DUKE, ASSASSIN, CAPTAIN, AMBASSADOR, CONTESSA], 3
        )
        assert [len(hand) for hand in state.hands] == state.coins == [2, 2, 2, 2]

    def test_gives_the_starter_of_two_one_coin(self):
        state = deal(GAME, 2).state
        assert (state.coins[state.actor], state.coins[1 - state.actor]) == (1, 2)

    def test_lets_anyone_start(self):
        assert {deal(GAME, 3, str(seed)).state.actor for seed in range(20)} == {0, 1, 2}


class TestActions:
    @pytest.mark.parametrize(
        ("act", "before", "after"),
        [
            (Act(Deed.FOREIGN_AID), [3, 3, 3], [5, 3, 3]),
            (Act(Deed.TAX), [3, 3, 3], [6, 3, 3]),
            (STEAL, [3, 3, 3], [5, 1, 3]),
            (STEAL, [3, 1, 3], [4, 0, 3]),
        ],
    )
    def test_move_coins_once_allowed(self, act, before, after):
        match = declared(act, coins=before)
        assert match.state.coins == before
        all_allow(match)
        assert match.state.coins == after
        assert is_turn_of(1, match)

    def test_income_cannot_be_answered(self):
        match = declared(Act(Deed.INCOME))
        assert match.state.coins == [4, 3, 3]
        assert is_turn_of(1, match)

    def test_a_coup_costs_seven_and_its_target_chooses_a_card_to_turn_up(self):
        match = declared(Act(Deed.COUP, 1), coins=[8, 3, 3])
        assert match.prompt(1).moves == [Lose(CAPTAIN), Lose(CONTESSA)]
        match.play(1, Lose(CONTESSA))
        view = match.state.view(None)
        assert (view.coins, view.lost, view.hand) == ((1, 3, 3), ((), (CONTESSA,), ()), ())

    def test_an_assassination_costs_three_and_takes_a_card(self):
        match = declared(ASSASSINATE)
        all_allow(match)
        match.play(1, Lose(CAPTAIN))
        assert (match.state.coins, match.state.hands[1]) == ([0, 3, 3], [CONTESSA])

    @pytest.mark.parametrize("hand", [[DUKE], [DUKE, ASSASSIN]])
    def test_a_swap_keeps_as_many_cards_as_were_held(self, hand):
        match = declared(Act(Deed.SWAP), hand, [CAPTAIN, CAPTAIN])
        all_allow(match)
        kept = tuple(sorted(match.state.drawn)[: len(hand)])
        assert len(match.state.drawn) == 2
        with pytest.raises(Refusal, match=f"Keep {len(hand)} card"):
            match.play(0, Keep((DUKE, DUKE, DUKE)))
        match.play(0, Keep(kept))
        assert (match.state.hands[0], len(match.state.deck)) == (list(kept), 11)
        conserved(match.state)

    @pytest.mark.parametrize(
        ("seat", "move", "coins", "reason"),
        [
            (0, Act(Deed.TAX), 10, "must launch a Coup"),
            (0, Act(Deed.COUP, 1), 6, "costs 7 coins"),
            (0, ASSASSINATE, 2, "costs 3 coins"),
            (0, Act(Deed.STEAL, 0), 2, "another player"),
            (1, Act(Deed.INCOME), 2, "not your turn"),
            (1, Challenge(), 2, "nothing to answer"),
        ],
    )
    def test_are_refused_with_the_reason(self, seat, move, coins, reason):
        with pytest.raises(Refusal, match=reason):
            table(coins=[coins, 2, 2]).play(seat, move)

    def test_a_pair_is_asked_which_to_lose_like_any_hand(self):
        assert declared(Act(Deed.COUP, 1), [DUKE], [CAPTAIN] * 2, coins=[7, 0]).prompt(1).of(Lose)

    def test_the_last_player_with_influence_wins(self):
        match = declared(Act(Deed.COUP, 1), [DUKE], [CAPTAIN], [DUKE], coins=[7, 0, 7])
        assert is_turn_of(2, match)
        match.play(2, Act(Deed.COUP, 0))
        assert (match.outcome.winners, match.outcome.scores) == ((2,), (1, 0, 2))


class TestWindows:
    @pytest.mark.parametrize(
        ("act", "answers"),
        [
            (Act(Deed.FOREIGN_AID), (Block(DUKE), Allow())),
            (Act(Deed.TAX), (Challenge(), Allow())),
            (Act(Deed.SWAP), (Challenge(), Allow())),
            (ASSASSINATE, (Challenge(), Block(CONTESSA), Allow())),
            (STEAL, (Challenge(), Block(CAPTAIN), Block(AMBASSADOR), Allow())),
        ],
    )
    def test_offer_everyone_else_the_same_answers(self, act, answers):
        match = declared(act)
        assert match.prompt(0) is None
        assert match.prompt(1).moves == match.prompt(2).moves == answers

    def test_a_block_waits_unseen_and_outdates_nobodys_buttons(self):
        match = declared(STEAL)
        moment = match.progress.moment
        match.play(1, Block(CAPTAIN))
        assert (match.awaited(), match.progress.moment) == ([2], moment)
        assert not told(match, None, Blocked)

    @pytest.mark.parametrize(("blockers", "counts"), [((2, 1), 1), ((3, 2), 3)])
    def test_the_targets_block_counts_or_else_the_earliest(self, blockers, counts):
        match = declared(STEAL, [DUKE], [DUKE], [DUKE], [CAPTAIN])
        for seat in blockers:
            match.play(seat, Block(CAPTAIN))
        time_out(match)
        assert told(match, None, Blocked) == [Blocked(counts, CAPTAIN)]

    def test_two_challenges_at_once_give_one_challenge_and_a_polite_answer(self):
        match = declared(Act(Deed.TAX))
        match.play(1, Challenge())
        with pytest.raises(Refusal, match="Someone else challenged just before you"):
            match.play(2, Challenge())
        assert len(told(match, None, Challenged)) == 1


class TestChallenges:
    def test_a_true_claim_costs_the_challenger_a_card_and_goes_ahead(self):
        match = declared(Act(Deed.TAX))
        match.play(2, Challenge())
        match.play(2, Lose(DUKE))
        assert (match.state.coins[0], match.state.view(None).influence) == (6, (2, 2, 1))

    def test_a_shown_card_is_shuffled_in_and_another_drawn(self):
        hands = set()
        for seed in range(30):
            match = declared(Act(Deed.TAX), seed=str(seed))
            match.play(2, Challenge())
            hands.add(tuple(match.state.hands[0]))
        assert hands == {(ASSASSIN, card) for card in Card if card is not Card.INQUISITOR}

    def test_a_bluffed_assassination_fails_and_its_coins_come_back(self):
        match = declared(ASSASSINATE, [DUKE, DUKE], [CAPTAIN, CAPTAIN])
        match.play(1, Challenge())
        match.play(0, Lose(DUKE))
        assert (match.state.coins, match.state.view(None).influence) == ([3, 3], (1, 2))
        assert is_turn_of(1, match)

    def test_a_target_who_challenges_wrongly_may_block_or_lose_both_cards(self):
        match = declared(ASSASSINATE)
        match.play(1, Challenge())
        match.play(1, Lose(CAPTAIN))
        assert match.prompt(1).moves == match.prompt(2).moves == (Block(CONTESSA), Allow())
        all_allow(match)
        assert match.state.turns.out == [1]

    @pytest.mark.parametrize(("act", "coins"), [(STEAL, [5, 1, 3]), (ASSASSINATE, [0, 3, 3])])
    def test_only_a_steal_does_more_to_a_target_who_is_out(self, act, coins):
        match = declared(act, [CAPTAIN, ASSASSIN], [DUKE], [DUKE])
        match.play(1, Challenge())
        assert match.state.coins == coins
        assert is_turn_of(2, match)


class TestBlocks:
    def test_one_that_stands_ends_the_turn_and_the_assassins_coins_stay_spent(self):
        match = blocked(ASSASSINATE, 1, CONTESSA)
        assert match.awaited() == [0]
        match.play(0, Allow())
        assert (match.state.coins[0], match.state.view(None).influence) == (0, (2, 2, 2))
        assert is_turn_of(1, match)

    def test_a_true_one_costs_its_challenger_a_card_and_stands(self):
        match = blocked(Act(Deed.FOREIGN_AID), 2, DUKE)
        match.play(0, Challenge())
        match.play(0, Lose(DUKE))
        assert match.state.coins == [3, 3, 3]
        assert is_turn_of(1, match)

    def test_a_target_caught_without_the_contessa_loses_both_cards(self):
        match = blocked(ASSASSINATE, 1, CONTESSA, [ASSASSIN], [DUKE, DUKE])
        match.play(0, Challenge())
        match.play(1, Lose(DUKE))
        assert match.outcome.winners == (0,)

    def test_a_bluffed_block_of_a_steal_costs_a_card_and_the_coins(self):
        match = blocked(STEAL, 1, AMBASSADOR)
        match.play(0, Challenge())
        match.play(1, Lose(CONTESSA))
        assert (match.state.coins, match.state.hands[1]) == ([5, 1, 3], [CAPTAIN])
        assert is_turn_of(1, match)

    def test_the_target_may_still_block_when_a_bystanders_falls(self):
        match = blocked(STEAL, 2, CAPTAIN)
        match.play(0, Challenge())
        match.play(2, Lose(DUKE))
        assert match.awaited() == [1]
        match.play(1, Block(CAPTAIN))
        match.play(0, Allow())
        assert match.state.coins == [3, 3, 3]

    def test_published_rules_let_only_the_target_block_and_anyone_challenge_it(self):
        with pytest.raises(Refusal, match="Only the target"):
            blocked(STEAL, 2, CAPTAIN, rules="published")
        assert blocked(STEAL, 1, CAPTAIN, rules="published").awaited() == [0, 2]
        assert blocked(Act(Deed.FOREIGN_AID), 2, DUKE, rules="published").awaited() == [0, 1]


class TestTimeouts:
    def test_a_turn_takes_income_after_a_minute(self):
        match = table()
        assert match.main_timer.length == 60
        time_out(match)
        assert match.state.coins == [4, 3, 3]

    def test_a_forced_coup_hits_a_random_player_who_loses_a_random_card(self):
        lost = set()
        for seed in range(25):
            match = table(coins=[10, 0, 0], seed=str(seed))
            time_out(match)
            time_out(match)
            lost.update(chain(*match.state.lost))
        assert lost == {CAPTAIN, CONTESSA, AMBASSADOR, DUKE}

    def test_a_window_allows_and_a_swap_keeps_the_old_cards(self):
        match = declared(Act(Deed.SWAP))
        assert match.main_timer.length == 20
        time_out(match)
        assert match.prompt(0).of(Keep)
        time_out(match)
        assert match.state.hands[0] == [DUKE, ASSASSIN]
        assert is_turn_of(1, match)
