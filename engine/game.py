"""The contract that every game fills in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib.resources import files
from types import ModuleType
from typing import Any, Generic, TypeAlias, TypeVar

from engine.achievements import GameAchievement
from engine.computer import Computer, Level
from engine.events import Event, TimedOut
from engine.inputs import Options
from engine.moves import Move, Seat
from engine.options import Preset, span, word_for
from engine.rules import Rules, View
from engine.scene import Scene, Screens
from engine.standing_orders import FORCED_MOVES, StandingOrder
from engine.verbs import Verb, verbs_for
from engine.versions import Edit, Upgrade
from engine.words import ENGLISH, _

T = TypeVar("T")


@dataclass(frozen=True)
class Export:
    """A finished game in a format that other programs read."""

    suffix: str
    """Such as ".pbn"."""
    write: Callable[[Scene[Any]], str]
    """It is given the recap's scene, with seat numbers for names."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[Options, View]):
    key: str
    title: str
    tagline: str
    seats: range
    """Under the default rules. A preset may seat more."""
    minutes: int
    """The length of a typical game."""
    length: Callable[[int, Options], float] | None = None
    """Its minutes for so many players and these house rules, where that varies much."""
    pieces: ModuleType
    """The module that defines the game's moves and events."""
    options: type[Options]
    rules: type[Rules[Options, View]]
    screens: Screens[Options, View]
    verbs: Mapping[str, Verb] = field(default_factory=dict)
    """Its slash commands, by name. If none are given, each kind of move gets one."""
    computers: Mapping[Level, Computer[View]] = field(default_factory=dict)
    languages: Sequence[str] = ()
    """Those that a word game has words for. Its rules are told which in `Setup.language`."""
    computer_languages: Sequence[str] = ()
    """Those that its computers can play in, if they cannot play in all."""
    standing_orders: Sequence[StandingOrder] = (FORCED_MOVES,)
    """Those that a player may switch on."""
    presets: Sequence[Preset] = ()
    """Named choices of house rules, each one press in the lobby."""
    export: Export | None = None
    rated: bool = True
    timed: bool = False
    """It keeps its own clocks, so the lobby offers no pace."""
    steady: bool = False
    """Its board must stay where it is while the game runs."""
    starter: Callable[[Sequence[str]], Seat] | None = None
    """Chooses `Setup.starter` from the players' names, which the rules never see."""
    terms: Mapping[str, str | Callable[[], str]] = field(default_factory=dict)
    """What each role, tally and feat is called, by its key. One with a plural needs a function."""
    achievements: Sequence[GameAchievement] = ()
    """Things worth telling, each judged for each player when the game is over."""
    upgrades: Sequence[Upgrade | Edit] = ()
    """One for each version after the first. A bare function upgrades the state alone."""

    def __post_init__(self) -> None:
        if not self.verbs:
            object.__setattr__(self, "verbs", verbs_for(self.moves))

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def upgrades_since(self, version: int) -> list[Upgrade]:
        due = self.upgrades[version - 1 :]
        return [each if isinstance(each, Upgrade) else Upgrade(state=each) for each in due]

    @property
    def most_seats_ever(self) -> int:
        """In a game that takes late seats, counting those that people have left."""
        return 2 * self.seats[-1]

    @property
    def seat_range(self) -> str:
        return span(self.seats_in_any_edition)

    @property
    def seats_in_any_edition(self) -> range:
        return max(
            [self.seats, *(preset.seats for preset in self.presets if preset.seats)], key=len
        )

    def seats_for(self, options: Options) -> range:
        for preset in self.presets:
            rules = preset.rules.items()
            if preset.seats and all(word_for(getattr(options, n)) == word for n, word in rules):
                return preset.seats
        return self.seats

    def edition_for(self, players: int, options: Options) -> Preset | None:
        """The preset that would seat a table which is too large for these house rules."""
        if players <= self.seats_for(options)[-1]:
            return None
        return next((preset for preset in self.presets if players in (preset.seats or ())), None)

    def minutes_for(self, players: int, options: Options | None = None) -> int:
        """The length to expect. A number that cannot play counts as the nearest that can."""
        if self.length is None:
            return self.minutes
        players = min(max(players, self.seats[0]), self.seats_in_any_edition[-1])
        minutes = self.length(players, options or self.options())
        return max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)

    @cached_property
    def moves(self) -> tuple[type[Move], ...]:
        return self._kinds_of(Move)

    @cached_property
    def events(self) -> tuple[type[Event], ...]:
        return (*self._kinds_of(Event), TimedOut)

    @cached_property
    def manual(self) -> str:
        assert self.pieces.__package__
        return (files(self.pieces.__package__) / "manual.md").read_text(encoding="utf-8")

    def nearest_language(self, locale: str) -> str:
        """The language to deal words in: `es` for `es-419` if the game has it, or else English."""
        wanted = (locale.replace("_", "-"), locale.partition("-")[0], ENGLISH, *self.languages)
        return next((code for code in wanted if code in self.languages), ENGLISH)

    def computers_in(self, language: str) -> Mapping[Level, Computer[View]]:
        """Those that can play with words in this language."""
        can_play = not self.computer_languages or language in self.computer_languages
        return self.computers if can_play else {}

    def nearest_level(self, level: Level) -> Level:
        """A table keeps its level from game to game, and not every game has an expert."""
        return level if level in self.computers else Level.SMART

    def term(self, key: str) -> str:
        """A role's, tally's or feat's name, in the reader's language."""
        name = self.terms.get(key, key)
        return name() if callable(name) else _(name)

    def misfit(self, players: int, options: Options) -> str | None:
        """Why a game cannot start like this."""
        if players not in (seats := self.seats_for(options)):
            reason = _(
                "{game} takes {seats} players, not {players}.",
                game=_(self.title),
                seats=span(seats),
                players=players,
            )
            if edition := self.edition_for(players, options):
                advice = _("The {edition} edition has room for you all.", edition=_(edition.title))
                return f"{reason} {advice}"
            return reason
        return self.rules.misfit(players, options)

    def _kinds_of(self, base: type[T]) -> tuple[type[T], ...]:
        classes = (kind for kind in vars(self.pieces).values() if isinstance(kind, type))
        return tuple(kind for kind in classes if issubclass(kind, base) and kind is not base)


AnyGame: TypeAlias = Game[Any, Any]
