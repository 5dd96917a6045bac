from collections import Counter

import pytest

from engine.games.nobles import GAME
from engine.games.nobles.pieces import (
    Accuse,
    Accused,
    Challenge,
    Challenged,
    Claim,
    Confess,
    EndTurn,
    Expose,
    Exposed,
    Faction,
    HuntFailed,
    Look,
    Ready,
    Redraw,
    Saw,
    Shown,
    Stage,
    Swap,
    Swapped,
)
from engine.moves import Refusal
from tests.engine.games.nobles.positions import (
    ASSASSIN,
    BISHOP,
    GENERAL,
    HERALD,
    IMPERSONATOR,
    INQUISITOR,
    INVESTIGATOR,
    KING,
    PRINCE,
    PROTECTOR,
    QUEEN,
    THIEF,
    claim,
    idle,
    table,
)
from tests.engine.tables import arrange, deal, time_out, told

HUNTERS, GUILD, ANARCHISTS, MERCHANTS = Faction
SWORN = (HUNTERS, GUILD, MERCHANTS)


class TestTheDeal:
    @pytest.mark.parametrize(
        ("factions", "copies"),
        [(False, [1, 2, 2, 2, 2, 1, 2, 2]), (True, [1, 2, 2, 2, 2, 1, 2, 2, 1, 1, 2, 1])],
    )
    def test_uses_fourteen_cards_or_nineteen(self, factions, copies):
        state = deal(GAME, 4, factions=factions).state
        assert [n for _, n in sorted(Counter(state.deck + state.cards).items())] == copies
        assert (len(state.cards), state.points) == (4, [0, 0, 0, 0])

    def test_lies_face_up_until_all_are_ready(self):
        match = deal(GAME, 3)
        for seat in match.seats:
            assert match.state.view(None).face_up == tuple(match.state.cards)
            match.play(seat, Ready())
        assert match.state.view(0).face_up == ()

    def test_gives_each_a_faction_that_only_they_see_and_that_never_moves(self):
        match = table(sworn=SWORN)
        match.play(0, Look())
        match.play(0, Swap(1))
        assert [match.state.view(viewer).faction for viewer in (0, 1, 2, None)] == [*SWORN, None]
        assert match.state.role(1) == "guild-of-shadows"


class TestATurn:
    def test_a_look_is_for_the_looker_until_their_turn_ends(self):
        match = table()
        match.play(0, Look())
        assert (told(match, 0, Saw), told(match, 1, Saw)) == ([Saw(0, KING, 0)], [])
        match.play(0, EndTurn())
        assert not told(match, 0, Saw)

    def test_a_redraw_buries_the_card_and_shows_the_top_one(self):
        match = table()
        match.play(0, Redraw())
        assert (match.state.deck[0], told(match, 0, Saw)) == (KING, [Saw(0, PROTECTOR, 0)])

    def test_a_swap_is_open_blind_and_gone_after_the_next_turn(self):
        match = table()
        match.play(0, Look())
        match.play(0, Swap(2))
        assert match.state.cards == [THIEF, QUEEN, KING]
        assert (told(match, None, Swapped), told(match, 0, Shown)) == ([Swapped(0, 2)], [])
        assert not told(idle(match), None, Swapped)

    @pytest.mark.parametrize(
        ("seat", "move", "reason"),
        [
            (0, Swap(1), "First claim, look or redraw"),
            (1, Look(), "not your turn"),
            (0, Claim(THIEF), "aimed at another player"),
            (0, Claim(ASSASSIN, 1), "Name the card"),
            (0, Claim(HERALD, 1), "no Herald in this game"),
            (0, Accuse((GUILD, GUILD)), "Only a claim"),
        ],
    )
    def test_refuses_with_the_reason(self, seat, move, reason):
        with pytest.raises(Refusal, match=reason):
            table().play(seat, move)

    def test_timeouts_look_and_neither_swap_nor_challenge(self):
        match = table()
        assert match.main_timer.length == 60
        time_out(match)
        assert told(match, 0, Saw) == [Saw(0, KING, 0)]
        time_out(match)
        match.play(1, Claim(KING))
        assert match.main_timer.length == 15
        time_out(match)
        assert (match.state.cards, match.state.points) == ([KING, QUEEN, THIEF], [0, 3, 0])


