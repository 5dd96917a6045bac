from engine.chance import Chance
from engine.computer import at_random
from engine.events import EVERYONE, Entry
from engine.games.uno import GAME
from engine.games.uno import pieces as p
from engine.games.uno.beliefs import Beliefs
from engine.games.uno.computer import easy, smart
from engine.games.uno.deck import DRAW_FOUR, OF_COLOUR, Colour, fitting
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
    match = table("Wild Draw 4, Red 1, Red 2, Red 3", "Green 1", FILLER)
    assert {move.colour is not None for move in choices(smart, match, 0)} == {True, False}


def test_a_player_who_had_to_draw_is_known_to_lack_those_cards():
    match = table("Blue 1, Blue 2", FILLER, deck="Yellow 9")
    match.play(0, p.Draw())
    beliefs = Beliefs(match.observation(1))
    assert beliefs.holds_any(0, fitting(cards("Red 5")[0], Colour.RED)) < 0.001
    assert beliefs.holds_any(0, fitting(cards("Blue 1")[0], Colour.BLUE)) > 0.5


def test_a_wild_hints_at_the_colour_that_it_names():
    match = table("Wild, Blue 1, Blue 2", FILLER)
    match.play(0, play("Wild", "blue"))
    beliefs = Beliefs(match.observation(1))
    blue, yellow, red = (
        beliefs.holds_any(0, OF_COLOUR[Colour[c]]) for c in ("BLUE", "YELLOW", "RED")
    )
    assert blue > yellow > red


def test_against_one_rival_smart_finds_the_order_that_goes_out_at_once():
    match = table("Red Skip, Red Reverse, Blue Reverse, Blue 2", "Green 1")
    assert choices(smart, match, 0) == {play("Red Skip")}


def test_against_one_rival_smart_bluffs_only_at_one_who_lets_draw_fours_pass():
    def bluffs_after(answers):
        match = table("Wild Draw 4, Red 1, Blue 2, Green 3", "Green 1")
        match.history[:0] = [Entry(event, EVERYONE) for event in answers * 8]
        return {move.card == DRAW_FOUR for move in choices(smart, match, 0)}

    laid = p.Laid(0, DRAW_FOUR, Colour.RED, 5)
    assert bluffs_after([laid, p.Drew(1, 4, p.Cause.PENALTY)]) == {True}
    assert bluffs_after([laid, p.Challenged(1, 0, bluff=False)]) == {False}


def test_against_one_rival_smart_challenges_a_known_bluffer_more_than_an_honest_player():
    def challenges(bluffed):
        match = table(f"Wild Draw 4, Red 1, Blue 2, Blue 4, Blue 6, {FILLER}", "Yellow 1")
        match.history[:0] = [Entry(p.Challenged(1, 0, bluffed), EVERYONE)] * 4
        match.play(0, play("Wild Draw 4", "blue"))
        answers = [smart(match.observation(1), Chance(str(seed))) for seed in range(20)]
        return answers.count(p.Challenge())

    assert challenges(bluffed=True) == 20
    assert challenges(bluffed=False) < 15


def test_smart_beats_random():
    games = series(GAME, Setup("1", 2, p.Options()), 30, [smart, at_random])
    assert sum(seating[match.outcome.winners[0]] == 0 for match, seating in games) >= 20
