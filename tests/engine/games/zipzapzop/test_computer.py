import pytest

from engine.games.zipzapzop import GAME
from engine.games.zipzapzop.computer import easy, smart
from engine.games.zipzapzop.pieces import Lay, Options, Wave
from engine.inputs import Setup
from engine.selfplay import series
from tests.engine.games.zipzapzop.positions import ZAP, ZIP, ZOP, lay, running
from tests.engine.tables import choices

SIX = [ZIP], [ZAP], [ZOP], [ZIP], [ZAP], [ZOP]


def test_waves_only_with_the_next_card():
    assert [choices(smart, running(), seat) for seat in (1, 2)] == [{Wave()}, {None}]
    assert [choices(easy, running(), seat) for seat in (1, 2)] == [{Wave(), None}, {None}]


@pytest.mark.parametrize("player", [easy, smart])
def test_picks_whoever_waves(player):
    match = running()
    match.play(3, Wave())
    assert choices(player, match, 0) == {Lay(3)}


def test_smart_remembers_a_wave_that_was_passed_over():
    match = running(SIX)
    match.play(4, Wave())
    assert choices(smart, lay(match, 1, 2, 3), 3) == {Lay(4)}


def test_smart_tries_a_person_when_no_computer_waves():
    assert choices(smart, running(), 0, people={1}) == {Lay(1)}


def test_a_table_of_them_finishes_the_chain_at_human_speed():
    games = list(series(GAME, Setup("1", 8, Options()), 20, [smart]))
    assert len(games) == 20
    for match, _ in games:
        assert len(match.outcome.winners) == len(match.state.chain) == 8
        assert all(1.5 <= laid.seconds <= 2.4 for laid in match.state.chain)
