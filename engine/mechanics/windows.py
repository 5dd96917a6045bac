"""Reaction windows: several players may answer at once, and silence allows."""

from collections.abc import Iterable
from typing import Generic, Self, TypeVar

from msgspec import Struct

from engine.clocks import Clock
from engine.moves import Move, Need, Prompt, Seat
from engine.step import Step

Reaction = TypeVar("Reaction")


class Window(Struct, Generic[Reaction]):
    """Everyone entitled is asked, whatever they hold, so who is awaited can be public."""

    awaited: list[Seat]
    reactions: list[tuple[Seat, Reaction]] = []
    """Every answer but "allow", earliest first."""

    @classmethod
    def open(cls, seats: Iterable[Seat], clock: Clock, step: Step) -> Self:
        step.open(clock)
        return cls(list(seats))

    @property
    def all_answered(self) -> bool:
        return not self.awaited

    def prompt(
        self,
        seat: Seat,
        moves: Iterable[Move],
        *,
        allow: Move | None = None,
        aimed: bool = False,
        reoffered: Move | None = None,
    ) -> Prompt | None:
        if seat not in self.awaited:
            return None
        return Prompt(tuple(moves), Need.AWAITED, aimed=aimed, allow=allow, reoffered=reoffered)

    def allow(self, seat: Seat) -> None:
        self.awaited.remove(seat)

    def react(self, seat: Seat, reaction: Reaction) -> None:
        self.awaited.remove(seat)
        self.reactions.append((seat, reaction))
