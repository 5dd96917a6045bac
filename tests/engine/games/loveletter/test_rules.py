from collections import Counter

import pytest

from engine.games.loveletter import GAME
from engine.games.loveletter.pieces import (
    DECK,
    Card,
    Discarded,
    Play,
    RoundEnded,
    Saw,
    Traded,
    WentOut,
)
from engine.moves import Refusal
from tests.engine.games.loveletter.positions import (
    BARON,
    COUNTESS,
    GUARD,
    HANDMAID,
    KING,
    PRIEST,
    PRINCE,
    PRINCESS,
    position,
)
from tests.engine.tables import NAMES, deal, time_out, told


def round_winners(match):
    return told(match, None, RoundEnded)[-1].winners


class TestTheDeal:
    def test_has_sixteen_cards(self):
        assert [Counter(DECK)[card] for card in Card] == [5, 2, 2, 2, 2, 1, 1, 1, 0, 0]

    @pytest.mark.parametrize(("players", "face_up", "deck"), [(2, 3, 9), (3, 0, 11), (4, 0, 10)])
    def test_sets_cards_aside_and_the_starter_draws(self, players, face_up, deck):
        match = deal(GAME, players)
        view = match.state.view(None)
        assert (len(match.state.unseen), len(view.face_up), view.deck) == (1, face_up, deck)
        assert [len(hand) for hand in match.state.hands] == [
            1 + (seat == view.turn) for seat in match.seats
        ]

    def test_anyone_may_start(self):
        assert {deal(GAME, 3, str(seed)).state.turns.current for seed in range(20)} == {0, 1, 2}

    @pytest.mark.parametrize("players", [1, 5])
    def test_takes_two_to_four(self, players):
        with pytest.raises(Refusal, match="takes 2–4 players"):
            deal(GAME, players)


class TestATurn:
    def test_leaves_the_discard_face_up_and_the_next_player_draws(self):
        match = position([HANDMAID, KING], BARON, deck=[PRIEST, GUARD])
        match.play(0, Play(HANDMAID))
        assert match.state.view(None).discards == ((HANDMAID,), ())
        assert match.state.hands == [[KING], [BARON, PRIEST]]
        assert match.awaited() == [1]

    def test_passes_over_a_player_who_is_out(self):
        match = position([GUARD, KING], BARON, PRIEST)
        match.play(0, Play(GUARD, 1, BARON))
        assert match.awaited() == [2]
        with pytest.raises(Refusal, match="out of this round"):
            match.play(2, Play(PRIEST, 1))

    @pytest.mark.parametrize(
        ("seat", "play", "why"),
        [
            (1, Play(BARON, 0), "not your turn"),
            (0, Play(PRINCE, 1), r"do not hold the \*\*Prince"),
            (0, Play(KING, 0), "someone else"),
            (0, Play(KING), "Choose a player"),
            (0, Play(KING, 9), "cannot do that"),
            (0, Play(GUARD, 1), "Name the card"),
            (0, Play(GUARD, 1, GUARD), "cannot name a Guard"),
        ],
    )
    def test_says_why_a_play_is_refused(self, seat, play, why):
        with pytest.raises(Refusal, match=why):
            position([GUARD, KING], BARON).play(seat, play)

    @pytest.mark.parametrize(
        ("hand", "played"), [([KING, PRIEST], PRIEST), ([PRINCE, COUNTESS], COUNTESS)]
    )
    def test_lasts_a_minute_and_then_the_lower_legal_card_is_played(self, hand, played):
        match = position(hand, BARON, GUARD, protected=[1])
        assert match.main_timer.length == 60
        time_out(match)
        (discarded,) = told(match, None, Discarded)
        assert discarded.play == Play(played, 2 if played is PRIEST else None)


