from collections import Counter

import pytest

from engine.games.uno import GAME
from engine.games.uno import pieces as p
from engine.games.uno.deck import DECK, DRAW_TWO, REVERSE, SKIP, WILDS, Colour, name_of, rank_of
from tests.engine.games.uno.positions import FILLER, cards, counts, play, table, turn
from tests.engine.tables import arrange, deal, refused, time_out, told

FOUR = play("Wild Draw 4", "blue")


class TestDeal:
    def dealt_with(self, rank, **options):
        deals = (deal(GAME, 4, seed=str(seed), **options) for seed in range(200))
        return next(match for match in deals if rank_of(match.state.discards[0]) == rank)

    def test_the_deck_has_108_cards(self):
        names = Counter(map(name_of, DECK))
        assert len(DECK) == 108
        assert [names[n] for n in ("Red 0", "Blue 9", "Green Skip", "Wild", "Wild Draw 4")] == [
            1,
            2,
            2,
            4,
            4,
        ]

    def test_seven_each_and_one_turned_up(self):
        match = self.dealt_with(3)
        assert (counts(match), len(match.state.deck)) == ([7] * 4, 79)
        assert turn(match) == match.state.starter
        assert match.main_timer.length == 45

    def test_a_first_skip_hits_the_first_player(self):
        match = self.dealt_with(SKIP)
        assert turn(match) == (match.state.starter + 1) % 4

    @pytest.mark.parametrize("stacking", [False, True])
    def test_a_first_draw_two_hits_the_first_player(self, stacking):
        match = self.dealt_with(DRAW_TWO, stacking=stacking)
        assert counts(match)[match.state.starter] == 9
        assert turn(match) == (match.state.starter + 1) % 4

    def test_a_first_reverse_turns_the_direction(self):
        match = self.dealt_with(REVERSE)
        assert (turn(match), match.state.turns.direction) == (match.state.starter, -1)

    def test_a_wild_is_never_first_and_anyone_may_start(self):
        states = [deal(GAME, 3, seed=str(seed)).state for seed in range(150)]
        assert not WILDS & {state.discards[0] for state in states}
        assert {state.starter for state in states} == {0, 1, 2}


class TestTurn:
    def test_a_card_must_share_colour_or_rank_or_be_wild(self):
        match = table("Red 9, Blue 5, Blue 6, Wild", FILLER)
        wilds = {play("Wild", str(colour)) for colour in Colour}
        assert set(match.prompt(0).moves) == {play("Red 9"), play("Blue 5"), *wilds}
        refused(match, 0, play("Blue 6"), "does not go on Red 5")
        refused(match, 0, play("Red 1"), "do not hold")
        refused(match, 1, play("Green 1"), "not your turn")

    def test_a_player_who_can_play_must(self):
        refused(table("Red 9, Blue 1, Blue 2", FILLER), 0, p.Draw(), "must play")

    def test_a_drawn_card_that_does_not_fit_ends_the_turn(self):
        match = table("Blue 1, Blue 2", FILLER, deck="Yellow 9")
        match.play(0, p.Draw())
        assert (counts(match), turn(match)) == ([3, 3], 1)
        assert told(match, 0, p.Got)[-1].cards == tuple(cards("Yellow 9"))
        assert p.Got(0, tuple(cards("Yellow 9"))) not in told(match, 1, p.Got)

    def test_a_drawn_card_that_fits_is_played(self):
        match = table("Blue 1, Blue 2", FILLER, deck="Yellow 5")
        match.play(0, p.Draw())
        assert (counts(match), turn(match), match.state.colour) == ([2, 3], 1, Colour.YELLOW)

    def test_a_drawn_wild_waits_for_its_colour(self):
        match = table("Blue 1, Blue 2", FILLER, deck="Wild")
        match.play(0, p.Draw())
        refused(match, 0, p.Keep(), "all that you can play")
        match.play(0, play("Wild", "blue"))
        assert (turn(match), match.state.colour) == (1, Colour.BLUE)

    def test_card_and_colour_are_one_move(self):
        match = table("Wild, Red 1, Red 2", "Green 1, Red 3, Blue 4")
        refused(match, 0, play("Wild"), "Name a colour")
        refused(match, 0, play("Red 1", "blue"), "Only a wild")
        match.play(0, play("Wild", "green"))
        assert match.prompt(1).moves == [play("Green 1")]

    @pytest.mark.parametrize(
        ("card", "players", "next_up", "second_hand"),
        [
            ("Red 1", 4, 1, 3),
            ("Red Skip", 4, 2, 3),
            ("Red Reverse", 4, 3, 3),
            ("Red Reverse", 2, 0, 3),
            ("Red Draw 2", 4, 2, 5),
        ],
    )
    def test_what_each_card_does(self, card, players, next_up, second_hand):
        match = table(f"{card}, Blue 1, Blue 2", *[FILLER] * (players - 1))
        match.play(0, play(card))
        assert (turn(match), counts(match)[1]) == (next_up, second_hand)

    def test_an_empty_deck_is_refilled_from_below_the_top_card(self):
        match = table("Red Draw 2, Blue 1, Blue 2", FILLER, top="Blue 7, Blue 8, Red 5")
        match = arrange(match, deck=cards("Yellow 1"))
        match.play(0, play("Red Draw 2"))
        assert match.state.discards == cards("Red Draw 2")
        assert (counts(match)[1], len(match.state.deck)) == (5, 2)
        assert cards("Yellow 1")[0] in match.state.hands[1]

    def test_with_too_few_left_a_player_draws_what_there_is(self):
        match = arrange(table("Red Draw 2, Blue 1, Blue 2", FILLER), deck=[])
        match.play(0, play("Red Draw 2"))
        match.play(0, p.Draw())
        assert (counts(match), turn(match)) == ([2, 4], 1)


