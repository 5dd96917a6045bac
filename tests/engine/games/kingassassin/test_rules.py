from collections import Counter

import pytest

from bot.conformance.suite import knowledge, reloaded
from engine.cards import JOKER
from engine.events import Venue
from engine.games.kingassassin import GAME
from engine.games.kingassassin.pieces import (
    ASSASSIN,
    KING,
    Accept,
    BellRang,
    Decline,
    DoorsLocked,
    Glimpse,
    HandOver,
    Led,
    Options,
    Part,
    Phase,
    Point,
    Predict,
    Route,
    Send,
    Sent,
    Show,
    ShowRoom,
    Swap,
    Team,
    Unpoint,
    Warned,
    Withdraw,
    team_of,
)
from engine.inputs import Delivered, Resumed
from tests.engine.games.kingassassin.kit import conserved
from tests.engine.games.kingassassin.positions import (
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
    I,
    J,
    K,
    known,
    last_round,
    leaders,
    led_by,
    play,
    ring,
    rosters,
    table,
)
from tests.engine.tables import deal, refused, time_out, told


def test_the_worked_game():
    match = play(table(), (A, Point(B)), (C, Show(B)), (D, Show(B)), (F, Point(H)))
    assert leaders(match) == [B, H]
    assert known(match, B)[C].card == KING and known(match, B)[D].team is Team.BLACK
    play(match, (J, Point(J)), (G, Point(J)), (I, Point(J)))
    assert leaders(match) == [B, J]
    play(ring(match), (B, Send((D,))), (J, Send((F,))))
    assert rosters(match) == [[A, B, C, E, F], [D, G, H, I, J]]

    play(match, (J, HandOver(I)), (I, Accept()))
    play(ring(match), (B, Send((A,))), (I, Send((G,))))
    play(ring(match), (B, Send((E,))), (I, Send((J,))))

    assert rosters(match) == [[B, C, F, G, J], [A, D, E, H, I]]
    assert match.outcome.winners == (D, E, G, I, J)


class TestTheDeal:
    @pytest.mark.parametrize("players", GAME.seats)
    def test_has_even_teams_and_even_rooms(self, players):
        state = deal(GAME, players).state
        conserved(state)
        assert (JOKER in state.cards) == (players % 2 == 1)

    def test_splits_the_rooms_without_regard_to_cards(self):
        states = [deal(GAME, 10, seed=str(seed)).state for seed in range(300)]
        rooms = [[s.chamber_of(s.cards.index(card)) for card in (KING, ASSASSIN)] for s in states]
        assert 110 < sum(king is assassin for king, assassin in rooms) < 160

    def test_gives_sides_and_roles(self):
        state = table(11).state
        assert [state.side(seat) for seat in (C, J, K)] == ["red", "black", "gambler"]
        assert [state.role(seat) for seat in (A, C, J, K)] == ["red", "king", "assassin", "gambler"]

    @pytest.mark.parametrize("options", [Options(colours=True), Options(rounds=5)])
    def test_keeps_two_house_rules_for_more_than_ten(self, options):
        assert "11 players or more" in GAME.misfit(10, options)
        assert GAME.misfit(11, options) is None

    def test_meets_where_the_house_rule_says(self):
        venues = [GAME.rules.venue(Options(rooms=r)) for r in ("threads", "voice", "in-person")]
        assert venues == [Venue.THREADS, Venue.VOICE, Venue.PANELS]


