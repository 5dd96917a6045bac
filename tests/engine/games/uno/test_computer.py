from engine.computer import at_random
from engine.games.uno import GAME
from engine.games.uno import pieces as p
from engine.games.uno.beliefs import Beliefs
from engine.games.uno.computer import easy, smart
from engine.games.uno.deck import Colour, fitting
from engine.inputs import Setup
from engine.selfplay import series
from tests.engine.games.uno.positions import FILLER, cards, play, table
from tests.engine.tables import choices


def test_smart_calls_uno_and_easy_sometimes_forgets():
    match = table("Red 1, Blue 2", FILLER)
    assert choices(smart, match, 0) == {p.Call()}
    assert choices(easy, match, 0) == {p.Call(), play("Red 1")}


def test_smart_catches_a_silent_player():
    match = table("Red 1, Blue 2", FILLER, FILLER)
    match.play(0, play("Red 1"))
    assert choices(smart, match, 2) == {p.Catch()}


def test_smart_saves_its_wild_and_then_names_its_longest_colour():
    assert choices(smart, table("Wild, Red 1, Blue 2", FILLER), 0) == {play("Red 1")}
    match = table("Wild, Blue 1, Blue 2, Blue 3, Green 7", FILLER)
    assert choices(smart, match, 0) == {play("Wild", "blue")}


def test_smart_sometimes_bluffs_a_draw_four_at_a_player_about_to_win():
    match = table("Wild Draw 4, Red 1, Red 2, Red 3", "Green 1")
    assert {move.colour is not None for move in choices(smart, match, 0)} == {True, False}


def test_a_player_who_had_to_draw_is_known_to_lack_those_cards():
    match = table("Blue 1, Blue 2", FILLER, deck="Yellow 9")
    match.play(0, p.Draw())
    beliefs = Beliefs(match.observation(1))
    assert beliefs.holds_any(0, fitting(cards("Red 5")[0], Colour.RED)) == 0
    assert beliefs.holds_any(0, fitting(cards("Blue 1")[0], Colour.BLUE)) > 0.5


def test_smart_beats_random():
    games = series(GAME, Setup("1", 2, p.Options()), 60, [smart, at_random])
    assert sum(seating[match.outcome.winners[0]] == 0 for match, seating in games) >= 38
