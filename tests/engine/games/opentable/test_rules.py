import pytest

from engine.games.opentable import GAME
from engine.games.opentable.pieces import (
    Close,
    Deal,
    Discard,
    Draw,
    Flip,
    Gather,
    Give,
    NewPanel,
    Options,
    PickUp,
    PickUpPile,
    Place,
    Play,
    Reshuffle,
    Roll,
    Rolled,
    Saw,
    Score,
    Show,
    ShowHand,
    Sweep,
    TurnUp,
)
from engine.icons import resolved
from engine.inputs import Hosted, Setup
from engine.match import Match
from tests.engine.games.opentable.kit import conserved
from tests.engine.tables import NAMES, deal, refused, time_out, told


@pytest.fixture
def match():
    match = deal(GAME, 3)
    match.play(0, Deal(5))
    yield match
    conserved(match.state)


def hand(match, seat):
    return match.state.view(seat).hand


def table(match, viewer):
    return [laid.card for laid in match.state.view(viewer).table]


class TestTheHost:
    @pytest.mark.parametrize(("deck", "size"), [("standard", 52), ("jokers", 54), ("highwire", 55)])
    def test_can_deal_the_whole_of_each_deck(self, deck, size):
        match = deal(GAME, 1, deck=deck)
        match.play(0, Deal(size))
        assert (len(set(hand(match, 0))), match.state.deck) == (size, [])

    def test_deals_from_their_left_until_the_deck_runs_out(self):
        match = Match.deal(GAME, Setup("seed", 3, Options(), host=1))
        refused(match, 1, Deal(19), "at most 18 cards")
        match.play(1, Deal(18))
        assert [len(hand(match, seat)) for seat in match.seats] == [17, 17, 18]

    def test_sends_new_panels_for_a_new_hand_but_not_for_one_more_card(self, match):
        panels = len(told(match, 1, NewPanel))
        match.play(0, Deal(1))
        assert (len(hand(match, 1)), len(told(match, 1, NewPanel))) == (6, panels)
        match.play(0, Deal(2, gather=True))
        assert (len(hand(match, 1)), len(told(match, 1, NewPanel))) == (2, panels + 1)

    def test_gathers_every_card_and_outdates_old_controls_but_keeps_the_scores(self, match):
        for move in Score(7), TurnUp(), Sweep(Place.PILE), TurnUp(), Discard(hand(match, 1)):
            match.play(1, move)
        moment = match.progress.moment
        match.play(0, Gather())
        assert (len(match.state.deck), match.state.players[1].score) == (52, 7)
        assert match.progress.moment == moment + 1

    @pytest.mark.parametrize("move", [Deal(1), Gather(), Close()])
    def test_alone_has_the_hosts_moves_and_hands_them_on(self, match, move):
        refused(match, 2, move, "Only the host")
        match.apply(Hosted(0, seat=2))
        refused(match, 0, move, "Only the host")
        match.play(2, move)

    def test_closes_the_table_with_no_winner(self, match):
        match.play(1, Score(10))
        match.play(0, Close())
        assert match.outcome.winners == ()
        assert "**P1** · 🪙 10" in resolved(GAME.screens.board(match.scene(None, NAMES)).blocks[0])