class TestTime:
    def chimes(self, match, start):
        """What the first room hears until the bell, by the second."""
        match.apply(Delivered(start))
        room, heard = match.state.rooms()[0], []
        while match.state.phase is Phase.ROUND:
            due, before = match.next_timer.due, len(match.history)
            time_out(match)
            loud = [e.event for e in match.history[before:] if e.event.loud and e.reaches(room)]
            heard += [(due - start, e.seconds if isinstance(e, Warned) else type(e)) for e in loud]
        time_out(match)
        return heard

    def test_the_bell_and_each_warning_come_on_the_second(self):
        match = deal(GAME, 12, rounds=5)
        assert [self.chimes(match, start) for start in (7, 1000, 2000, 3000, 4000)] == [
            [(240, 60), (270, 30), (290, 10), (300, BellRang)],
            [(180, 60), (210, 30), (230, 10), (240, BellRang)],
            [(120, 60), (150, 30), (170, 10), (180, BellRang)],
            [(60, 60), (90, 30), (110, 10), (120, BellRang)],
            [(30, 30), (50, 10), (60, BellRang)],
        ]
        assert match.outcome

    def test_rooms_that_are_never_ready_hold_the_clock_for_45_seconds(self):
        match = deal(GAME, 6)
        time_out(match)
        assert match.main_timer.deadline == 45 + 180

    def test_a_restart_mid_round_loses_no_time_and_changes_no_room(self):
        match = play(table(), (A, Point(B)), (C, Swap(D)))
        rooms = match.state.rooms()
        match = reloaded(match)
        match.apply(Resumed(500, stopped=100))
        assert [timer.due for timer in match.progress.timers.values()] == [580, 520, 550, 570]
        assert match.state.rooms() == rooms
        assert C in known(play(match, (D, Swap(C))), D)

    def test_a_restart_mid_exchange_keeps_one_choice_and_gives_time_for_the_other(self):
        match = reloaded(play(ring(led_by(table(), B, H)), (B, Send((A,)))))
        match.apply(Resumed(900, stopped=209))
        assert match.main_timer.deadline == 930
        assert rosters(play(match, (H, Send((F,))))) == [[B, C, D, E, F], [A, G, H, I, J]]


class TestRooms:
    def test_are_fresh_each_round_and_gone_at_the_end(self):
        match, keys = deal(GAME, 7), set()
        while match.state.in_rooms:
            keys |= {room.key for room in match.state.rooms()}
            time_out(match)
        assert len(keys) == 6 and match.state.rooms() == ()

    def test_keep_what_happens_from_the_other_room_and_the_table(self):
        match = table()
        outsiders = [None, match.state.rooms()[1], F, J]
        before = [knowledge(match, viewer) for viewer in outsiders]
        play(match, (A, Point(B)), (C, ShowRoom()), (D, Swap(E)), (E, Swap(D)), (D, Point(D)))
        play(match, (B, HandOver(A)), (A, Accept()))
        assert [knowledge(match, viewer) for viewer in outsiders] == before

        before = [knowledge(ring(match), viewer) for viewer in outsiders]
        match.play(A, Send((C,)))
        assert [knowledge(match, viewer) for viewer in outsiders] == before

    def test_tell_a_hostage_nothing_of_what_came_before(self):
        match = play(table(), (A, Point(B)), (C, ShowRoom()), (F, Point(H)))
        play(ring(match), (B, Send((A,))), (H, Send((F,))))
        assert C not in known(match, F) and not known(match, match.state.rooms()[0])
        assert [led.leader for led in told(match, F, Led)] == [H]
        assert known(match, A)[C].card == KING

    @pytest.mark.parametrize("move", [Show(F), Swap(F), Point(F), HandOver(F), Show()])
    def test_let_no_move_through_the_door(self, move):
        refused(led_by(table(), A, F), A, move, "in your room")


