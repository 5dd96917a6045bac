"""Plain players to train among, so that a policy is not fitted to its own conventions alone."""

from collections.abc import Callable
from typing import Any

from engine.chance import Chance
from engine.computer import Observation
from engine.moves import Move
from tests.bench.counters.nobles import FAMILY, HONEST

VARIED = 0.15
"""The share of habits that are drawn afresh for each game."""


def plain_noble(chance: Chance) -> Callable[[Observation[Any], Chance], Move]:
    varied = [name for name in FAMILY.habits if chance.happens(VARIED)]
    return FAMILY.player(HONEST | {name: chance.choice(FAMILY.habits[name]) for name in varied})
