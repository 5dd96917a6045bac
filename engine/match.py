"""One running game, and the single gate for everything that changes it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from msgspec import Struct, msgpack
from msgspec.structs import replace

from engine.achievements import Finished
from engine.chance import commitment
from engine.clocks import Timer
from engine.computer import Observation
from engine.events import Entry, Event, Viewer
from engine.game import AnyGame
from engine.inputs import (
    LATEST,
    Delivered,
    Expired,
    Extended,
    Hosted,
    Input,
    Played,
    Reseated,
    Resumed,
    Setup,
)
from engine.moves import Move, Need, Prompt, Refusal, Seat
from engine.rules import Outcome, Rules
from engine.scene import Scene
from engine.step import Progress, Step
from engine.words import _

_OPTIONAL = Need.OPTIONAL  # Looking up an enum's member is slow, and this is done at every move.


class _Shown(Struct, frozen=True):
    """What a viewer saw when the history had this length and age. Copies of a match share it."""

    length: int
    age: int
    events: list[Event]


@dataclass(slots=True)
class _Heard:
    """All that had reached a seat when the history had this length."""

    length: int = 0
    events: list[Event] = field(default_factory=list)


class Match:
    def __init__(
        self,
        game: AnyGame,
        setup: Setup[Any],
        state: Rules[Any, Any],
        progress: Progress,
        history: list[Entry[Event]],
    ) -> None:
        self.game = game
        self.setup = setup
        self.state = state
        self.progress = progress
        self.history = history
        self.seats = range(setup.players + progress.late_seats)
        self.outcome: Outcome | None = state.outcome()
        self.log: list[Input[Move]] = []
        """The inputs applied since this object was dealt, loaded or copied."""
        self._step = Step(setup.seed, setup.pace, progress, history, setup.at, setup.version)
        self._prompts: dict[Seat, Prompt | None] = {}
        # These two let only new events be read, so that a move costs no more late in a long game.
        self._heard: defaultdict[Seat, _Heard] = defaultdict(_Heard)
        self._shown: dict[Viewer, _Shown] = {}

    @classmethod
    def deal(cls, game: AnyGame, setup: Setup[Any]) -> Self:
        if reason := game.misfit(setup.players, setup.options):
            raise Refusal(reason)
        if setup.version == LATEST:
            setup = replace(setup, version=game.version)
        progress = Progress()
        history: list[Entry[Event]] = []
        step = Step(setup.seed, setup.pace, progress, history, setup.at, setup.version)
        state = game.rules.deal(setup, step)
        return cls(game, setup, state, progress, history)

    @classmethod
    def replay(cls, game: AnyGame, setup: Setup[Any], log: Iterable[Input[Move]]) -> Self:
        match = cls.deal(game, setup)
        for given in log:
            match.apply(given)
        return match

    def copy(self) -> "Match":
        state = msgpack.decode(msgpack.encode(self.state), type=self.game.rules)
        progress = self.progress.copy()
        copy = Match(self.game, self.setup, state, progress, list(self.history))
        for seat, heard in self._heard.items():
            copy._heard[seat] = _Heard(heard.length, heard.events.copy())
        copy._shown = dict(self._shown)
        return copy

    # Who may do what

    def prompt(self, seat: Seat) -> Prompt | None:
        if seat in self._prompts:
            return self._prompts[seat]
        prompt = self._prompts[seat] = None if self.outcome else self.state.prompt(seat)
        return prompt

    @property
    def seated(self) -> tuple[Seat, ...]:
        """The seats that are to be dealt the next hand."""
        return tuple(seat for seat in self.seats if seat not in self.progress.empty_seats)

    def awaited(self) -> list[Seat]:
        """The seats that the table is waiting for. This can be a secret."""
        awaited: list[Seat] = []
        if self.outcome:
            return awaited
        prompts = self._prompts
        for seat in self.seats:  # As `prompt` does it, without a call for each seat.
            if seat in prompts:
                prompt = prompts[seat]
            else:
                prompt = prompts[seat] = self.state.prompt(seat)
            if prompt and prompt.need is not _OPTIONAL:
                awaited.append(seat)
        return awaited

    def check(self, seat: Seat, move: Move) -> None:
        prompt = self.prompt(seat)
        if prompt and (move in prompt.moves or move in prompt.also_legal):
            return
        if self.outcome:
            raise Refusal(_("This game is over."))
        if objection := self.state.objection(seat, move):
            raise Refusal(objection)
        if prompt is None:
            raise Refusal(_("You have nothing to decide just now."))
        if not prompt.unlisted_of(type(move)):
            raise Refusal(_("You cannot do that just now. Your hand shows what you can do."))

    # Inputs

    def play(self, seat: Seat, move: Move, at: float = 0, lag: float = 0) -> None:
        prompt = self._prompts.get(seat)
        if prompt is None or move not in prompt.moves:
            self.check(seat, move)
        self.log.append(Played(at, seat, move, lag))
        step = self._step
        step.begin(at, lag)
        self.state.play(seat, move, step)
        self._prompts.clear()
        if outcome := self.state.outcome():
            self._end(outcome)

    def apply(self, given: Input[Move]) -> None:
        if isinstance(given, Played):
            self.play(given.seat, given.move, given.at, given.lag)
            return
        timers = self.progress.timers
        if self.outcome:
            raise Refusal(_("This game is over."))
        if isinstance(given, Expired | Extended) and given.clock not in timers:
            raise Refusal(_("That clock is not running."))
        if isinstance(given, Reseated) and not self._can_seat(given.seats):
            raise Refusal(_("The seats cannot change like that."))
        self.log.append(given)
        step = self._step
        step.begin(given.at)
        match given:
            case Expired(clock=name):
                del timers[name]
                self.state.expire(name, step)
            case Extended(clock=name, seconds=seconds):
                timers[name] = replace(timers[name], length=timers[name].length + seconds)
            case Delivered(at):
                for name, timer in timers.items():
                    if not timer.running:
                        timers[name] = replace(timer, since=at, running=True)
            case Resumed(at, stopped):
                for name, timer in timers.items():
                    timers[name] = timer.after_stop(stopped, at)
                self.state.resume(step)
            case Hosted(seat=seat):
                self.state.change_host(seat, step)
            case Reseated(seats=seats):
                self.seats = range(max(len(self.seats), seats[-1] + 1))
                self.progress.late_seats = len(self.seats) - self.setup.players
                self.progress.empty_seats = tuple(s for s in self.seats if s not in seats)
                self.state.reseat(seats, step)
        self._prompts.clear()
        if outcome := self.state.outcome():
            self._end(outcome)

    def _can_seat(self, seats: tuple[Seat, ...]) -> bool:
        known = [seat for seat in self.seats if seat in seats]
        total = len(self.seats) + len(seats) - len(known)
        return (
            self.state.takes_late_seats()
            and 0 < len(seats) <= self.game.seats[-1]
            and total <= self.game.most_seats_ever
            and seats == (*known, *range(len(self.seats), total))
        )

    def _end(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.progress.timers = {}

    # Time

    @property
    def main_timer(self) -> Timer | None:
        """The clock with which the open decision was opened."""
        return next(iter(self.progress.timers.values()), None)

    @property
    def next_timer(self) -> Timer:
        """The clock that needs attention first. A match that is not over always has one."""
        return min(self.progress.timers.values(), key=lambda timer: timer.due)

    @property
    def awaits_delivery(self) -> bool:
        return not all(timer.running for timer in self.progress.timers.values())

    def tick(self, at: float) -> None:
        """The next timer is due: it expires, or gives up waiting for delivery."""
        timer = self.next_timer
        self.apply(Expired(at, timer.clock.name) if timer.running else Delivered(at))

    # What each viewer is given

    def scene(
        self,
        viewer: Viewer,
        names: Sequence[str],
        draft: Move | None = None,
        *,
        computers: Collection[Seat] = (),
        minded: Collection[Seat] = (),
    ) -> Scene[Any]:
        events = self._unfaded_events(viewer)
        prompt = self.prompt(viewer) if isinstance(viewer, int) else None
        view, salt = self.state.view(viewer), commitment(self.setup.seed)
        return Scene(
            names,
            viewer,
            salt,
            view,
            events,
            prompt,
            self.outcome,
            draft,
            computers=computers,
            minded=minded,
        )

    def story(self, names: Sequence[str], *, stopped: bool = False) -> Scene[Any]:
        """The scene for the recap, which keeps no secrets: the game is over, or was `stopped`."""
        if not (self.outcome or stopped):
            raise Refusal(_("The recap opens when the game is over."))
        events = [entry.event for entry in self.history]
        view, salt = self.state.view(None), commitment(self.setup.seed)
        return Scene(names, None, salt, view, events, None, self.outcome)

    def finished(self) -> Finished[Any]:
        """What achievements are judged from."""
        assert self.outcome
        return Finished(self.state, self.outcome, self.seats, [e.event for e in self.history])

    def observation(
        self, seat: Seat, at: float = 0, people: Collection[Seat] = ()
    ) -> Observation[Any]:
        """What the computer player in a prompted seat is given."""
        prompt = self._prompts.get(seat) or self.prompt(seat)
        assert prompt
        heard, history = self._heard[seat], self.history
        for entry in history[heard.length :]:
            if entry.audience is None or entry.reaches(seat):
                heard.events.append(entry.event)
        heard.length = len(history)
        time_used = next(iter(self.progress.timers.values())).share_used(at)
        view = self.state.view(seat)
        return Observation(seat, view, prompt, heard.events.copy(), people, time_used)

    def _unfaded_events(self, viewer: Viewer) -> list[Event]:
        age = self.progress.age
        shown = self._shown.get(viewer)
        if shown is None or shown.age != age:
            shown = _Shown(0, age, [])
        new = [
            entry.event
            for entry in self.history[shown.length :]
            if entry.audience is None or entry.reaches(viewer)
            if entry.fades_at is None or entry.fades_at > age
        ]
        events = shown.events + new if new else shown.events
        self._shown[viewer] = _Shown(len(self.history), age, events)
        return events
