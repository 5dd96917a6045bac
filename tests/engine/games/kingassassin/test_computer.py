import pytest

from engine.computer import at_random
from engine.games.kingassassin import GAME
from engine.games.kingassassin.computer import easy, smart
from engine.games.kingassassin.pieces import (
    HandOver,
    Options,
    Part,
    Point,
    Predict,
    Send,
    Show,
    Swap,
    Team,
)
from engine.inputs import Setup
from engine.selfplay import series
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
    last_round,
    led_by,
    play,
    ring,
    table,
)
from tests.engine.tables import choices


def open_table(first, second, players=10):
    """Everyone has seen every card."""
    match = table(players)
    match.state.seen = [
        {other: Part.CARD for other in match.seats if other != seat} for seat in match.seats
    ]
    return led_by(match, first, second)


def together(match):
    """E and J change places, so that the King and the Assassin are with A, B and D."""
    first, second = match.state.chambers
    first.seats, second.seats = [A, B, C, D, J], [E, F, G, H, I]
    return match.copy()


def test_the_king_shows_only_to_a_friend_who_showed_first():
    match = play(led_by(table(), B, H), (D, Swap(C)), (E, Show(C)))
    assert choices(smart, match, C) == {None}
    assert choices(smart, play(match, (B, Show(C))), C) == {Show(B)}


def test_some_plain_cards_swap_and_others_hold_back_like_the_king():
    match = play(led_by(table(), B, H), (E, Swap(A)), (E, Swap(B)))
    assert (choices(smart, match, A), choices(smart, match, B)) == ({Swap(E)}, {None})


def test_a_team_with_half_the_room_and_more_takes_the_lead():
    match = open_table(D, G)
    for seat in A, B, C:
        [point] = choices(smart, match, seat)
        match.play(seat, point)
    assert match.state.chambers[0].leader == A


def test_it_gives_way_to_a_person_on_its_team():
    match = play(open_table(A, G), (B, Point(B)))
    assert choices(smart, match, A, people={B}) == {HandOver(B)}
    assert choices(smart, match, C, people={B}) == {Point(B)}
    assert choices(smart, match, A) == {None}


def test_the_assassin_hands_over_so_as_to_be_free_to_cross():
    assert choices(smart, open_table(A, J), J) == {HandOver(G)}


@pytest.mark.parametrize("player", [easy, smart])
def test_at_the_last_bell_red_parts_the_two_and_black_keeps_them(player):
    assert choices(player, ring(last_round(together(open_table(A, G)))), A) == {Send((J,))}
    sent = choices(player, ring(last_round(together(open_table(D, G)))), D)
    assert sent == {Send((A,)), Send((B,))}


def test_two_black_leaders_do_not_let_them_pass_in_the_doorway():
    match = ring(last_round(open_table(D, G)))
    assert choices(smart, match, G) == {Send((J,))}
    assert Send((C,)) not in choices(smart, match, D)


def test_a_gambler_who_has_seen_both_bets_right():
    match = ring(last_round(open_table(B, H, players=11)))
    play(match, (B, Send((A,))), (H, Send((J,))))
    assert choices(smart, match, K) == {Predict(Team.BLACK)}


@pytest.mark.parametrize("side", ["red", "black"])
def test_a_smart_team_beats_a_random_one(side):
    games = series(GAME, Setup("1", 10, Options()), 10, [smart, at_random], {side: 0})
    assert sum(match.state.winner == side for match, _ in games) >= 8