class TestAnyPlayer:
    def test_is_never_waited_for(self, match):
        assert all(match.prompt(seat) for seat in match.seats)
        assert match.awaited() == []

    def test_puts_off_the_idle_hour_by_moving_and_outdates_nothing(self, match):
        moment = match.progress.moment
        match.play(2, Roll(), at=3000)
        assert (match.next_timer.deadline, match.progress.moment) == (6600, moment)
        time_out(match)
        assert "an hour with no move" in GAME.screens.result(match.scene(None, NAMES))

    def test_draws_and_turns_up_from_the_top(self, match):
        top = match.state.deck[:3]
        match.play(1, Draw(2))
        match.play(2, TurnUp())
        assert set(top[:2]) < set(hand(match, 1))
        assert table(match, None) == top[2:]

    def test_alone_sees_and_turns_over_their_face_down_card(self, match):
        card = hand(match, 1)[0]
        match.play(1, Play((card,), face_up=False))
        assert [table(match, viewer) for viewer in (None, 0, 1)] == [[None], [None], [card]]
        refused(match, 0, Flip((0,)), "before you")
        refused(match, 0, PickUp((0,)), "Look again")
        match.play(1, Flip((0,)))
        assert table(match, None) == [card]
        match.play(1, Flip((0,)))
        assert table(match, None) == [None]

    def test_lays_face_down_cards_in_an_order_that_says_nothing(self, match):
        match.play(1, Draw(10))
        cards = hand(match, 1)
        match.play(1, Play(cards, face_up=False))
        assert sorted(table(match, 1)) == sorted(cards)
        assert table(match, 1) != list(cards)

    def test_passes_cards(self, match):
        cards = hand(match, 1)[:3]
        match.play(1, Give(cards, to=2))
        assert set(cards) < set(hand(match, 2))

    def test_shows_a_card_to_one_player(self, match):
        cards = hand(match, 1)[:1]
        match.play(1, Show(cards, to=2))
        assert [told(match, viewer, Saw) for viewer in (None, 0, 2)] == [[], [], [Saw(2, 1, cards)]]

    def test_stops_showing_cards_when_one_leaves_the_hand_unseen(self, match):
        match.play(1, ShowHand())
        assert match.state.view(None).players[1].showing == hand(match, 1)
        match.play(1, Discard(hand(match, 1)[:1]))
        assert match.state.view(None).players[1].showing == ()

    def test_takes_the_table_to_their_pile_and_the_pile_to_their_hand(self, match):
        match.play(0, TurnUp(2))
        cards = table(match, None)
        match.play(1, Sweep(Place.PILE))
        seen = match.state.view(None).players[1]
        assert (seen.tricks, seen.pile, table(match, None)) == (1, 2, [])
        match.play(1, PickUpPile())
        assert set(cards) < set(hand(match, 1))

    def test_takes_the_table_to_their_hand_face_down_cards_and_all(self, match):
        cards = hand(match, 0)
        match.play(0, Play(cards, face_up=False))
        match.play(1, Sweep(Place.HAND))
        assert set(cards) < set(hand(match, 1))

    def test_shuffles_the_discards_back_into_an_empty_deck(self, match):
        match.play(1, Draw(37))
        refused(match, 2, Draw(), "deck is empty")
        match.play(1, Discard(hand(match, 1)))
        discards = list(match.state.discards)
        match.play(2, Reshuffle())
        assert sorted(match.state.deck) == sorted(discards)
        assert match.state.deck != discards

    def test_rolls_dice(self, match):
        match.play(2, Roll(20, 3))
        (rolled,) = told(match, None, Rolled)
        assert (len(rolled.dice), set(rolled.dice)) == (20, {1, 2, 3})

    def test_changes_only_their_own_score(self, match):
        match.play(2, Score(30))
        match.play(2, Score(-50))
        assert [player.score for player in match.state.players] == [0, 0, -20]


class TestWhenSomeoneElseMovesFirst:
    def test_a_trick_that_has_grown_is_not_taken(self, match):
        match.play(0, TurnUp())
        press = Sweep(Place.PILE, match.state.view(1).table_edition)
        match.play(2, Play(hand(match, 2)[:1]))
        refused(match, 1, press, "just changed")

    def test_a_card_that_has_gone_is_not_mistaken_for_the_next(self, match):
        match.play(0, TurnUp())
        press = PickUp((match.state.view(1).table[0].spot,))
        match.play(2, press)
        match.play(2, TurnUp())
        refused(match, 1, press, "just been taken")

    def test_a_card_that_has_only_moved_along_is_still_the_one_taken(self, match):
        match.play(0, TurnUp(3))
        first, second, _ = match.state.view(1).table
        match.play(2, PickUp((first.spot,)))
        match.play(1, PickUp((second.spot,)))
        assert second.card in hand(match, 1)

    def test_a_card_just_passed_is_not_shown_with_the_hand(self, match):
        press = ShowHand(match.state.view(1).hand_edition)
        match.play(2, Give(hand(match, 2)[:1], to=1))
        refused(match, 1, press, "just changed")


def test_nonsense_is_refused_with_the_reason_and_changes_nothing(match):
    mine, theirs = hand(match, 0)[:1], hand(match, 1)[:1]
    for move, reason in [
        (Play(), "at least one card"),
        (Play(mine * 2), "only once"),
        (Play(mine + theirs), "in your hand"),
        (Discard((-1,)), "in your hand"),
        (Give(mine), "another player"),
        (Give(mine, to=0), "another player"),
        (Give(mine, to=-1), "another player"),
        (Show(mine, to=3), "another player"),
        (Draw(0), "at least 1"),
        (TurnUp(38), "at most 37 cards"),
        (Deal(-1), "at least 1"),
        (Sweep(Place.HAND), "no cards on the table"),
        (PickUpPile(), "pile is empty"),
        (Reshuffle(), "no discards"),
        (Roll(21), "1 to 20 dice"),
        (Score(0), "points to add"),
        (Score(10**30), "up to 1,000,000"),
    ]:
        refused(match, 0, move, reason)
