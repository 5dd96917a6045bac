"""A small network, and how self-play teaches it the odds of winning from a position."""

from itertools import pairwise

import numpy as np

from tools.uno_network.games import Games
from tools.uno_network.positions import Array, table

TURNS_PER_LESSON = 48
BATCH = 512
EXPLORING = 0.04
"""The share of moves made at random, so that poor positions are met too."""
LOOKING_AHEAD = 0.6
"""The lambda of TD(lambda): how much a position learns from those beyond the next."""


class Network:
    """Rectified layers, and a logistic output."""

    def __init__(self, sizes: list[int], random: np.random.Generator) -> None:
        self.weights = [table(random.normal(0, n**-0.5, (n, m))) for n, m in pairwise(sizes)]
        self.biases = [np.zeros(size, dtype=np.float32) for size in sizes[1:]]
        self._means = [np.zeros_like(each) for each in self.weights + self.biases]
        self._squares = [np.ones_like(each) * 1e-4 for each in self.weights + self.biases]

    def odds(self, positions: Array) -> Array:
        return self._layers(positions)[-1][:, 0]

    def learn(self, positions: Array, targets: Array, rate: float) -> None:
        """One step of Adam, on the cross-entropy."""
        *layers, odds = self._layers(positions)
        error = (odds - targets[:, None]) / len(targets)
        of_weights: list[Array] = []
        of_biases: list[Array] = []
        for layer, weights in zip(layers[::-1], self.weights[::-1], strict=True):
            of_weights.insert(0, layer.T @ error)
            of_biases.insert(0, error.sum(axis=0))
            error = error @ weights.T * (layer > 0)
        values, slopes = self.weights + self.biases, of_weights + of_biases
        for value, slope, mean, square in zip(
            values, slopes, self._means, self._squares, strict=True
        ):
            # The tiny terms keep clear of subnormal numbers, which are very slow.
            mean += 0.1 * (slope - mean) + 1e-20
            square += 0.005 * (slope**2 - square) + 1e-20
            value -= rate * mean / (np.sqrt(square) + 1e-8)

    def _layers(self, positions: Array) -> list[Array]:
        layers = [positions]
        for weights, biases in zip(self.weights[:-1], self.biases[:-1], strict=True):
            layers.append(np.maximum(0, layers[-1] @ weights + biases))
        return [*layers, 1 / (1 + np.exp(-(layers[-1] @ self.weights[-1] + self.biases[-1])))]


def best_in_each(games: Array, scores: Array) -> Array:
    """Where each game's highest score is. Scores are from 0 to 1, and `games` is in order."""
    lasts = np.flatnonzero(np.diff(games, append=games[-1] + 1))
    best: Array = np.argsort(2.0 * games + scores, kind="stable")[lasts]
    return best


def lesson(network: Network, games: Games) -> tuple[Array, Array]:
    """Plays on, and gives each position that a move left with what it turned out to be worth."""
    turns = []
    for _ in range(TURNS_PER_LESSON):
        owners, moves = games.begin_turns()
        positions = games.positions_after(owners, moves)
        odds = network.odds(positions)
        best = best_in_each(owners, odds)
        any_move = best_in_each(owners, games.random.random(len(owners)))
        made = np.where(games.random.random(len(best)) < EXPLORING, any_move, best)
        seats = games.turn
        turns.append((seats, positions[made], odds[best], made == best, games.play(moves[made])))

    met, worth = [], []
    ahead = np.full((len(games.all), 2), np.nan, dtype=np.float32)
    for seats, positions, best_odds, was_best, won in reversed(turns):
        ahead[won, seats[won]], ahead[won, 1 - seats[won]] = 1, 0
        target = ahead[games.all, seats]
        known = ~np.isnan(target)
        met.append(positions[known])
        worth.append(target[known])
        blended = best_odds + LOOKING_AHEAD * (target - best_odds)
        ahead[games.all, seats] = np.where(won, 1, np.where(known & was_best, blended, best_odds))
    return np.concatenate(met), np.concatenate(worth)


def teach(network: Network, games: Games, rate: float) -> None:
    positions, targets = lesson(network, games)
    order = games.random.permutation(len(targets))
    for batch in np.array_split(order, max(1, len(order) // BATCH)):
        network.learn(positions[batch], targets[batch], rate)
