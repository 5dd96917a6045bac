"""The rules' half of the contract."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Generic, Self, TypeVar

from msgspec import Struct

from engine.events import Circle, Room, Venue, Viewer
from engine.inputs import Options, Setup
from engine.mechanics.teams import Position
from engine.moves import Move, Prompt, Seat
from engine.step import Step

View = TypeVar("View")


class Tally(Struct, frozen=True):
    """Something added to a player's lasting stats, such as the bananas they owe."""

    seat: Seat
    name: str
    """Its key in `Game.terms`."""
    amount: int = 1


class Feat(Struct, frozen=True):
    """A figure for which a server keeps its record, by game and seat count. Higher is better."""

    name: str
    """Its key in `Game.terms`."""
    value: int


class Outcome(Struct, frozen=True):
    winners: tuple[Seat, ...]
    """Empty for a draw, or where nobody can win."""
    scores: tuple[int, ...] = ()
    """By seat, where the game ranks those who did not win."""
    tallies: tuple[Tally, ...] = ()
    feat: Feat | None = None


class Rules(Struct, Generic[Options, View]):
    """A game's whole state, secrets included, with the rules as its methods.

    Methods that take a `Step` change the state in place. The others must not.
    """

    @classmethod
    def misfit(cls, players: int, options: Options) -> str | None:
        """Why these house rules cannot be played by so many, and what to change."""
        return None

    @classmethod
    def venue(cls, options: Options) -> Venue:
        return Venue.PANELS

    @classmethod
    def positions(cls, players: int, options: Options) -> Sequence[Position]:
        """Each seat's team and job, in a game where people choose them in the lobby."""
        return ()

    @classmethod
    def needs_words(cls, options: Options) -> bool:
        return False

    @classmethod
    def fewest_words(cls, players: int, options: Options) -> int:
        """The shortest list that a host may paste as `Setup.words`, or 0 if it takes none."""
        return 0

    def used_words(self) -> Sequence[str]:
        """The words that anyone has seen, for the next game's `Setup.used_words`."""
        return ()

    @classmethod
    @abstractmethod
    def deal(cls, setup: Setup[Options], step: Step) -> Self: ...

    @abstractmethod
    def prompt(self, seat: Seat) -> Prompt | None: ...

    def objection(self, seat: Seat, move: Move) -> str | None:
        """Why a move that the prompt does not list is refused, using only what the seat knows.

        `None` accepts a move of an `Unlisted` kind, and gives any other a stock refusal.
        """
        return None

    @abstractmethod
    def play(self, seat: Seat, move: Move, step: Step) -> None:
        """Apply a move that the gate has found legal."""

    @abstractmethod
    def expire(self, clock: str, step: Step) -> None:
        """Do what is done when nobody decides in time."""

    def resume(self, step: Step) -> None:
        """Play goes on after a pause or an outage. The clocks have already been put right."""

    def change_host(self, seat: Seat, step: Step) -> None:
        """The table's host is now the player in this seat."""

    def takes_late_seats(self) -> bool:
        """Whether people may come and go between hands. If so, `reseat` is told when they do."""
        return False

    def reseat(self, seats: tuple[Seat, ...], step: Step) -> None:
        """These are the seats to deal the next hand to. One that is new needs its place at once.

        A seat is never removed or given to a latecomer, and one that is left out may come back.
        """

    @abstractmethod
    def view(self, viewer: Viewer) -> View:
        """All that this viewer may observe, sharing nothing mutable with the state."""

    def view_when_stopped(self, seat: Seat) -> View:
        """For a game that hides a player's card even from them, a view that shows it."""
        return self.view(seat)

    @abstractmethod
    def outcome(self) -> Outcome | None: ...

    def rooms(self) -> tuple[Room, ...]:
        return ()

    def circle(self, seat: Seat) -> Circle | None:
        """Who hears this seat's whispers now, itself included."""
        return None

    def silenced(self, seat: Seat) -> bool:
        """Whether, as everyone knows, this player may not talk at the table."""
        return False

    def muted(self, seat: Seat) -> bool:
        """Whether the house rules want this player muted in voice now. It rests on no secret."""
        return False

    def side(self, seat: Seat) -> str:
        """The seat's team, in a game of teams. For ratings and self-play, never for screens."""
        return ""

    def role(self, seat: Seat) -> str:
        """The seat's role, as a key of `Game.terms`. For stats and self-play, never screens."""
        return ""
