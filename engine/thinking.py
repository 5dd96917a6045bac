"""When each computer player will next look at the table."""

from collections.abc import Collection, Mapping

from engine.chance import Chance
from engine.match import Match
from engine.moves import Seat

LOOKS_PER_CLOCK = 10
"""A player with nothing to do looks again this often, or as soon as anything happens."""


class Thinking:
    """Pauses are drawn before a move is chosen, so their length says nothing of the choice."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._moment = 0
        self._steps = 0
        self._ready: dict[Seat, float] = {}
        self._resting: set[Seat] = set()

    def plan(self, match: Match, seats: Collection[Seat], now: float) -> tuple[float, Seat] | None:
        """The first of these seats to be ready, and when."""
        if match.awaits_delivery:
            return None
        progress = match.progress
        if progress.moment != self._moment:
            self._ready = {}
        changed = progress.steps != self._steps
        self._moment, self._steps = progress.moment, progress.steps
        for seat in match.seats:
            if seat in seats and seat in self._ready and not (changed and seat in self._resting):
                continue
            self._resting.discard(seat)
            if seat in seats and (prompt := match.prompt(seat)):
                self._ready[seat] = now + self._chance.between(*prompt.pause)
            else:
                self._ready.pop(seat, None)
        return min(((at, seat) for seat, at in self._ready.items()), default=None)

    @property
    def ready(self) -> Mapping[Seat, float]:
        """When each seat's pause ends, as last planned."""
        return self._ready

    def moved(self, seat: Seat) -> None:
        self._ready.pop(seat, None)

    def rest(self, match: Match, seat: Seat, now: float) -> None:
        """The seat has looked, and done nothing."""
        timer, prompt = match.main_timer, match.prompt(seat)
        if timer is None or prompt is None:
            self.moved(seat)
            return
        pause = self._chance.between(*prompt.pause)
        self._ready[seat] = now + max(pause, timer.length / LOOKS_PER_CLOCK)
        self._resting.add(seat)
