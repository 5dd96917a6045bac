"""Reproducible luck."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from hashlib import sha256
from random import Random
from typing import TypeVar

T = TypeVar("T")
SEAL_DIGITS = 32


class Chance:
    """A stream of draws fixed by a seed and a step number.

    Every draw is built on `random()`, the one method that Python promises not to change.
    """

    def __init__(self, seed: str, step: int = 0) -> None:
        self._seed = f"{seed}:{step}"

    @cached_property
    def fraction(self) -> Callable[[], float]:
        """Made when first wanted, since a generator is large and many are never drawn from."""
        return Random(int.from_bytes(sha256(self._seed.encode()).digest())).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def between(self, low: float, high: float) -> float:
        return low + self.fraction() * (high - low)

    def happens(self, probability: float) -> bool:
        return self.fraction() < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        point = self.fraction() * sum(weights)
        for item, weight in zip(items, weights, strict=True):
            point -= weight
            if point < 0:
                return item
        return items[-1]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        fraction = self.fraction
        return sorted(items, key=lambda _: fraction())

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        return self.shuffled(items)[:count]


@lru_cache(maxsize=16)
def commitment(seed: str) -> str:
    """What can be published before a game to prove, after it, that its seed was not changed."""
    return sha256(seed.encode()).hexdigest()


def seal(seed: str) -> str:
    """As much of the commitment as the board shows."""
    return commitment(seed)[:SEAL_DIGITS]
