import pytest

from engine.chance import Chance
from engine.computer import at_random
from engine.games.fourletters import GAME
from engine.games.fourletters.computer import easy, smart
from engine.games.fourletters.dictionary import built_in
from engine.games.fourletters.pieces import Options, Pass, Spell, Take
from engine.inputs import Setup
from engine.selfplay import series
from tests.engine.games.fourletters.positions import cards, spelling
from tests.engine.tables import arrange, deal


def test_smart_plays_its_best_word():
    assert smart(spelling().observation(0), Chance("think")) == Spell("molt")


@pytest.mark.parametrize("player", [easy, smart])
def test_a_hand_with_no_vowel_takes_one_over_more_pips(player):
    match = arrange(deal(GAME, 1), hands=[cards("MS LG PN RT")], offer=cards("FH RA"))
    assert player(match.observation(0), Chance("think")) == Take(*cards("RA"))


@pytest.mark.parametrize("player", [easy, smart])
def test_a_hopeless_hand_passes(player):
    assert player(spelling(1, "MS LG PN PC RT").observation(0), Chance("think")) == Pass()


def test_easy_varies_among_everyday_words_and_sometimes_sees_none():
    seen = spelling().observation(0)
    moves = {easy(seen, Chance("think", attempt)) for attempt in range(40)}
    assert Pass() in moves
    assert len(moves) > 10
    assert {move.word for move in moves - {Pass()}} <= built_in("everyday")


@pytest.mark.parametrize("entrants", [(smart, at_random), (smart, easy), (easy, at_random)])
def test_each_level_beats_the_one_below(entrants):
    games = series(GAME, Setup("1", 2, Options()), 6, entrants)
    assert sum(match.outcome.winners == (seating.index(0),) for match, seating in games) >= 5