class TestDrawFour:
    def laid(self, others, **options):
        match = table(f"Wild Draw 4, {others}", FILLER, FILLER, **options)
        match.play(0, FOUR)
        return match

    def test_only_the_next_player_may_challenge_for_twenty_seconds(self):
        match = self.laid("Blue 1, Blue 2")
        assert (match.awaited(), match.main_timer.length) == ([1], 20)
        assert match.prompt(1).of(p.Play) == []
        refused(match, 2, p.Challenge(), "not your turn")
        refused(match, 1, p.Draw(), "You face 4 cards")

    @pytest.mark.parametrize("answer", [time_out, lambda match: match.play(1, p.Accept())])
    def test_accepted_it_costs_four_and_the_turn_even_as_a_bluff(self, answer):
        match = self.laid("Red 1, Blue 2")
        answer(match)
        assert (counts(match), turn(match), match.state.colour) == ([2, 7, 3], 2, Colour.BLUE)
        assert not told(match, 1, p.Bluffed | p.Saw)

    @pytest.mark.parametrize("others", ["Red 1, Blue 2", "Blue 5, Blue 2"])
    def test_a_bluffer_draws_four_and_the_challenger_plays_on(self, others):
        match = self.laid(others)
        match.play(1, p.Challenge())
        assert (counts(match), turn(match), match.state.colour) == ([6, 3, 3], 1, Colour.BLUE)

    @pytest.mark.parametrize("others", ["Blue 1, Blue 2", "Wild, Wild Draw 4"])
    def test_a_wrong_challenger_draws_six_and_misses_the_turn(self, others):
        match = self.laid(others)
        match.play(1, p.Challenge())
        assert (counts(match), turn(match)) == ([2, 9, 3], 2)

    def test_the_challenger_alone_sees_the_hand_as_it_was(self):
        match = self.laid("Blue 1", deck="Red 1, Red 2, Red 3, Red 4")
        match.play(2, p.Catch())
        match.play(1, p.Challenge())
        assert told(match, 1, p.Saw) == [p.Saw(1, 0, tuple(cards("Blue 1")))]
        assert not told(match, 2, p.Saw) and not told(match, None, p.Saw)
        assert counts(match) == [5, 9, 3]

    def test_the_colour_that_a_wild_named_counts_as_a_match(self):
        match = table("Wild, Red 1, Red 2", "Wild Draw 4, Green 1, Blue 2")
        match.play(0, play("Wild", "green"))
        match.play(1, FOUR)
        match.play(0, p.Challenge())
        assert counts(match) == [2, 6]


