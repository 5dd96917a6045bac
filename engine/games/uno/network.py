"""The shipped network: the odds of winning a two-player game, learnt by `tools/uno_network`."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import tanh
from operator import mul
from typing import TypeAlias

from msgspec import json

FILE = "network.json"
Layer: TypeAlias = list[tuple[float, list[float]]]
"""Each unit's bias and weights."""


def winning_odds(features: Sequence[float]) -> float:
    *hidden, [(last_bias, last_weights)] = _layers()
    values = list(map(float, features))
    for layer in hidden:
        values = [max(0.0, sum(map(mul, weights, values), bias)) for bias, weights in layer]
    return (1 + tanh(sum(map(mul, last_weights, values), last_bias) / 2)) / 2


@cache
def _layers() -> list[Layer]:
    return json.decode((files(__package__) / FILE).read_bytes(), type=list[Layer])
