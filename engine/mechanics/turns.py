"""Turn order, for every game that has one."""

from typing import Self

from msgspec import Struct

from engine.chance import Chance
from engine.moves import Seat
from engine.words import N_

NOT_YOUR_TURN = N_("It is not your turn.")


class Turns(Struct):
    players: int
    current: Seat
    direction: int = 1
    out: list[Seat] = []
    """Seats that turns pass over, in the order in which they went out."""

    @classmethod
    def from_anyone(cls, players: int, chance: Chance) -> Self:
        return cls(players, chance.below(players))

    @property
    def remaining(self) -> list[Seat]:
        return [seat for seat in range(self.players) if seat not in self.out]

    def others(self, seat: Seat) -> list[Seat]:
        return [other for other in self.remaining if other != seat]

    def after(self, seat: Seat) -> Seat:
        seat = (seat + self.direction) % self.players
        while seat in self.out:
            seat = (seat + self.direction) % self.players
        return seat

    def advance(self) -> Seat:
        seat = (self.current + self.direction) % self.players
        self.current = self.after(seat) if seat in self.out else seat
        return self.current

    def reverse(self) -> None:
        self.direction = -self.direction


class Rounds(Turns):
    """Turns that are counted in rounds, clockwise from the starter."""

    starter: Seat = 0
    round: int = 1

    @classmethod
    def from_anyone(cls, players: int, chance: Chance) -> Self:
        starter = chance.below(players)
        return cls(players, starter, starter=starter)

    def advance(self) -> Seat:
        """A round begins when the turn reaches the starter's seat, or passes over it."""
        before, after = self.current, super().advance()
        if (after - self.starter) % self.players <= (before - self.starter) % self.players:
            self.round += 1
        return after