class TestCallingUno:
    def on_two(self, **options):
        return table("Red 1, Blue 2", "Red 7, Green 2, Green 3", FILLER, **options)

    def silent(self, **options):
        match = self.on_two(**options)
        match.play(0, play("Red 1"))
        return match

    def test_a_call_before_the_next_to_last_card_is_safe(self):
        match = self.on_two()
        match.play(0, p.Call())
        refused(match, 0, p.Call(), "already")
        match.play(0, play("Red 1"))
        refused(match, 2, p.Catch(), "nobody to catch")

    def test_a_call_with_more_cards_is_refused(self):
        refused(table("Red 1, Red 2, Red 3", FILLER), 0, p.Call(), "next-to-last")

    def test_a_late_call_is_safe(self):
        match = self.silent()
        refused(match, 0, p.Catch(), "Call Uno")
        match.play(0, p.Call())
        refused(match, 1, p.Catch(), "nobody to catch")

    @pytest.mark.parametrize("catcher", [1, 2])
    def test_anyone_may_catch_once_for_four_cards(self, catcher):
        match = self.silent()
        match.play(catcher, p.Catch())
        refused(match, 3 - catcher, p.Catch(), "nobody to catch")
        assert (counts(match), turn(match)) == ([5, 3, 3], 1)

    def test_the_next_move_ends_the_chance(self):
        match = self.silent()
        match.play(1, play("Red 7"))
        refused(match, 2, p.Catch(), "nobody to catch")

    def test_the_next_players_own_call_does_not_end_it(self):
        match = table("Red 1, Blue 2", "Red 7, Green 2")
        match.play(0, play("Red 1"))
        match.play(1, p.Call())
        match.play(1, p.Catch())
        assert counts(match) == [5, 2]

    @pytest.mark.parametrize(("seat", "move"), [(0, p.Call()), (2, p.Catch())])
    def test_neither_outdates_the_turns_controls_or_clock(self, seat, move):
        match = self.silent()
        before = match.progress.moment, match.main_timer
        match.play(seat, move, at=10)
        assert (match.progress.moment, match.main_timer) == before

    def test_drawing_cancels_a_call(self):
        match = arrange(table("Blue 2", FILLER, deck="Red 9"), called=[0])
        match.play(0, p.Draw())
        assert match.prompt(0).moves == [play("Red 9"), p.Call()]
        match.play(0, play("Red 9"))
        match.play(1, p.Catch())
        assert counts(match) == [5, 3]

    @pytest.mark.parametrize("card", [play("Red 1"), FOUR])
    def test_every_computer_player_waits_three_seconds(self, card):
        match = table(f"{name_of(card.card)}, Blue 2", FILLER, FILLER)
        match.play(0, card)
        assert [match.prompt(seat).pause[0] for seat in match.seats] == [3, 3, 3]
        assert match.awaited() == [1]


class TestTimeout:
    def test_plays_an_honest_card(self):
        for moves_so_far in range(12):
            match = table("Wild Draw 4, Red 1, Blue 2", FILLER)
            match.progress.steps = moves_so_far
            time_out(match)
            assert match.state.discards[-1:] == cards("Red 1")

    def test_draws_when_nothing_fits(self):
        match = table("Blue 1, Blue 2", FILLER, deck="Yellow 9")
        time_out(match)
        assert (counts(match), turn(match)) == ([3, 3], 1)

    @pytest.mark.parametrize(
        ("hand", "deck"), [("Wild, Blue 1, Blue 2", ""), ("Blue 1, Blue 2", "Wild")]
    )
    def test_while_a_wilds_colour_is_being_picked_leaves_a_colour_in_force(self, hand, deck):
        match = table(hand, FILLER, deck=deck)
        time_out(match)
        assert (match.state.discards[-1:], turn(match)) == (cards("Wild"), 1)
        assert match.state.colour is told(match, None, p.Laid)[-1].colour in Colour


