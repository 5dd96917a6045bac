import pytest

from bot.conformance.limits import LONG_NAMES
from bot.conformance.suite import check_screens, choices_of, screen_of
from engine.games.kingassassin import GAME
from engine.games.kingassassin.pieces import (
    Accept,
    HandOver,
    Part,
    Point,
    Send,
    Show,
    ShowRoom,
    Swap,
)
from engine.icons import resolved
from engine.screen import Checklist
from tests.engine.games.kingassassin.positions import (
    A,
    B,
    C,
    D,
    F,
    H,
    J,
    K,
    last_round,
    led_by,
    play,
    ring,
    table,
)
from tests.engine.tables import deal

NAMES = "ABCDEFGHIJK"


def text(match, viewer):
    scene = match.scene(viewer, NAMES)
    screen = GAME.screens.panel(scene) if isinstance(viewer, int) else GAME.screens.board(scene)
    return resolved("\n".join([screen.title, *map(str, screen.blocks)]))


def test_a_rooms_board_has_its_people_leader_tally_and_hostage_count():
    match = play(table(), (A, Point(B)), (C, Point(D)), (D, Point(D)), (A, ShowRoom()))
    board = text(match, match.state.rooms()[0])
    for line in "**B** · leader", "**D** · 👉 2", "**A** · 🔴 2♦", "1 hostage", "3 👉 make":
        assert line in board
    assert "**F**" not in board


def test_a_past_rooms_board_shows_nothing_new():
    match = led_by(table(), B, H)
    room = match.state.rooms()[0]
    play(ring(match), (B, Send((A,))), (H, Send((F,))))
    assert text(match, room) == "🏰 Great Hall, round 1\nThis room is closed."


def test_a_panel_lists_cards_seen_in_both_rooms():
    match = play(led_by(table(), B, H), (C, Show(B)), (D, Show(B)))
    play(ring(match), (B, Send((D,))), (H, Send((F,))))
    assert "**C** · 🔴 **the King**" in text(match, B)
    assert "other room\n▫️ **D** · ⚫ 5♣" in text(match, B)


def test_in_person_a_panel_says_where_to_stand():
    assert "Stand in the **Rose Garden**" in text(table(rooms="in-person"), F)


@pytest.mark.parametrize(
    ("seat", "advice"),
    [(C, "show first"), (A, "apart"), (D, "Find the King"), (K, "you bet")],
)
def test_each_role_has_its_advice(seat, advice):
    assert advice in text(table(11), seat)


def presses_from_the_board(match, seat):
    """The fewest presses for each move, starting at the room's board."""
    presses = {}
    for choice in choices_of(screen_of(match, match.state.chamber_of(seat).room)):
        if isinstance(choice, Checklist) or not choice.draft:
            presses[choice.action] = 1
        else:
            for second in choices_of(screen_of(match, seat, choice.action)):
                presses.setdefault(second.action, 2)
    return presses


def test_every_move_is_within_two_presses_of_the_rooms_board():
    match = play(led_by(table(11, colours=True), B, H), (C, Swap(A)), (A, Swap(D)), (A, Point(A)))
    for seat in A, B:
        assert set(match.prompt(seat).moves) <= set(presses_from_the_board(match, seat))
    match.play(B, HandOver(A))
    assert presses_from_the_board(match, A)[Accept()] == 1
    assert presses_from_the_board(ring(match), B) == {Send(): 1}


def test_a_waiting_offer_is_accepted_from_the_panels_first_page():
    match = play(table(), (C, Swap(A)))
    first, *_ = choices_of(screen_of(match, A))
    assert (first.label, first.action) == (f"Swap cards with {LONG_NAMES[C]}", Swap(C))


def test_what_happens_to_a_player_is_told_to_that_player_alone():
    match = play(table(), (A, Point(B)), (F, Point(H)), (C, Show(D)), (A, Swap(C)))
    play(ring(match), (B, Send((A,))))
    told = {}
    for seat in match.seats:
        scene = match.scene(seat, NAMES)
        if news := [GAME.screens.tell_player(event, scene) for event in scene.events]:
            told[seat] = [resolved(words) for words in news if words]
    made_leader = "⭐ You lead your room. At the bell, you choose who leaves it."
    called = "🔔 **Time!** You lead your room: name 1 hostage now."
    assert {seat: news for seat, news in told.items() if news} == {
        A: ["🚪 You are a hostage, and will cross to the other room."],
        B: [made_leader, called],
        C: ["🤝 **A** will show you their card if you show yours."],
        D: ["🔒 **C** shows you: 🔴 **the King**"],
        H: [made_leader, called],
    }


def test_thirty_players_fit_at_their_busiest():
    match = deal(GAME, 30, colours=True, rounds=5)
    me, leader, *others = match.state.chambers[0].seats
    match.state.seen[me] = dict.fromkeys(match.state.chambers[1].seats, Part.CARD)
    play(match, (me, Point(leader)), (leader, HandOver(me)), (me, Point(me)))
    for other in others:
        play(match, (other, Swap(me)), (other, Swap(me, Part.COLOUR)), (other, Point(other)))
    for viewer in None, match.state.rooms()[0], me, leader:
        check_screens(match, viewer)
    [checklist] = screen_of(ring(match), leader).controls
    assert (len(checklist.picks), checklist.most) == (14, 5)


def test_the_recap_tells_who_held_what_and_what_was_done_in_secret():
    match = play(last_round(table()), (A, Point(B)), (F, Point(H)), (C, Show(B)), (D, Swap(B)))
    play(ring(match), (B, Send((A,))), (H, Send((J,))))
    story = match.story(NAMES)
    lines = [resolved(line) for chapter in GAME.screens.recap(story) for line in chapter.lines]
    assert "**C** shows **B**: 🔴 **the King**" in lines
    assert "-# **D** offers **B** a swap of cards." in lines
    assert [(h.title, h.seats) for h in GAME.screens.honours(story)] == [("Incognito", (J,))]
    scene = match.scene(None, NAMES)
    assert "**Black wins!**" in GAME.screens.result(scene)
    assert GAME.screens.last_move(scene) == [
        "Into the Great Hall: **J**.\nInto the Rose Garden: **A**."
    ]
    assert "🏆 **J** · ⚫ **the Assassin**" in text(match, A)
