import pytest
from msgspec.structs import replace

from bot.conformance.suite import choices_of, screen_of
from engine.games.opentable import GAME
from engine.games.opentable import pieces as p
from engine.games.opentable.pieces import Place
from engine.inputs import Hosted
from tests.engine.games.opentable.kit import conserved
from tests.engine.tables import NAMES, deal, refused, told


@pytest.fixture
def match():
    """Seat 0 has a card face up (spot 2), one face down (spot 3), a pile and a stake."""
    match = deal(GAME, 3)
    for move in p.Deal(5), p.TurnUp(2), p.Sweep(Place.PILE), p.Bet(5):
        match.play(0, move)
    match.play(0, p.Discard(first(match)))
    match.play(0, p.Play(first(match)))
    match.play(0, p.Play(first(match), face_up=False))
    yield match
    conserved(match.state)


FACE_UP, FACE_DOWN = (2,), (3,)


def first(match, seat=0):
    return match.state.view(seat).hand[:1]


def position(match):
    views = map(match.state.view, match.seats)
    seen = [replace(view, table_edition=0, hand_edition=0, may_undo=None) for view in views]
    return seen, list(match.state.deck), list(match.state.discards)


def test_a_move_that_showed_nothing_is_undone_once(match):
    before = position(match)
    for move in [
        p.Play(first(match), face_up=False),
        p.Discard(first(match)),
        p.Flip(FACE_UP),
        p.PickUp(FACE_DOWN),
        *map(p.Sweep, Place),
        *(p.Reshuffle(), p.Gather(), p.Score(3), p.Bet(3), p.TakePot(), p.PassTurn()),
    ]:
        match.play(0, move)
        assert position(match) != before
        refused(match, 1, p.Undo(), "if it was yours")
        match.play(0, p.Undo())
        assert position(match) == before, move
        refused(match, 0, p.Undo(), "only the last move")


def test_a_move_that_showed_something_is_final(match):
    card = first(match)
    for seat, move in [
        *((0, move) for move in (p.Play(card), p.Give(card, 1), p.Show(card, 1), p.ShowHand())),
        *((0, move) for move in (p.Draw(), p.TurnUp(), p.Roll(), p.Deal(1), p.Deal(1, True))),
        *((0, move) for move in (p.Flip(FACE_DOWN), p.LookAtPile(), p.PickUpPile())),
        (1, p.Sweep(Place.HAND)),
    ]:
        played = match.copy()
        played.play(seat, move)
        refused(played, seat, p.Undo(), "showed nothing")


def test_a_trick_that_was_undone_earns_no_honour_and_outdates_old_presses(match):
    press = p.Sweep(Place.PILE, match.state.table.edition)
    match.play(0, press)
    match.play(0, p.Undo())
    refused(match, 1, press, "just changed")
    assert GAME.screens.honours(match.story(NAMES, stopped=True)) == []


def test_only_its_owner_sees_a_pile_and_everyone_sees_them_look(match):
    match.play(0, p.LookAtPile())
    (saw,) = told(match, 0, p.SawPile)
    assert set(saw.cards) == set(match.state.players[0].pile)
    assert (told(match, 1, p.SawPile), told(match, 1, p.Looked)) == ([], [p.Looked(0)])
    refused(match, 1, p.LookAtPile(), "pile is empty")


def test_the_pot_outlasts_a_hand_and_can_be_shared(match):
    match.play(1, p.Bet(5))
    match.play(0, p.Gather())
    refused(match, 1, p.Bet(-1), "Bet from 1")
    refused(match, 1, p.TakePot(11), "pot holds 10")
    match.play(1, p.TakePot(4))
    match.play(2, p.TakePot())
    assert [player.score for player in match.state.players] == [-5, -1, 6]
    refused(match, 0, p.TakePot(), "pot is empty")


def test_whoever_is_given_the_turn_is_told_and_can_end_it(match):
    match.play(0, p.PassTurn(2))
    (passed,) = told(match, None, p.PassedTurn)
    notices = [GAME.screens.tell_player(passed, match.scene(s, NAMES)) for s in match.seats]
    assert notices == [None, None, "▶️ **P0** passes the turn to you."]
    (end,) = [c for c in choices_of(screen_of(match, 2)) if c.label == "End turn"]
    match.play(2, end.action)
    assert match.state.turn == 0
    refused(match, 2, end.action, "their turn already")
    refused(match, 2, p.PassTurn(3), "a player at this table")


def test_the_host_is_announced_only_when_it_changes(match):
    for seat in (0, 1, 1):
        match.apply(Hosted(0, seat))
    assert told(match, None, p.BecameHost) == [p.BecameHost(1)]
