import pytest

from bot.conformance.suite import reloaded
from engine import saving
from engine.games.fourletters import GAME
from engine.games.fourletters.pieces import (
    Options,
    Pass,
    RoundEnded,
    Spell,
    Take,
    Took,
    TurnedUp,
    Word,
)
from engine.inputs import Setup
from engine.match import Match
from engine.moves import Refusal
from engine.rules import Feat
from tests.engine.games.fourletters.positions import drafted, holding, spelling
from tests.engine.tables import arrange, deal, time_out, told


def answer(match, *words):
    """Each seat still in plays its word, or passes for `None`. Gives the verdicts."""
    for seat, word in zip(match.state.turns.remaining, words, strict=True):
        match.play(seat, Spell(word) if word else Pass())
    return told(match, None, RoundEnded)[-1].verdicts


def with_operators(*words):
    return Match.deal(GAME, Setup("seed", 1, Options("operator"), words=words))


class TestTheDraft:
    @pytest.mark.parametrize(
        ("names", "dealer"),
        [(["Maria", "Jo", "Sam"], 1), (["Abc", "x_1999_y", "Sam"], 1), (["Ann", "Bob"], 0)],
    )
    def test_the_name_with_the_fewest_letters_deals_first(self, names, dealer):
        assert GAME.starter(names) == dealer

    def test_picks_start_on_the_dealers_left_and_the_deal_passes_clockwise(self):
        match = drafted(Match.deal(GAME, Setup("seed", 3, Options(), starter=1)))
        assert [event.dealer for event in told(match, None, TurnedUp)] == [1, 2, 0, 1, 2]
        assert [event.seat for event in told(match, None, Took)][:6] == [2, 0, 1, 0, 1, 2]

    @pytest.mark.parametrize("players", [1, 4, 10])
    def test_one_card_too_many_is_turned_up_until_everyone_holds_five(self, players):
        match = drafted(deal(GAME, players))
        assert [len(event.cards) for event in told(match, None, TurnedUp)] == [players + 1] * 5
        assert [len(hand) for hand in match.state.hands] == [5] * players
        assert len(match.state.discards) == 5

    def test_a_slow_player_is_given_a_card_after_thirty_seconds(self):
        match = deal(GAME, 2)
        offer = list(match.state.offer)
        assert match.main_timer.length == 30
        time_out(match)
        assert match.state.hands[1][0] in offer
        assert match.awaited() == [0]

    def test_moves_out_of_place_are_refused_with_the_reason(self):
        match = deal(GAME, 2)
        for seat, move, reason in [
            (0, Take(match.state.offer[0]), "not your turn"),
            (1, Take(match.state.stock[0]), "not on offer"),
            (1, Take(999), "not on offer"),
            (1, Spell("bead"), "once everyone holds five"),
        ]:
            with pytest.raises(Refusal, match=reason):
                match.play(seat, move)


