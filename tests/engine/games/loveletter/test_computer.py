import pytest

from engine.chance import Chance
from engine.computer import at_random
from engine.games.loveletter import GAME
from engine.games.loveletter.beliefs import Beliefs
from engine.games.loveletter.computer import easy, smart
from engine.games.loveletter.pieces import Play
from engine.inputs import Setup
from engine.selfplay import series, steps
from tests.engine.games.loveletter.positions import (
    BARON,
    COUNTESS,
    GUARD,
    HANDMAID,
    KING,
    PRIEST,
    PRINCE,
    PRINCESS,
    position,
)
from tests.engine.tables import choices, deal


def after_a_look():
    match = position([PRIEST, GUARD], COUNTESS, deck=[GUARD, GUARD, BARON, BARON], face_up=[])
    match.play(0, Play(PRIEST, 1))
    match.play(1, Play(GUARD, 0, KING))
    return match


def test_smart_names_the_card_that_it_saw():
    assert choices(smart, after_a_look(), 0) == {Play(GUARD, 1, COUNTESS)}


def test_easy_forgets_what_it_saw():
    assert len(choices(easy, after_a_look(), 0)) > 3


def test_smart_reads_a_discarded_countess():
    match = position([HANDMAID, GUARD], COUNTESS, deck=[KING, GUARD, BARON, BARON], face_up=[])
    match.play(0, Play(HANDMAID))
    match.play(1, Play(COUNTESS))
    assert {play.guess for play in choices(smart, match, 0)} <= {PRINCE, KING, PRINCESS}


def test_smart_gets_rid_of_a_card_that_a_rival_has_seen():
    match = position([GUARD, COUNTESS], PRIEST, deck=[GUARD, PRIEST, *[GUARD] * 7], face_up=[])
    match.play(0, Play(GUARD, 1, KING))
    match.play(1, Play(PRIEST, 0))
    assert choices(smart, match, 0) == {Play(COUNTESS)}


@pytest.mark.parametrize("player", [easy, smart])
def test_never_throws_the_princess_away(player):
    assert choices(player, position([PRINCE, PRINCESS], GUARD), 0) == {Play(PRINCE, 1)}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_beliefs_never_rule_out_the_card_that_is_really_held(players):
    for seed in "abcde":
        match = deal(GAME, players, seed)
        for _ in steps(match, [at_random] * players, Chance(seed)):
            for seat in match.awaited():
                seen = match.observation(seat)
                beliefs = Beliefs(seat, seen.view, seen.events)
                for rival in match.state.turns.others(seat):
                    assert match.state.held(rival) in beliefs.hand(rival)


@pytest.mark.parametrize(
    ("player", "rival", "least"), [(smart, at_random, 27), (easy, at_random, 24), (smart, easy, 20)]
)
def test_each_level_beats_the_one_below_over_thirty_games(player, rival, least):
    games = series(GAME, Setup("1", 2, GAME.options()), 30, [player, rival])
    assert sum(seating.index(0) in match.outcome.winners for match, seating in games) >= least