class TestTheCards:
    def test_a_right_guess_puts_a_player_out_and_shows_their_card(self):
        match = position([GUARD, KING], BARON, PRIEST)
        match.play(0, Play(GUARD, 1, BARON))
        assert told(match, None, WentOut) == [WentOut(1, BARON, GUARD)]
        assert match.state.view(None).discards[1] == (BARON,)

    def test_a_wrong_guess_does_nothing(self):
        match = position([GUARD, KING], BARON, PRIEST)
        match.play(0, Play(GUARD, 1, PRIEST))
        assert match.state.turns.out == []

    def test_a_priest_shows_a_card_to_its_player_alone(self):
        match = position([PRIEST, KING], BARON, GUARD)
        match.play(0, Play(PRIEST, 1))
        seen = [told(match, viewer, Saw) for viewer in (0, 1, 2, None)]
        assert seen == [[Saw(0, 1, BARON)], [], [], []]

    @pytest.mark.parametrize(("theirs", "out"), [(PRIEST, [1]), (KING, [0]), (PRINCE, [])])
    def test_a_baron_compares_privately_and_the_lower_is_out(self, theirs, out):
        match = position([BARON, PRINCE], theirs, GUARD)
        match.play(0, Play(BARON, 1))
        assert match.state.turns.out == out
        seen = [told(match, viewer, Saw) for viewer in (0, 1, 2)]
        assert seen == [[Saw(0, 1, theirs)], [Saw(1, 0, PRINCE)], []]

    def test_last_turns_handmaid_is_neither_offered_nor_allowed(self):
        match = position([HANDMAID, KING], PRINCE, BARON)
        match.play(0, Play(HANDMAID))
        assert {play.target for play in match.prompt(1).moves} == {1, 2}
        with pytest.raises(Refusal, match="protected by the Handmaid"):
            match.play(1, Play(PRINCE, 0))

    def test_a_handmaid_lasts_until_her_players_next_turn_begins(self):
        match = position([HANDMAID, KING], PRIEST)
        match.play(0, Play(HANDMAID))
        match.play(1, Play(PRIEST))
        assert match.state.protected == []

    @pytest.mark.parametrize("card", [GUARD, PRIEST, BARON, KING])
    def test_with_everyone_else_protected_an_aimed_card_does_nothing(self, card):
        match = position([card, HANDMAID], PRINCESS, protected=[1])
        assert [play for play in match.prompt(0).moves if play.card is card] == [Play(card)]
        match.play(0, Play(card))
        assert match.state.hands == [[HANDMAID], [PRINCESS, GUARD]]
        assert not told(match, 0, Saw)

    def test_with_everyone_else_protected_a_prince_targets_its_player(self):
        match = position([PRINCE, KING], BARON, protected=[1], deck=[PRIEST, GUARD, GUARD])
        assert match.prompt(0).moves == [Play(PRINCE, 0), Play(KING)]
        match.play(0, Play(PRINCE, 0))
        assert (match.state.hands[0], match.state.discards[0]) == ([PRIEST], [PRINCE, KING])

    def test_a_card_discarded_by_force_has_no_effect(self):
        match = position([PRINCE, KING], GUARD, HANDMAID, deck=[BARON, GUARD, GUARD])
        match.play(0, Play(PRINCE, 2))
        assert (match.state.hands[2], match.state.protected) == ([BARON], [])

    def test_a_princess_discarded_by_force_is_out_with_no_redraw(self):
        match = position([PRINCE, KING], GUARD, PRINCESS, deck=[BARON, GUARD])
        match.play(0, Play(PRINCE, 2))
        assert match.state.turns.out == [2]
        assert match.state.hands == [[KING], [GUARD, BARON], []]

    def test_a_prince_on_an_empty_deck_gives_the_unseen_card_and_the_round_is_scored(self):
        match = position([PRINCE, KING], GUARD, deck=[], unseen=[COUNTESS])
        match.play(0, Play(PRINCE, 1))
        assert told(match, None, RoundEnded) == [RoundEnded(1, (1,), ((0, KING), (1, COUNTESS)))]

    def test_a_king_trades_cards_privately(self):
        match = position([KING, PRIEST], BARON, PRINCESS)
        match.play(0, Play(KING, 2))
        assert (match.state.hands[0], match.state.hands[2]) == ([PRINCESS], [PRIEST])
        assert [len(told(match, seat, Traded)) for seat in match.seats] == [1, 0, 1]

    @pytest.mark.parametrize("royal", [KING, PRINCE])
    def test_the_countess_must_go_when_held_with_a_king_or_prince(self, royal):
        match = position([COUNTESS, royal], BARON)
        assert match.prompt(0).moves == [Play(COUNTESS)]
        with pytest.raises(Refusal, match="so she must go"):
            match.play(0, Play(royal, 1))

    def test_a_countess_discarded_by_choice_looks_the_same_until_the_recap(self):
        forced, chosen = (position([COUNTESS, c], BARON, goal=1) for c in (KING, PRIEST))
        for match in (forced, chosen):
            match.play(0, Play(COUNTESS))
        assert forced.scene(1, NAMES) == chosen.scene(1, NAMES)
        for match, bluffed in ((forced, False), (chosen, True)):
            match.play(1, Play(BARON, 0))
            assert ("A bluff" in str(GAME.screens.recap(match.story(NAMES)))) is bluffed

    def test_playing_the_princess_is_out_and_shows_the_other_card(self):
        match = position([PRINCESS, KING], BARON, GUARD)
        match.play(0, Play(PRINCESS))
        assert match.state.turns.out == [0]
        assert match.state.discards[0] == [PRINCESS, KING]


class TestWinning:
    def test_the_last_player_in_takes_a_token_and_starts_the_next_round(self):
        match = position([BARON, GUARD], KING)
        match.play(0, Play(BARON, 1))
        view = match.state.view(None)
        assert (view.tokens, view.round, view.turn, view.out) == ((0, 1), 2, 1, ())
        assert view.discards == ((), ())

    def test_whoever_draws_the_last_card_still_plays_and_then_the_highest_wins(self):
        match = position([HANDMAID, PRINCE], KING, deck=[GUARD])
        match.play(0, Play(HANDMAID))
        assert match.state.round == 1
        match.play(1, Play(GUARD))
        assert round_winners(match) == (1,)

    @pytest.mark.parametrize(
        ("discards", "tokens"), [([BARON], [1, 0]), ([PRINCE], [0, 1]), ([BARON, GUARD], [1, 1])]
    )
    def test_equal_cards_go_to_the_higher_discards_and_then_to_both(self, discards, tokens):
        match = position([HANDMAID, PRIEST], PRIEST, deck=[], discards=[[], discards])
        match.play(0, Play(HANDMAID))
        assert match.state.tokens == tokens

    @pytest.mark.parametrize(
        ("players", "tokens", "goal"), [(2, "auto", 7), (3, "auto", 5), (4, "auto", 4), (4, 1, 1)]
    )
    def test_the_goal_follows_the_seats_or_the_house_rule(self, players, tokens, goal):
        assert deal(GAME, players, tokens=tokens).state.goal == goal

    @pytest.mark.parametrize(("tokens", "winners"), [([6, 5], (0,)), ([6, 6], (0, 1))])
    def test_those_who_reach_the_goal_together_share_the_game(self, tokens, winners):
        discards = [[], [HANDMAID]]
        match = position([HANDMAID, PRIEST], PRIEST, deck=[], discards=discards, tokens=tokens)
        match.play(0, Play(HANDMAID))
        assert match.outcome.winners == winners
