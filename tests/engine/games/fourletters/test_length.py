import pytest

from engine.games.fourletters import GAME
from engine.games.fourletters.pieces import Options
from engine.moves import Refusal
from engine.options import resolve
from tests.engine.tables import deal


def test_a_larger_table_plays_fewer_rounds_unless_the_host_chooses():
    assert [deal(GAME, players).state.rounds for players in (1, 4, 6, 10)] == [5, 5, 3, 2]
    assert deal(GAME, 10, rounds=5).state.rounds == 5


def test_the_length_follows_the_seats_and_the_rounds():
    assert max(map(GAME.minutes_for, GAME.seats)) == GAME.minutes
    assert GAME.minutes_for(10, Options(rounds=5)) == 35


def test_a_wrong_number_of_rounds_is_told_the_choices():
    with pytest.raises(Refusal, match="Choose auto, or a number from 1 to 50"):
        resolve(Options, {"rounds": "51"})
