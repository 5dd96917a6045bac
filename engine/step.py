"""The rules' only way to the world: luck, telling people things, and clocks."""

from dataclasses import dataclass, field, replace
from typing import Self

from engine.chance import Chance
from engine.clocks import Clock, Pace, Timer
from engine.events import Audience, Entry, Event


@dataclass(slots=True)  # Every move sets its fields, which is slower in a `Struct`.
class Progress:
    """What every match keeps beside its game's state."""

    steps: int = 0
    """Inputs so far. Secret moves count, so it is never shown."""
    moment: int = 0
    """Decisions opened so far. It is public, and controls carry it."""
    opened_at: float = 0
    age: int = 0
    timers: dict[str, Timer] = field(default_factory=dict)
    late_seats: int = 0
    """How many seats have been added since the deal."""
    empty_seats: tuple[int, ...] = ()
    """Those that are to be left out of the next hand."""

    def copy(self) -> Self:
        return replace(self, timers=dict(self.timers))


class Step:
    """The input being applied. A match keeps one, and begins it afresh for each input."""

    __slots__ = ("_at", "_chance", "_history", "_lag", "_pace", "_progress", "_seed", "version")

    def __init__(
        self,
        seed: str,
        pace: Pace,
        progress: Progress,
        history: list[Entry[Event]],
        at: float,
        version: int = 1,
    ) -> None:
        self.version = version
        """The version of the rules that dealt this game, and by which it is played to its end."""
        self._seed = seed
        self._pace = pace
        self._progress = progress
        self._history = history
        self._at = at
        self._lag: float = 0
        self._chance: Chance | None = None

    def begin(self, at: float, lag: float = 0) -> None:
        self._progress.steps += 1
        self._at = at
        self._lag = lag
        self._chance = None

    @property
    def chance(self) -> Chance:
        # Seeding costs more than most moves do, and most moves need no luck.
        if self._chance is None:
            self._chance = Chance(self._seed, self._progress.steps)
        return self._chance

    def tell(self, event: Event, to: Audience, fades_after: int | None = None) -> None:
        """Record an event. One that fades leaves every screen after so many calls of `age`."""
        if fades_after is None:
            self._history.append(Entry(event, to))
        else:
            self._history.append(Entry(event, to, self._progress.age + fades_after))

    def age(self) -> None:
        self._progress.age += 1

    def open(self, clock: Clock) -> None:
        """Open the next decision, in public: older controls lapse and older clocks stop."""
        progress = self._progress
        progress.moment += 1
        progress.opened_at = self._at
        timer = Timer(clock, self._at, clock.length(self._pace), not clock.on_delivery)
        progress.timers = {clock.name: timer}

    def start(self, clock: Clock) -> None:
        """Start or restart a clock within the open decision."""
        timer = Timer(clock, self._at, clock.length(self._pace), not clock.on_delivery)
        self._progress.timers[clock.name] = timer

    def stop(self, name: str) -> None:
        self._progress.timers.pop(name, None)

    @property
    def made_at(self) -> float:
        """When the player made this move, by Discord's clock, however late it reached the bot."""
        return round(self._at - self._lag, 3)

    def elapsed(self, name: str) -> float:
        """How long a clock had run when the player made this move."""
        timer = self._progress.timers[name]
        return max(0, round(self._at - self._lag - timer.since, 3)) if timer.running else 0
