"""Clocks, and the paces that scale them. Times are seconds since the Unix epoch."""

from enum import StrEnum

from msgspec import Struct

DAY = 24 * 60 * 60
DELIVERY_PATIENCE = 45
"""How long a clock waits to hear "delivered" before it starts regardless."""
RESUME_MARGIN = 15
"""The least time left to decide after a stop."""


class Pace(StrEnum):
    QUICK = "quick"
    NORMAL = "normal"
    RELAXED = "relaxed"
    DAYS = "days"


_SCALES = {Pace.QUICK: 0.5, Pace.NORMAL: 1, Pace.RELAXED: 3}


class Clock(Struct, frozen=True, omit_defaults=True):
    name: str
    seconds: float
    paced: bool = True
    grace: float = 1
    """Expiry is declared this much late, so that a press in flight beats it."""
    on_delivery: bool = False
    """It starts once Discord has accepted the boards that show it."""
    shown: bool = True
    """Screens count it down."""
    discussion: bool = False
    """The host may extend or skip it."""

    def length(self, pace: Pace) -> float:
        if not self.paced:
            return self.seconds
        scale = _SCALES.get(pace)
        return DAY if scale is None else self.seconds * scale


class Timer(Struct, frozen=True, gc=False):
    """A clock that is running, or waiting for delivery."""

    clock: Clock
    since: float
    length: float
    running: bool

    @property
    def deadline(self) -> float:
        return self.since + self.length

    @property
    def due(self) -> float:
        """When it next needs attention."""
        if self.running:
            return self.deadline + self.clock.grace
        return self.since + DELIVERY_PATIENCE

    def share_used(self, at: float) -> float:
        share = (at - self.since) / self.length
        return 0.0 if share < 0.0 else 1.0 if share > 1.0 else share

    def after_stop(self, stopped: float, resumed: float) -> "Timer":
        """This timer, had it stood still meanwhile. A decision also gets a fair margin."""
        since = self.since + max(0, resumed - max(stopped, self.since))
        if self.running and self.clock.paced:
            since = max(since, resumed + min(RESUME_MARGIN, self.length) - self.length)
        return Timer(self.clock, since, self.length, self.running)
