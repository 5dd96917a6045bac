import pytest

from tests.engine.earning import earners
from tests.engine.games.spades.positions import finished


@pytest.mark.parametrize(
    ("bids", "taken", "earning"),
    [
        ((4, 0, 4, 3), (5, 0, 4, 4), [1]),
        ((4, 0, 4, 3), (5, 1, 4, 3), None),
        ((4, 1, 4, 3), (5, 0, 4, 4), None),
    ],
    ids=["made, though the game is lost", "one trick", "not bid"],
)
def test_a_nil_is_its_bidders_alone(bids, taken, earning):
    assert earners(finished(bids, taken, scores=(190, 0))).get("made_nil") == earning