class TestChallenges:
    def test_a_true_claim_is_shown_costs_the_challenger_and_goes_ahead(self):
        match = claim(table(), KING, challengers=[1])
        assert match.state.points == [3, -1, 0]
        assert [event.noble for event in told(match, None, Challenged)] == [KING]

    def test_a_false_claim_pays_the_challenger_and_ends_the_turn_with_no_swap(self):
        match = claim(table(), QUEEN, challengers=[2])
        assert (match.state.points, match.awaited()) == ([0, 0, 1], [1])

    def test_the_window_waits_for_everyone(self):
        match = table()
        match.play(0, Claim(QUEEN))
        match.play(1, Challenge())
        assert (match.awaited(), told(match, None, Challenged)) == ([2], [])

    def test_one_of_several_challengers_is_drawn_by_lot(self):
        matches = (claim(table(seed=str(n)), QUEEN, challengers=[1, 2]) for n in range(12))
        assert {tuple(match.state.points) for match in matches} == {(0, 1, 0), (0, 0, 1)}

    def test_a_challenger_who_loses_the_lot_is_told_so_and_finds_it_in_history(self):
        match = claim(table(), QUEEN, challengers=[1, 2])
        for seat in match.seats:
            chapters = GAME.screens.history(match.scene(seat, "abc"))
            is_told = any("drawn by lot" in line for each in chapters for line in each.lines)
            assert is_told == (seat != 0 and match.state.points[seat] == 0)

    @pytest.mark.parametrize(("before", "after"), [(6, 3), (5, 2), (0, 0), (-4, -4)])
    def test_a_wrong_one_can_cost_half_of_any_points(self, before, after):
        match = arrange(table(wrong_challenge="half"), points=[0, before, 0])
        assert claim(match, KING, challengers=[1]).state.points[1] == after

    def test_a_wrong_one_can_cost_one_turn(self):
        match = claim(table(wrong_challenge="turn"), KING, challengers=[1])
        match.play(0, EndTurn())
        assert (match.awaited(), match.state.points[1]) == ([2], 0)
        assert idle(match, 2).awaited() == [1]


class TestPowers:
    @pytest.mark.parametrize(("noble", "points"), [(KING, 3), (QUEEN, 2), (PRINCE, 1)])
    def test_royals_score(self, noble, points):
        assert claim(table(), noble).state.points == [points, 0, 0]

    def test_nobody_swaps_with_a_protector_until_their_next_turn(self):
        match = claim(table(), PROTECTOR)
        match.play(0, EndTurn())
        with pytest.raises(Refusal, match="protected"):
            match.play(1, Claim(IMPERSONATOR, 0))
        match.play(1, Look())
        assert match.prompt(1).of(Swap) == [Swap(2)]
        match.play(1, EndTurn())
        assert Claim(IMPERSONATOR, 0) in idle(match, 2).prompt(1).moves

    @pytest.mark.parametrize("villain", [ASSASSIN, THIEF, IMPERSONATOR])
    def test_an_investigator_may_expose_a_villain_once(self, villain):
        match = claim(table(KING, villain, QUEEN), INVESTIGATOR, 1)
        assert (told(match, 0, Shown), told(match, 1, Shown)) == ([Saw(1, villain, 0)], [])
        assert EndTurn() in match.prompt(0).moves
        match.play(0, Expose())
        assert (match.state.points[0], told(match, 2, Shown)) == (1, [Exposed(1, villain, 0)])
        assert Expose() not in match.prompt(0).moves

    def test_an_investigator_may_expose_nobody_else(self):
        with pytest.raises(Refusal, match="only expose a villain"):
            claim(table(), INVESTIGATOR, 1).play(0, Expose())

    def test_a_thief_takes_two_and_a_bluffers_real_card_is_replaced_unseen(self):
        match = claim(table(), THIEF, 1)
        state = match.state
        assert (state.points, state.deck[0], state.cards[0]) == ([2, -2, 0], KING, PROTECTOR)
        assert not told(match, 0, Shown)

    def test_an_impersonator_swaps_and_makes_a_claim_that_can_be_challenged(self):
        match = claim(claim(table(), IMPERSONATOR, 1), QUEEN, challengers=[2])
        assert (match.state.cards, match.state.points) == ([QUEEN, KING, THIEF], [2, 0, -1])
        assert not match.prompt(0).of(Claim)

    def test_the_impersonator_is_claimed_at_most_three_times(self):
        match = table()
        for _ in range(3):
            claim(match, IMPERSONATOR, 1)
        with pytest.raises(Refusal, match="only three times"):
            match.play(0, Claim(IMPERSONATOR, 1))
        assert Claim(KING) in match.prompt(0).moves

    def test_an_assassin_who_is_right_kills_for_two_points(self):
        state = claim(table(), ASSASSIN, 1, QUEEN).state
        assert (state.piles[0], state.points[0], len(state.deck)) == ([QUEEN], 2, 10)
        assert state.cards == [KING, PROTECTOR, THIEF]

    def test_an_assassin_who_is_wrong_is_replaced(self):
        state = claim(table(), ASSASSIN, 1, PRINCE).state
        assert (state.cards, state.deck[0]) == ([PROTECTOR, QUEEN, THIEF], KING)

    def test_an_assassin_cannot_be_killed(self):
        state = claim(table(KING, ASSASSIN, THIEF), ASSASSIN, 1, ASSASSIN).state
        assert (state.cards[1], state.deck[0], state.points[0]) == (PROTECTOR, ASSASSIN, 0)

    def test_a_herald_replaces_the_targets_card(self):
        state = claim(table(sworn=SWORN), HERALD, 1).state
        assert (state.cards[1], state.deck[0]) == (PROTECTOR, QUEEN)

    def test_a_bishop_moves_points_between_others(self):
        with pytest.raises(Refusal, match="third player"):
            claim(table(sworn=SWORN), BISHOP, 1, receiver=0)
        assert claim(table(sworn=SWORN), BISHOP, 1, receiver=2).state.points == [0, -2, 2]

    @pytest.mark.parametrize(
        ("guess", "card", "next_up"), [(QUEEN, QUEEN, 1), (KING, PROTECTOR, 2)]
    )
    def test_an_inquisitors_target_must_know_their_card(self, guess, card, next_up):
        match = claim(table(sworn=SWORN), INQUISITOR, 1)
        match.play(1, Confess(guess))
        assert [event.noble for event in told(match, None, Shown)] == [QUEEN]
        match.play(0, EndTurn())
        assert (match.state.cards[1], match.awaited()) == (card, [next_up])

    def test_the_true_general_of_the_witch_hunters_wins_by_naming_every_faction(self):
        match = claim(table(GENERAL, KING, QUEEN, sworn=SWORN), GENERAL)
        assert told(match, None, Shown) == [Shown(0, GENERAL)]
        with pytest.raises(Refusal, match="Name 2 factions"):
            match.play(0, Accuse((GUILD,)))
        match.play(0, Accuse((GUILD, MERCHANTS)))
        assert match.outcome.winners == (0,)

    @pytest.mark.parametrize(
        ("card", "own", "named"),
        [(GENERAL, HUNTERS, GUILD), (GENERAL, GUILD, MERCHANTS), (PRINCE, HUNTERS, MERCHANTS)],
    )
    def test_any_other_hunt_costs_three_and_tells_nothing(self, card, own, named):
        match = claim(table(card, KING, QUEEN, sworn=(own, GUILD, MERCHANTS)), GENERAL)
        match.play(0, Accuse((GUILD, named)))
        assert (match.state.points[0], match.state.stage) == (-3, Stage.SWAP)
        assert told(match, 1, HuntFailed | Accused) == [HuntFailed(0)]