class TestShowing:
    def test_to_one_player_shows_nobody_else(self):
        match = play(table(), (C, Show(B)))
        assert [seat for seat in match.seats if C in known(match, seat)] == [B, C]
        assert B not in known(match, C)
        refused(match, C, Show(B), "already seen")

    def test_to_the_room_shows_all_of_it_and_its_board(self):
        match = play(table(), (C, ShowRoom()))
        assert [seat for seat in match.seats if C in known(match, seat)] == [A, B, C, D, E]
        assert known(match, match.state.rooms()[0]) == {C: Glimpse(Team.RED, KING)}

    def test_an_offer_shows_neither_card_and_then_both(self):
        match = play(table(), (C, Swap(D)))
        assert set(known(match, C)) == {C} and set(known(match, D)) == {D}
        match.play(D, Swap(C))
        assert set(known(match, C)) == set(known(match, D)) == {C, D}
        assert not match.state.offers

    @pytest.mark.parametrize("answer", [Show(C), ShowRoom()])
    def test_whoever_offers_is_held_to_it(self, answer):
        match = play(table(), (C, Swap(D)), (D, answer))
        assert [seat for seat in match.seats if C in known(match, seat)] == [C, D]

    def test_accepting_an_offer_just_withdrawn_shows_neither(self):
        match = play(table(), (C, Swap(D)), (C, Withdraw()), (D, Swap(C)))
        assert set(known(match, C)) == {C} and set(known(match, D)) == {D}

    def test_stops_at_the_bell_and_offers_lapse(self):
        match = ring(play(table(), (C, Swap(D))))
        refused(match, D, Swap(C), "bell has rung")
        assert not match.state.view(C).offers

    def test_a_colour_alone_needs_the_house_rule(self):
        refused(table(11), C, Show(B, Part.COLOUR), "whole or not at all")

    def test_a_colour_hides_the_card_and_the_joker_is_neither(self):
        match = play(table(11, colours=True), (C, Swap(K, Part.COLOUR)), (K, Swap(C, Part.COLOUR)))
        assert known(match, K)[C] == Glimpse(Team.RED)
        assert known(match, C)[K] == Glimpse(Team.GAMBLER)

    def test_a_colour_does_not_buy_a_whole_card(self):
        match = play(table(11, colours=True), (C, Swap(D)), (D, Show(C, Part.COLOUR)))
        assert D in known(match, C)
        assert C not in known(match, D)

    def test_a_colour_shown_to_the_room_leaves_a_known_card_known(self):
        match = play(table(11, colours=True), (C, Show(B)), (C, ShowRoom(Part.COLOUR)))
        assert (known(match, A)[C].card, known(match, B)[C].card) == (None, KING)


class TestLeaders:
    def test_the_first_must_be_named_by_somebody_else(self):
        match = play(table(), (A, Point(A)))
        assert leaders(match) == [None, None]
        assert leaders(play(match, (B, Point(C)), (D, Point(E)))) == [C, None]

    def test_half_the_room_is_not_enough(self):
        match = play(led_by(table(11), B, H), (A, Point(D)), (D, Point(D)), (E, Point(D)))
        assert leaders(match) == [B, H]
        assert leaders(play(match, (K, Point(D)))) == [D, H]
        assert not match.state.view(A).here.pointing

    def test_a_finger_can_be_moved_or_dropped(self):
        match = play(led_by(table(), B, H), (A, Point(D)), (A, Point(E)), (C, Point(D)))
        play(match, (C, Unpoint()), (D, Point(D)), (E, Point(D)))
        assert match.state.view(A).here.pointing == {A: E, D: D, E: D}

    def test_a_handover_waits_to_be_accepted(self):
        match = play(led_by(table(), B, H), (B, HandOver(A)))
        refused(match, C, Accept(), "Nobody is offering")
        refused(play(match, (A, Decline())), A, Accept(), "Nobody is offering")
        refused(match, A, HandOver(C), "Only the leader")
        assert leaders(match) == [B, H]

    def test_a_handover_lapses_when_its_leader_is_voted_out(self):
        match = play(led_by(table(), B, H), (B, HandOver(A)))
        play(match, (C, Point(D)), (D, Point(D)), (E, Point(D)))
        refused(match, A, Accept(), "Nobody is offering")

    def test_whoever_hands_over_cannot_lead_again_until_the_next_round(self):
        match = play(led_by(table(), B, H), (B, HandOver(A)), (A, Accept()))
        refused(match, A, HandOver(B), "cannot lead again")
        refused(match, C, Point(B), "cannot lead again")
        play(ring(match), (A, Send((E,))), (H, Send((F,))), (A, HandOver(B)), (B, Accept()))
        assert leaders(match) == [B, H]

    def test_the_office_carries_over_and_the_pointing_does_not(self):
        match = play(led_by(table(), B, H), (A, Point(D)))
        play(ring(match), (B, Send((E,))), (H, Send((F,))))
        assert leaders(match) == [B, H] and not match.state.view(A).here.pointing

    def test_a_room_with_none_at_the_bell_draws_one(self):
        match = ring(play(table(), (A, Point(B))))
        [led] = told(match, F, Led)
        assert led.route is Route.DRAWN and leaders(match) == [B, led.leader]