class TestWinning:
    def test_the_first_to_go_out_wins(self):
        match = table("Red 1", FILLER)
        match.play(0, play("Red 1"))
        assert match.outcome.winners == (0,)

    @pytest.mark.parametrize("stacking", [False, True])
    @pytest.mark.parametrize(("card", "held"), [(play("Red Draw 2"), 5), (FOUR, 7)])
    def test_a_last_draw_card_is_drawn_with_nothing_left_pending(self, card, held, stacking):
        match = table(name_of(card.card), "Blue Draw 2, Wild Draw 4, Green 1", stacking=stacking)
        match.play(0, card)
        assert (match.outcome.winners, counts(match)) == ((0,), [0, held])
        assert (match.state.owed, match.state.draw_four, match.awaited()) == (0, None, [])

    def test_points_score_the_other_hands_and_deal_again(self):
        match = table("Red Draw 2", "Blue 9, Wild", "Green Skip", deck="Red 0, Red 3", points=200)
        match.play(0, play("Red Draw 2"))
        assert (match.state.scores, match.outcome) == ([9 + 50 + 20 + 3, 0, 0], None)
        assert (match.state.round, match.state.starter) == (2, 1)

    @pytest.mark.parametrize("goal", [200, 500])
    def test_reaching_the_points_wins(self, goal):
        match = arrange(table("Red 1", FILLER, points=goal), scores=[goal - 6, 40])
        match.play(0, play("Red 1"))
        assert (match.outcome.winners, match.outcome.scores) == ((0,), (goal, 40))


class TestPublishedRules:
    def drawn(self, card):
        match = table("Red 1, Blue 1, Blue 2", FILLER, deck=card, rules="published")
        match.play(0, p.Draw())
        return match

    def test_a_player_may_draw_by_choice_and_keep_the_card(self):
        match = self.drawn("Red 9")
        assert match.prompt(0).moves == [play("Red 9"), p.Keep()]
        refused(match, 0, play("Red 1"), "play or keep")
        match.play(0, p.Keep())
        assert (counts(match), turn(match)) == ([4, 3], 1)

    def test_the_table_cannot_tell_whether_the_drawn_card_fits(self):
        fits, misfits = self.drawn("Red 9"), self.drawn("Blue 9")
        assert fits.scene(1, "AB") == misfits.scene(1, "AB")
        assert fits.progress == misfits.progress

    def test_a_timeout_keeps_a_drawn_draw_four_that_would_be_a_bluff(self):
        match = self.drawn("Wild Draw 4")
        time_out(match)
        assert (counts(match), turn(match)) == ([4, 3], 1)

    def test_being_caught_costs_two(self):
        match = table("Red 1, Blue 2", FILLER, rules="published")
        match.play(0, play("Red 1"))
        match.play(1, p.Catch())
        assert counts(match) == [3, 3]

    @pytest.mark.parametrize(("other", "after"), [("Blue 5", [2, 9]), ("Red 1", [6, 3])])
    def test_only_a_colour_match_makes_a_bluff(self, other, after):
        match = table(f"Wild Draw 4, {other}, Blue 2", FILLER, rules="published")
        match.play(0, FOUR)
        match.play(1, p.Challenge())
        assert counts(match) == after


class TestStacking:
    def test_a_draw_two_passes_the_sum_on(self):
        hands = "Red Draw 2, Blue 1, Blue 2", "Blue Draw 2, Wild Draw 4, Red 1", FILLER
        match = table(*hands, stacking=True)
        match.play(0, play("Red Draw 2"))
        assert match.prompt(1).moves == [play("Blue Draw 2"), p.Accept()]
        match.play(1, play("Blue Draw 2"))
        assert match.prompt(2).moves == [p.Accept()], "asked, though they hold none"
        match.play(2, p.Accept())
        assert (counts(match), turn(match)) == ([2, 2, 7], 0)

    @pytest.mark.parametrize(
        ("other", "after", "next_up"), [("Blue 9", [2, 10, 3], 2), ("Red 9", [2, 2, 13], 0)]
    )
    def test_a_challenge_is_of_the_last_draw_four_for_the_whole_sum(self, other, after, next_up):
        hands = "Wild Draw 4, Red 1, Red 2", f"Wild Draw 4, {other}, Green Draw 2", FILLER
        match = table(*hands, stacking=True)
        match.play(0, FOUR)
        refused(match, 1, play("Green Draw 2"), "You face 4")
        match.play(1, FOUR)
        match.play(2, p.Challenge())
        assert (counts(match), turn(match)) == (after, next_up)

    def test_a_timeout_accepts_a_draw_four_that_could_be_stacked(self):
        match = table("Wild Draw 4, Red 1, Red 2", "Wild Draw 4, Red 3", stacking=True)
        match.play(0, FOUR)
        time_out(match)
        assert counts(match) == [2, 6]
