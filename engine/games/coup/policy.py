"""How often to make each move in Coup, by a small network that `tools.coup_policy` trains."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import compress
from math import exp
from operator import mul
from struct import iter_unpack
from typing import NamedTuple

from msgspec import msgpack

from engine.computer import Observation
from engine.games.coup import pieces as p
from engine.games.coup.situation import inputs, move_number, situations
from engine.moves import Move

FILE = "policy.bin"
"""MessagePack: for each layer, a row of 16-bit floats for each unit, its bias first."""


class Unit(NamedTuple):
    bias: float
    weights: list[float]

    def total(self, active: Sequence[bool], values: Sequence[float]) -> float:
        """`values` are those of the active units in the layer before. The rest are zero."""
        return self.bias + sum(map(mul, compress(self.weights, active), values))


class Network:
    def __init__(self, packed: bytes) -> None:
        first, *later = (
            [[number for (number,) in iter_unpack("<e", row)] for row in layer]
            for layer in msgpack.decode(packed)
        )
        # Inputs are yes or no, and mostly no, so it is quickest to add up a column for each yes.
        self._biases, *self._columns = zip(*first, strict=True)
        self._second, self._last = ([Unit(row[0], row[1:]) for row in layer] for layer in later)

    def scores(self, given: Sequence[bool], numbers: Sequence[int]) -> list[float]:
        """A score for each of these moves. One more point makes a move e times as likely."""
        terms = zip(self._biases, *compress(self._columns, given), strict=True)
        totals: list[float] = list(map(sum, terms))
        for layer in self._second, [self._last[number] for number in numbers]:
            active = [total > 0 for total in totals]
            values = list(compress(totals, active))
            totals = [unit.total(active, values) for unit in layer]
        return totals


@cache
def shipped() -> Network:
    return Network(files(__package__).joinpath(FILE).read_bytes())


def shares(seen: Observation[p.View]) -> dict[Move, float]:
    """The chance of making each legal move."""
    weights = dict.fromkeys(seen.prompt.moves, 0.0)
    for rival, situation in situations(seen).items():
        moves = [
            move
            for move in weights
            if not isinstance(move, p.Act) or move.target in (None, seen.seat, rival)
        ]
        numbers = [move_number(move, seen.seat) for move in moves]
        for move, score in zip(moves, shipped().scores(inputs(situation), numbers), strict=True):
            weights[move] += exp(score)
    total = sum(weights.values())
    return {move: weight / total for move, weight in weights.items()}
