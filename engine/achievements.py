"""Things worth telling that a player can do, and the finished game that they are judged from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from types import ModuleType
from typing import Any, Generic, Self, TypeAlias, TypeVar

from engine.events import E, Event
from engine.moves import Seat
from engine.rules import Outcome

State = TypeVar("State")
Evidence = TypeVar("Evidence")


@dataclass(frozen=True)
class Finished(Generic[State]):
    """A game that is over, secrets and all, or one stretch of its events."""

    state: State
    outcome: Outcome
    seats: range
    events: Sequence[Event]

    def won(self, seat: Seat) -> bool:
        return seat in self.outcome.winners

    def lead(self, seat: Seat) -> int:
        """How far a winner finished ahead of the best of those who lost. Otherwise 0."""
        scores = self.outcome.scores
        beaten = [score for other, score in enumerate(scores) if not self.won(other)]
        return scores[seat] - max(beaten) if beaten and self.won(seat) else 0

    def every(self, kind: type[E], **fields: object) -> list[E]:
        """The events of one kind whose fields have these values."""
        return [
            event
            for event in self.events
            if isinstance(event, kind)
            if all(getattr(event, name) == value for name, value in fields.items())
        ]

    def count(self, kind: type[Event], **fields: object) -> int:
        return len(self.every(kind, **fields))

    def has(self, kind: type[Event], **fields: object) -> bool:
        return bool(self.every(kind, **fields))

    def split(self, kind: type[Event]) -> list[Self]:
        """The turns, hands or rounds, each from an event of this kind up to the next."""
        starts = [index for index, event in enumerate(self.events) if isinstance(event, kind)]
        bounds = pairwise([*starts, len(self.events)])
        return [replace(self, events=self.events[start:end]) for start, end in bounds]


@dataclass(frozen=True)
class Achievement(Generic[Evidence]):
    key: str
    """It is saved, so it never changes."""
    title: str
    description: str
    is_earned: Callable[[Evidence, int], bool]
    needs_opponent: bool = True
    """Only a game with another person, who is no teammate, counts. If not, its words say so."""


GameAchievement: TypeAlias = Achievement[Finished[Any]]


def achievement(
    title: str, description: str, *, needs_opponent: bool = True
) -> Callable[[Callable[[Evidence, int], bool]], Achievement[Evidence]]:
    """Declares the function that judges one player. Its name is the key, so it is never renamed."""
    return lambda judge: Achievement(judge.__name__, title, description, judge, needs_opponent)


def declared_in(module: ModuleType) -> tuple[Achievement[Any], ...]:
    return tuple(each for each in vars(module).values() if isinstance(each, Achievement))
