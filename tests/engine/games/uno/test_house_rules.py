import pytest

from bot.conformance.suite import choices_of, screen_of
from engine.games.uno import GAME
from engine.games.uno import pieces as p
from engine.games.uno.beliefs import Beliefs
from engine.games.uno.computer import easy, smart
from engine.moves import Need
from engine.standing_orders import ordered_move
from tests.engine.games.uno.positions import FILLER, cards, counts, play, table, turn
from tests.engine.tables import NAMES, arrange, choices, refused, time_out, told

BLUES, YELLOWS = "Blue 1, Blue 2", "Yellow 1, Yellow 2, Yellow 3, Yellow 4"


def holds(match, *hands):
    return [sorted(hand) for hand in match.state.hands] == [sorted(cards(h)) for h in hands]


def buttons(match, seat):
    return {c.label: c.action for c in choices_of(screen_of(match, seat)) if not c.draft}


class TestDrawingUntilPlayable:
    def drawn(self, deck, **options):
        match = table(BLUES, FILLER, deck=deck, draw="until playable", **options)
        match.play(0, buttons(match, 0)["Draw until one fits"])
        return match

    def test_one_press_draws_until_a_card_fits_and_plays_it(self):
        match = self.drawn("Yellow 1, Yellow 2, Red 9, Red 8")
        assert holds(match, f"{BLUES}, Yellow 1, Yellow 2", FILLER)
        assert (match.state.discards[-1:], turn(match)) == (cards("Red 9"), 1)

    def test_a_wild_waits_for_its_colour(self):
        match = self.drawn("Yellow 1, Wild")
        assert {move.card for move in match.prompt(0).moves} == {*cards("Wild")}

    def test_the_printed_rules_let_you_keep_it(self):
        match = self.drawn("Yellow 1, Red 9", rules="published")
        assert match.prompt(0).moves == [play("Red 9"), p.Keep()]

    @pytest.mark.parametrize(("under", "top"), [("Red 9", "Red 9"), ("Green 9", "Red 5")])
    def test_it_goes_on_through_the_discards_and_stops_when_they_run_out(self, under, top):
        match = table(BLUES, FILLER, top=f"{under}, Red 5", draw="until playable")
        match = arrange(match, deck=cards("Yellow 1"))
        match.play(0, p.Draw())
        assert (match.state.discards[-1:], match.state.deck, turn(match)) == (cards(top), [], 1)


class TestSevenZero:
    def seven(self):
        match = table(f"Red 7, {FILLER}", YELLOWS, BLUES, seven_zero=True)
        match.play(0, buttons(match, 0)["Red 7"])
        return match

    def test_they_are_plain_cards_by_default(self):
        match = table(f"Red 7, {BLUES}", FILLER)
        match.play(0, play("Red 7"))
        assert holds(match, BLUES, FILLER)

    def test_a_seven_trades_with_the_player_chosen(self):
        match = self.seven()
        assert list(buttons(match, 0).values()) == [p.Trade(1), p.Trade(2)]
        refused(match, 0, p.Trade(0), "another player")
        refused(match, 0, p.Draw(), "whose hand")
        match.play(0, p.Trade(2))
        assert holds(match, BLUES, YELLOWS, FILLER)
        assert turn(match) == 1
        assert "came from **P0**" in GAME.screens.panel(match.scene(2, NAMES)).blocks[1]
        assert not any(isinstance(e, p.ChangedHand) for e in match.scene(1, NAMES).events)

    def test_with_one_rival_there_is_nothing_to_choose(self):
        match = table(f"Red 7, {FILLER}", BLUES, seven_zero=True)
        match.play(0, play("Red 7"))
        assert holds(match, BLUES, FILLER)

    @pytest.mark.parametrize(
        ("direction", "hands"), [(1, (BLUES, FILLER, YELLOWS)), (-1, (YELLOWS, BLUES, FILLER))]
    )
    def test_a_zero_passes_every_hand_the_way_play_is_going(self, direction, hands):
        match = table(f"Red 0, {FILLER}", YELLOWS, BLUES, seven_zero=True)
        match.state.turns.direction = direction
        match.play(0, play("Red 0"))
        assert holds(match, *hands)
        assert turn(match) == direction % 3

    @pytest.mark.parametrize("last", ["Red 7", "Red 0"])
    def test_a_last_card_just_wins(self, last):
        match = table(last, YELLOWS, BLUES, seven_zero=True)
        match.play(0, play(last))
        assert (match.outcome.winners, counts(match)) == ((0,), [0, 4, 2])

    def test_a_new_hand_cancels_a_call_and_nobody_can_be_caught(self):
        match = table("Red 7, Blue 1", FILLER, seven_zero=True)
        match.play(0, p.Call())
        match.play(0, play("Red 7"))
        assert (counts(match), match.state.called, match.state.silent) == ([3, 1], [], None)

    def test_a_timeout_plays_the_seven_and_takes_the_smallest_hand(self):
        match = table(f"Red 7, {FILLER}", YELLOWS, BLUES, seven_zero=True)
        time_out(match)
        assert holds(match, BLUES, YELLOWS, FILLER)

    def test_smart_takes_the_smallest_hand_and_remembers_the_one_it_gave(self):
        match = self.seven()
        assert choices(smart, match, 0) == {p.Trade(2)}
        assert choices(easy, match, 0) == {p.Trade(1), p.Trade(2)}
        match.play(0, p.Trade(2))
        match.play(1, p.Draw())
        match = arrange(match, turns=type(match.state.turns)(3, 0))
        beliefs = Beliefs(match.observation(0))
        odds = [beliefs.holds_any(2, {*cards(c)}) for c in ("Green 1", "Blue 9")]
        assert odds == pytest.approx([1, 0], abs=0.001)

    @pytest.mark.parametrize(
        ("rival", "card"), [("Blue 1", "Red 7"), (f"{YELLOWS}, {BLUES}", "Red 1")]
    )
    def test_smart_plays_a_seven_only_for_a_smaller_hand(self, rival, card):
        match = table(f"Red 7, Red 1, {FILLER}", rival, seven_zero=True)
        assert choices(smart, match, 0) == {play(card)}


