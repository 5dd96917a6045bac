"""Choosing among moves with a small neural network, which `python -m tools.policies` trains."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import exp
from typing import TypeAlias

from msgspec import Struct, json

from engine.chance import Chance
from engine.moves import Move

Features: TypeAlias = dict[str, float]
"""Named facts, each about 1 in size. One that is left out is 0."""

FILE = "policy.json"
RARE = 0.15
"""A move this much less likely than the favourite was only there to be tried in training."""


class Candidate(Struct):
    move: Move
    estimate: float = 0
    """What rules of thumb make of it, as log odds. The network learns what to add."""
    features: Features = {}


class Decision(Struct):
    """The moves that are worth weighing, and the facts that bear on them all."""

    candidates: Sequence[Candidate]
    features: Features = {}


class Policy(Struct, frozen=True):
    """One hidden layer of rectified units, fed a decision's features and a candidate's."""

    inputs: dict[str, list[float]]
    """Each feature's weight in each unit."""
    output: list[float]

    def choose(self, decision: Decision, chance: Chance) -> Move:
        """Close moves are mixed, so that a rival cannot read the cards from the choice."""
        if len(decision.candidates) == 1:
            return decision.candidates[0].move
        scores = self.scores(decision)
        best = max(scores)
        odds = [exp(score - best) for score in scores]
        return chance.weighted(decision.candidates, [o * (o >= RARE) for o in odds]).move

    def scores(self, decision: Decision) -> list[float]:
        """The log odds of each candidate."""
        shared = self._units([0] * len(self.output), decision.features)
        scores = []
        for candidate in decision.candidates:
            units = zip(self._units(shared, candidate.features), self.output, strict=True)
            scores.append(candidate.estimate + sum([u * weight for u, weight in units if u > 0]))
        return scores

    def _units(self, start: list[float], features: Features) -> list[float]:
        rows = [start]
        for name, value in features.items():
            # A feature that never came up in training has no weights.
            if value and (row := self.inputs.get(name)):
                rows.append(row if value == 1 else [weight * value for weight in row])
        return list(map(sum, zip(*rows, strict=True)))


@cache
def shipped_policy(package: str) -> Policy:
    return json.decode((files(package) / FILE).read_bytes(), type=Policy)
