"""The network for two-player Uno, and the tool that teaches it."""

import numpy as np
import pytest
from msgspec import json

from engine.games.uno import network
from engine.games.uno.deck import CARDS, COLOURS
from engine.games.uno.position import Position
from tools.uno_network.__main__ import SHIPPED, as_json, taught
from tools.uno_network.games import COPIES, Games
from tools.uno_network.learning import Network, best_in_each
from tools.uno_network.positions import features


def after_random_turns(turns):
    games = Games(40, np.random.default_rng(1))
    for _ in range(turns):
        owners, moves = games.begin_turns()
        games.play(moves[best_in_each(owners, games.random.random(len(owners)))])
    return games


@pytest.fixture(scope="module")
def positions():
    """The same ones as the tool sees them, and as the game does."""
    games = after_random_turns(25)
    unseen = games.deck / games.deck.sum(axis=1, keepdims=True)
    hands, rivals = games.hands[games.all, games.turn], games.expected_hands(unseen)
    fields = (hands, rivals, unseen, games.top, games.colour, games.all % 2 == 0)
    return features(*fields), [
        Position(
            tuple(np.repeat(CARDS, np.int_(hand)).tolist()), rival, odds, top, COLOURS[k], mine
        )
        for hand, rival, odds, top, k, mine in zip(*(f.tolist() for f in fields), strict=True)
    ]


def test_the_tool_and_the_game_describe_a_position_alike(positions):
    in_the_tool, in_the_game = positions
    np.testing.assert_allclose([each.features() for each in in_the_game], in_the_tool, atol=1e-4)


def test_the_tool_and_the_game_get_the_same_odds_from_the_shipped_file(positions):
    in_the_tool, in_the_game = positions
    shipped = Network([1, 1], np.random.default_rng(1))
    layers = json.decode(SHIPPED.read_bytes())
    shipped.biases = [np.array([bias for bias, _ in layer]) for layer in layers]
    shipped.weights = [np.array([weights for _, weights in layer]).T for layer in layers]
    odds = [network.winning_odds(each.features()) for each in in_the_game]
    np.testing.assert_allclose(odds, shipped.odds(in_the_tool), atol=1e-4)
    assert as_json(shipped) == SHIPPED.read_bytes()


def test_the_games_of_the_tool_never_make_a_card_up():
    games = after_random_turns(150)
    assert games.hands.min() == games.deck.min() == 0
    assert (games.deck + games.hands.sum(axis=1) <= COPIES).all()


def test_the_tool_teaches_a_network_of_the_shipped_shape():
    def shape(encoded):
        return [[len(weights) for _, weights in layer] for layer in json.decode(encoded)]

    assert shape(as_json(taught(1, 8))) == shape(SHIPPED.read_bytes())


def test_a_network_learns_the_odds_that_it_is_shown(positions):
    in_the_tool, in_the_game = positions
    targets = np.array([0.8 if len(each.hand) < 5 else 0.3 for each in in_the_game])
    learner = Network([in_the_tool.shape[1], 16, 1], np.random.default_rng(1))
    for _ in range(300):
        learner.learn(in_the_tool, targets, 0.01)
    np.testing.assert_allclose(learner.odds(in_the_tool), targets, atol=0.05)
