import pytest
from msgspec import json

from bot.conformance.suite import check_screens, random_inputs, reloaded
from engine import record
from engine.chance import Chance
from engine.games import find
from engine.games.opentable import GAME
from engine.games.opentable.pieces import Bet, Close, Deal, Give, Options, PassTurn, ShowHand
from engine.inputs import Reseated, Setup
from engine.match import Match
from engine.moves import Refusal
from tests.engine.tables import deal, refused


def held(match):
    return [len(player.hand) for player in match.state.players]


def test_a_latecomer_waits_for_a_new_hand_and_a_leaver_gets_no_more():
    match = deal(GAME, 3)
    match.play(0, Deal(2))
    match.play(0, PassTurn(1))
    match.apply(Reseated(0, (0, 2, 3)))
    match = reloaded(match)
    match.play(0, Deal(1))
    assert (held(match), match.state.turn, match.seated) == ([3, 2, 3, 0], 2, (0, 2, 3))
    refused(match, 0, Give(match.state.view(0).hand, to=1), "another player")
    match.play(0, Deal(5, gather=True))
    assert held(match) == [5, 0, 5, 5]


def test_a_record_replays_the_changes_of_seat():
    match = deal(GAME, 1)
    match.apply(Reseated(0, (0, 1)))
    match.play(0, Deal(4))
    match.play(1, PassTurn())
    match.play(0, Close())
    replayed = record.verify(record.write(match, GAME.version, [json.encode(match.log)]))
    assert (held(replayed), replayed.history) == ([4, 4], match.history)


@pytest.mark.parametrize("seats", [(), (0, 3), (1, 0), (0, 0), (-1,), tuple(range(11))])
def test_impossible_seats_are_refused(seats):
    match = deal(GAME, 2)
    with pytest.raises(Refusal, match="cannot change"):
        match.apply(Reseated(0, seats))
    assert (match.log, len(match.seats)) == ([], 2)


def test_other_games_and_older_deals_keep_their_seats():
    for match in deal(find("coup"), 2), Match.deal(GAME, Setup("s", 2, Options(), version=1)):
        with pytest.raises(Refusal, match="cannot change"):
            match.apply(Reseated(0, (0, 1, 2)))


def test_the_conformance_suite_has_people_come_and_go():
    matches = [deal(GAME, 4) for _ in range(5)]
    for number, match in enumerate(matches):
        for given in random_inputs(match, Chance("late", number)):
            match.apply(given)
    assert any(len(match.seated) < len(match.seats) > 4 for match in matches)


def test_the_screens_fit_when_every_seat_has_changed_hands():
    match = deal(GAME, 10, deck="highwire")
    match.play(0, Deal(5))
    for seat in match.seats:
        match.play(seat, ShowHand())
    match.apply(Reseated(0, tuple(range(10, 20))))
    for seat in match.seats:
        match.play(seat, Bet(1_000_000))
    for viewer in (None, 0, 19):
        check_screens(match, viewer)
    with pytest.raises(Refusal, match="cannot change"):
        match.apply(Reseated(0, (19, 20)))
