"""A small fully connected network, trained by Adam."""

from itertools import pairwise

import numpy as np
from msgspec import msgpack
from numpy.typing import NDArray

Values = NDArray[np.float32]

MOMENTUM, SCALE_MOMENTUM = 0.9, 0.995


class Network:
    """It takes and gives a column for each example."""

    def __init__(self, sizes: list[int], luck: np.random.Generator) -> None:
        self.weights = [
            luck.normal(0, before**-0.5, (units, before)).astype(np.float32)
            for before, units in pairwise(sizes)
        ]
        self.weights[-1] *= 0.1
        self.biases = [np.zeros((units, 1), np.float32) for units in sizes[1:]]
        self._means = [np.zeros_like(each) for each in self.weights + self.biases]
        self._squares = [np.zeros_like(each) for each in self._means]
        self._steps = 0

    def __call__(self, inputs: NDArray[np.bool_]) -> Values:
        self._layers = [inputs.astype(np.float32)]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            totals = weights @ self._layers[-1]
            totals += biases
            if weights is not self.weights[-1]:
                totals *= totals > 0
                self._layers.append(totals)
        return totals

    def learn(self, slope: Values, rate: float) -> None:
        """Climb, given the slope of the objective at each output of the latest call."""
        of_weights, of_biases = [], []
        for weights, layer in zip(self.weights[::-1], self._layers[::-1], strict=True):
            of_weights.insert(0, slope @ layer.T)
            of_biases.insert(0, slope.sum(1, keepdims=True))
            if weights is not self.weights[0]:
                slope = weights.T @ slope
                slope *= layer > 0
        self._steps += 1
        rate *= (1 - SCALE_MOMENTUM**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        slopes = of_weights + of_biases
        for values, slope, mean, square in zip(
            self.weights + self.biases, slopes, self._means, self._squares, strict=True
        ):
            slope += 1e-12  # Keeps idle units from decaying to subnormal numbers, which are slow.
            mean += (1 - MOMENTUM) * (slope - mean)
            square += (1 - SCALE_MOMENTUM) * (slope * slope - square)
            values += rate * mean / (np.sqrt(square) + 1e-4)

    def packed(self) -> bytes:
        layers = map(np.hstack, zip(self.biases, self.weights, strict=True))
        return msgpack.encode([[row.tobytes() for row in each.astype("<f2")] for each in layers])