class TestWords:
    @pytest.mark.parametrize(("word", "points"), [("tame", 15), ("bead", 42), ("mast", 15)])
    def test_each_card_used_scores_both_halves_once(self, word, points):
        match = spelling(1)
        answer(match, word)
        assert match.state.scores == [points]

    def test_a_letter_on_two_cards_is_taken_from_the_one_that_scores_more(self):
        (verdict,) = answer(spelling(1), "mole")
        assert verdict.points == 10 + 13 + 14

    def test_a_letter_held_twice_may_be_used_twice(self):
        (verdict,) = answer(spelling(1), "doom")
        assert verdict.points == 14 + 13 + 0 + 10

    @pytest.mark.parametrize("typed", ["BEAD", " Bead\r\n", '"bead"', "“Bead” ", "' bead '"])
    def test_case_spaces_and_quotes_do_not_matter(self, typed):
        (verdict,) = answer(spelling(1), typed)
        assert (verdict.entry, verdict.points) == ("bead", 42)

    @pytest.mark.parametrize(
        ("typed", "reason"),
        [
            ("bed", "has 3 letters"),
            ("beads", "has 5 letters"),
            ("", "letters A to Z"),
            ("be ad", "one word"),
            ("béad", "letters A to Z"),
            ("<@1>", "letters A to Z"),
            ("zeal", "short of the letter Z. Try again with T A M E D L B O S O"),
            ("ball", "short of the letter L"),
        ],
    )
    def test_an_impossible_entry_is_refused_and_costs_nothing(self, typed, reason):
        match = spelling()
        before = saving.snapshot(match)
        with pytest.raises(Refusal, match=reason):
            match.play(0, Spell(typed))
        assert saving.snapshot(match) == before

    def test_an_answer_is_final_and_leaves_the_others_controls_valid(self):
        match = spelling()
        moment = match.progress.moment
        match.play(0, Spell("tame"))
        with pytest.raises(Refusal, match="already answered"):
            match.play(0, Spell("bead"))
        assert (match.progress.moment, match.awaited()) == (moment, [1])

    def test_an_unknown_word_a_pass_and_a_timeout_are_each_a_strike(self):
        match = spelling(4)
        for seat, move in enumerate([Spell("dmlb"), Pass(), Spell("tame")]):
            match.play(seat, move)
        time_out(match)
        assert (match.state.strikes, match.state.scores) == ([1, 1, 0, 1], [0, 0, 15, 0])

    def test_the_best_everyday_word_is_found_for_each_hand(self):
        assert answer(spelling(1), None)[0].best == Word("molt", 42)
        assert answer(spelling(1, "MS LG PN PC RT"), None)[0].best is None

    def test_the_word_clock_loses_five_seconds_a_round_down_to_fifteen(self):
        match, lengths = deal(GAME, 1, rounds=11), []
        while not match.outcome:
            match = holding(match)
            lengths.append(match.main_timer.length)
            answer(match, "tame")
        assert lengths == [60, 55, 50, 45, 40, 35, 30, 25, 20, 15, 15]


class TestDictionaries:
    @pytest.mark.parametrize(("dictionary", "strikes"), [("full", 0), ("everyday", 1)])
    def test_a_rare_word_counts_only_in_the_full_one(self, dictionary, strikes):
        assert answer(spelling(1, dictionary=dictionary), "dolt")[0].strikes == strikes

    def test_the_operators_replaces_it_and_survives_a_restart(self):
        match = reloaded(holding(with_operators("a", "mlod", "tame", "beads", "it's", "café")))
        (verdict,) = answer(match.copy(), "mlod")
        assert (verdict.points, verdict.best) == (37, Word("tame", 15))
        assert answer(match, "bead")[0].strikes == 1

    def test_an_operators_list_with_nothing_usable_is_refused_at_the_deal(self):
        with pytest.raises(Refusal, match="no four-letter words"):
            with_operators("cat", "horse")

    def test_only_an_operators_usable_words_are_saved(self):
        assert with_operators("tame", "horse", "bead", "tame").state.dictionary.packed == "beadtame"
        assert len(saving.snapshot(deal(GAME, 10))) < 1000


class TestTheEnd:
    def test_the_third_strike_puts_a_player_out_of_the_next_draft(self):
        match = arrange(spelling(3), strikes=[0, 2, 0], dealer=0)
        answer(match, "tame", None, "tame")
        assert (match.state.dealer, len(match.state.offer)) == (2, 3)
        assert [len(hand) for hand in drafted(match).state.hands] == [5, 0, 5]
        with pytest.raises(Refusal, match="you are out"):
            match.play(1, Pass())

    def test_the_last_player_in_plays_on(self):
        match = arrange(spelling(), strikes=[2, 0])
        answer(match, None, "tame")
        assert match.awaited() == [1]

    def test_most_points_wins_once_everyone_is_out(self):
        match = arrange(spelling(), strikes=[2, 2], scores=[30, 31])
        answer(match, None, None)
        assert (match.outcome.winners, match.outcome.scores) == ((1,), (30, 31))

    def test_a_tie_after_the_last_round_is_shared(self):
        match = spelling(3, rounds=1)
        answer(match, "bead", "tame", "able")
        assert (match.outcome.winners, match.outcome.feat) == ((0, 2), None)

    def test_a_solo_score_is_a_feat_and_no_win(self):
        match = spelling(1, rounds=1)
        answer(match, "bead")
        assert (match.outcome.winners, match.outcome.feat) == ((), Feat("points-in-1-round", 42))