class TestTheEnd:
    def test_each_full_round_removes_a_card_and_a_tie_shares_the_win(self):
        match = arrange(table(), points=[1, -2, 1])
        assert len(idle(match, 2).state.deck) == 11
        assert len(idle(match).state.deck) == 10
        assert idle(match, 30).outcome.winners == (0, 2)

    def test_without_the_mill_the_game_lasts_thirty_rounds(self):
        match = idle(table(mill=False), 89)
        assert (len(match.state.deck), match.outcome) == (11, None)
        assert idle(match).outcome

    def test_a_kill_that_empties_the_deck_ends_it_at_once(self):
        match = claim(arrange(table(), deck=[PRINCE]), ASSASSIN, 1, QUEEN)
        assert (match.outcome.winners, match.outcome.scores) == ((0,), (2, 0, 0))

    @pytest.mark.parametrize(
        ("faction", "points", "piles", "score"),
        [
            (GUILD, 0, [[KING, THIEF, QUEEN], [], []], 4),
            (GUILD, 0, [[KING], [QUEEN], [PRINCE]], 7),
            (ANARCHISTS, 0, [[KING], [], []], 0),
            (MERCHANTS, 19, [[], [], []], 19),
            (MERCHANTS, 20, [[], [KING], []], 25),
            (MERCHANTS, 20, [[KING, QUEEN], [], []], 15),
            (HUNTERS, 20, [[KING], [], []], 20),
        ],
    )
    def test_factions_score_their_aims(self, faction, points, piles, score):
        match = table(sworn=(faction, HUNTERS, GUILD))
        match = arrange(match, deck=[PRINCE], points=[points, 0, 0], piles=piles)
        assert idle(match, 3).outcome.scores[0] == score

    def test_anarchists_score_when_anyones_kill_empties_the_deck(self):
        match = arrange(table(sworn=(HUNTERS, HUNTERS, ANARCHISTS)), deck=[PRINCE])
        assert claim(match, ASSASSIN, 1, QUEEN).outcome.scores == (2, 0, 6)
