"""What a computer player is given, and what it gives back."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeAlias

from msgspec import Struct

from engine.chance import Chance
from engine.events import Event
from engine.moves import Move, Prompt, Seat
from engine.rules import View


class Level(StrEnum):
    EASY = "easy"
    SMART = "smart"
    EXPERT = "expert"
    """Only some games have one."""


# A `Struct` is quick to build, and the decorator lets `dataclasses.replace` copy it.
@dataclass(init=False, repr=False, eq=False, match_args=False)
class Observation(Struct, Generic[View], gc=False):
    """All that a computer player knows. It keeps no memory of its own, so a restart loses none."""

    seat: Seat
    view: View
    prompt: Prompt
    events: Sequence[Event]
    """Every event addressed to this seat, the faded ones too."""
    people: Collection[Seat] = ()
    """The seats that people are playing."""
    time_used: float = 0
    """The share of the open decision's clock that has run, from 0 to 1."""
    minding: bool = False
    """The seat is a person's, in whose name nothing may be said."""


Computer: TypeAlias = Callable[[Observation[View], Chance], Move | None]
"""Chooses a legal move, or `None` to do nothing yet and be asked again later."""


@dataclass(frozen=True)
class Slow(Generic[View]):
    """A computer player that can take more than about 20 ms, so the host runs it in a worker.

    Called directly, as in self-play, it is just `player`, with no deadline.
    """

    player: Computer[View]
    """It must pickle, as a module's function does."""
    seconds: float
    """How long it may think. Its moves take at least this long to appear."""
    fallback: Computer[View]
    """A quick player, which moves when `player` is late or fails."""
    imports: tuple[str, ...] = ()
    """Modules that `player` imports when it is called. A worker loads them before timing it."""

    def __post_init__(self) -> None:
        if not self.seconds > 0:
            raise ValueError(f"A slow player needs more than 0 seconds, not {self.seconds}")

    def __call__(self, seen: Observation[View], chance: Chance) -> Move | None:
        return self.player(seen, chance)


def at_random(seen: Observation[Any], chance: Chance) -> Move:
    """The yardstick: picks evenly among all legal moves."""
    moves, unlisted = seen.prompt.moves, seen.prompt.unlisted
    index = chance.below(len(moves) + sum(family.count for family in unlisted))
    if index < len(moves):
        return moves[index]
    return chance.weighted(unlisted, [family.count for family in unlisted]).sample(chance)