class TestJumpingIn:
    def laid(self, card, twin=None, **options):
        hands = f"{card}, {FILLER}", YELLOWS, f"{twin or card}, {BLUES}", FILLER
        match = table(*hands, **{"jump_in": True} | options)
        match.play(0, play(card, "red" if card == "Wild" else None))
        return match

    def test_the_same_card_is_one_press_and_play_goes_on_from_there(self):
        match = self.laid("Red 1")
        assert (match.awaited(), match.prompt(2).need) == ([1], Need.OPTIONAL)
        assert ordered_move(GAME.standing_orders, match.observation(2)) is None
        match.play(2, buttons(match, 2)["Jump in"])
        assert (counts(match), turn(match)) == ([3, 4, 2, 3], 3)
        assert told(match, None, p.JumpedIn) == [p.JumpedIn(2)]

    def test_nothing_else_will_do(self):
        refused(self.laid("Red 1"), 2, play("Blue 1"), "another Red 1")
        refused(self.laid("Wild"), 2, play("Wild", "red"), "on a wild")
        refused(self.laid("Red 1", jump_in=False), 2, play("Red 1"), "not your turn")

    def test_not_halfway_through_a_turn(self):
        refused(self.laid("Red 7", seven_zero=True), 2, play("Red 7"), "halfway")
        match = self.laid("Red 1", rules="published")
        match.play(1, p.Draw())
        refused(match, 2, play("Red 1"), "halfway")

    def test_a_draw_two_adds_to_the_stack_and_moves_it(self):
        match = self.laid("Red Draw 2", stacking=True)
        match.play(2, play("Red Draw 2"))
        match.play(3, p.Accept())
        assert counts(match) == [3, 4, 2, 7]

    def test_a_next_to_last_card_needs_its_call(self):
        match = table(FILLER, YELLOWS, "Red 5, Blue 1", jump_in=True)
        assert match.prompt(2).moves == [play("Red 5"), p.Call()]
        match.play(2, play("Red 5"))
        assert p.Catch() in match.prompt(1).moves

    def test_computers_wait_as_long_whether_or_not_anyone_holds_the_card(self):
        held, not_held = self.laid("Red 1"), self.laid("Red 1", twin="Red 2")
        assert held.prompt(1).pause == not_held.prompt(1).pause == held.prompt(2).pause == (3, 5)

    def test_smart_jumps_in_and_easy_sometimes_misses_it(self):
        match = self.laid("Red 1")
        assert choices(smart, match, 2) == {play("Red 1")}
        assert choices(easy, match, 2) == {play("Red 1"), None}


class TestPairs:
    def test_they_take_an_even_table_of_four_or_more(self):
        options = p.Options(teams="pairs")
        assert [n for n in GAME.seats if not GAME.misfit(n, options)] == [4, 6, 8, 10]

    @pytest.mark.parametrize(("players", "pairs"), [(2, 2), (4, 2), (5, 3), (10, 5)])
    def test_the_lobby_seats_partners_opposite(self, players, pairs):
        positions = GAME.rules.positions(players, p.Options(teams="pairs"))
        assert positions[:pairs] == positions[pairs:]
        assert len(set(positions)) == pairs
        assert not GAME.rules.positions(players, p.Options())

    def test_partners_win_together(self):
        match = table("Red 1", FILLER, BLUES, YELLOWS, teams="pairs")
        match.play(0, play("Red 1"))
        assert match.outcome.winners == (0, 2)
        assert [match.state.side(seat) for seat in match.seats] == ["foxes", "owls"] * 2
        assert GAME.screens.result(match.scene(None, NAMES)) == "🏆 **P0** and **P2** win together!"

    def test_both_score_only_their_rivals_hands(self):
        match = table("Red 1", FILLER, "Wild", YELLOWS, teams="pairs", points=200)
        match.play(0, play("Red 1"))
        assert match.state.scores == [16, 0, 16, 0]

    def test_only_a_rival_can_catch(self):
        match = table("Red 1, Red 2", FILLER, BLUES, YELLOWS, teams="pairs")
        match.play(0, play("Red 1"))
        refused(match, 2, p.Catch(), "partner")
        assert match.prompt(3).moves == [p.Catch()]

    def test_smart_keeps_a_small_hand_in_the_pair(self):
        hands = f"Red 7, {BLUES}", FILLER, YELLOWS, FILLER
        match = table(*hands, teams="pairs", seven_zero=True)
        match.play(0, play("Red 7"))
        assert choices(smart, match, 0) == {p.Trade(2)}
