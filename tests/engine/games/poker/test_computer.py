import pytest

from engine.games.poker.computer import smart
from engine.games.poker.pieces import AllIn, Call, Check, Fold, Raise
from tests.bench import poker_strength
from tests.engine.games.poker.positions import play, table
from tests.engine.tables import choices


@pytest.mark.parametrize(("hole", "move"), [("Kd5c", AllIn()), ("7d2h", Fold())])
def test_short_of_chips_it_pushes_or_folds(hole, move):
    assert choices(smart, table(1000, 160, holes=("AsAh", hole)), 1) == {move}


def test_it_opens_more_hands_on_the_button():
    match = table(*[1000] * 6, holes=("AsAh", "KsKh", "Kd8c", "2s3s", "2h3h", "Kc8d"))
    assert choices(smart, match, 2) == {Fold()}
    play(match, Fold(), Fold(), Fold())
    assert choices(smart, match, 5) == {Raise(45)}


@pytest.mark.parametrize(("bet", "folds"), [(20, False), (400, True)])
def test_a_draw_calls_only_at_the_right_price(bet, folds):
    match = table(1000, 1000, holes=("AsAh", "6c5c"), board="KcJc2d9h9s")
    play(match, Raise(60), Call(), Check(), Check(), Raise(bet))
    assert (Fold() in choices(smart, match, 1)) == folds


def test_it_bluffs_some_of_the_time():
    match = table(2000, 2000, holes=("AsAh", "4d3h"), board="KcJc8d9h2s")
    play(match, Call(), *[Check()] * 6)
    assert choices(smart, match, 1) == {Check(), Raise(25)}


def test_it_beats_a_player_who_is_always_all_in():
    assert poker_strength.wins(poker_strength.RIVALS["always-all-in"], 150) > 75
