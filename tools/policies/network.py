"""A small neural network with one output, and its training by Adam."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]


class Network:
    """Layers of rectified units. The inputs must include a constant, to serve as the bias."""

    def __init__(self, sizes: list[int], luck: np.random.Generator) -> None:
        hidden = [luck.normal(0, 0.1, shape).astype(np.float32) for shape in pairwise(sizes)]
        self.layers: list[Array] = [*hidden, np.zeros((sizes[-1], 1), np.float32)]
        self._means = [np.zeros_like(layer) for layer in self.layers]
        self._squares = [np.zeros_like(layer) for layer in self.layers]
        self._fed: list[Array] = []
        self._steps = 0

    def __call__(self, inputs: Array) -> Array:
        self._fed = [inputs]
        for layer in self.layers[:-1]:
            self._fed.append(np.maximum(self._fed[-1] @ layer, 0))
        return (self._fed[-1] @ self.layers[-1])[:, 0]

    def nudge(self, wanted: Array, rate: float) -> None:
        """Move each output of the latest call in the direction wanted."""
        self._steps += 1
        rate *= (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        slope = wanted.astype(np.float32)[:, None] / len(wanted)
        for index in reversed(range(len(self.layers))):
            fed, layer = self._fed[index], self.layers[index]
            gradient = fed.T @ slope + 1e-12  # Sums that decay to nothing are slow to work with.
            if index:
                slope = (slope @ layer.T) * (fed > 0)
            self._means[index] += 0.1 * (gradient - self._means[index])
            self._squares[index] += 0.01 * (gradient**2 - self._squares[index])
            layer += rate * self._means[index] / (np.sqrt(self._squares[index]) + 1e-6)