class TestHostages:
    @pytest.mark.parametrize(
        ("sizes", "counts"),
        [
            (range(6, 11), [1, 1, 1]),
            (range(11, 14), [2, 2, 2, 1, 1]),
            (range(14, 18), [3, 2, 2, 1, 1]),
            (range(18, 22), [4, 3, 2, 1, 1]),
            (range(22, 31), [5, 4, 3, 2, 1]),
        ],
    )
    def test_cross_in_the_right_number_at_every_size(self, sizes, counts):
        for players in sizes:
            for rounds in {3, len(counts)}:
                match, crossed = deal(GAME, players, rounds=rounds), []
                while match.state.in_rooms:
                    before = rosters(ring(match))[0]
                    time_out(match)
                    crossed.append(len(set(rosters(match)[0]) - set(before)))
                    conserved(match.state)
                assert crossed == counts[-rounds:]

    @pytest.mark.parametrize(
        ("seat", "hostages", "reason"),
        [
            (A, (C,), "Only your room's leader"),
            (B, (B, C), "A leader cannot"),
            (B, (F,), "in your room"),
            (B, (-1,), "in your room"),
            (B, (C, C), "only once"),
            (B, (A, C, D), "2 hostages"),
            (B, (), "2 hostages"),
        ],
    )
    def test_must_be_named_properly(self, seat, hostages, reason):
        refused(ring(led_by(table(11), B, H)), seat, Send(hostages), reason)

    def test_cannot_be_named_before_the_bell(self):
        refused(led_by(table(), B, H), B, Send((A,)), "when the bell rings")

    def test_are_told_to_the_room_are_final_and_wait_for_the_others(self):
        match = play(ring(led_by(table(), B, H)), (B, Send((A,))))
        assert told(match, E, Sent) == [Sent(B, (A,))]
        refused(match, B, Send((C,)), "final")
        assert A in rosters(match)[0]

    def test_missing_after_30_seconds_are_drawn(self):
        match = play(ring(led_by(table(11), B, H)), (B, Send((A,))))
        assert match.main_timer.deadline == 210
        time_out(match)
        named, drawn = told(match, B, Sent)
        assert drawn.drawn and len(drawn.hostages) == 1
        assert {*named.hostages, *drawn.hostages} < set(rosters(match)[1])


class TestTheEnd:
    def after_the_last_exchange(self, players, hostage):
        match = ring(last_round(led_by(table(players), B, H)))
        return play(match, (B, Send((A,))), (H, Send((hostage,))))

    @pytest.mark.parametrize(("hostage", "team"), [(J, Team.BLACK), (F, Team.RED)])
    def test_goes_to_black_together_and_to_red_apart(self, hostage, team):
        match = self.after_the_last_exchange(10, hostage)
        assert Counter(team_of(match.state.cards[s]) for s in match.outcome.winners) == {team: 5}
        assert len(known(match, None)) == 10

    def test_reveals_the_gambler_before_any_card(self):
        match = self.after_the_last_exchange(11, J)
        assert told(match, None, DoorsLocked) == [DoorsLocked(K)]
        assert set(known(match, K)) == {K} and match.main_timer.length == 30
        refused(match, A, Predict(Team.RED), "Only the Gambler")
        refused(match, K, Predict(Team.GAMBLER), "red or black")

    @pytest.mark.parametrize(("bet", "wins"), [(Team.BLACK, True), (Team.RED, False)])
    def test_lets_a_right_gambler_win_too(self, bet, wins):
        match = play(self.after_the_last_exchange(11, J), (K, Predict(bet)))
        assert (K in match.outcome.winners) == wins

    def test_is_lost_by_a_silent_gambler(self):
        match = self.after_the_last_exchange(11, J)
        time_out(match)
        assert match.outcome.winners == (D, E, G, I, J)
