"""Boggle's options, moves and events, and what a viewer can observe."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.events import Event
from engine.games.boggle.grid import Source, total
from engine.moves import Move, Seat
from engine.words import N_

LONGEST_TYPING = 1000


class Options(Struct, frozen=True):
    letters: Annotated[
        Source,
        Meta(title=N_("Letters"), description=N_("From the usual dice, or 16 Highwire cards")),
    ] = "dice"
    duplicates: Annotated[
        Literal["cancel", "count"],
        Meta(
            title=N_("Shared words"), description=N_("Whether a word that two found still scores")
        ),
    ] = "cancel"
    minutes: Annotated[
        int, Meta(ge=1, le=5, title=N_("Minutes"), description=N_("How long each grid lasts"))
    ] = 3
    rounds: Annotated[
        int, Meta(ge=1, le=3, title=N_("Rounds"), description=N_("How many grids are played"))
    ] = 1


class Write(Move, frozen=True):
    words: str = ""
    """As they were typed."""


class Done(Move, frozen=True):
    pass


class Verdict(StrEnum):
    GOOD = auto()
    REPEATED = auto()
    TOO_SHORT = auto()
    NOT_IN_THE_GRID = auto()
    UNKNOWN = auto()


class Sheet(Struct, frozen=True):
    """One player's words in one round, the best first."""

    scored: tuple[str, ...]
    cancelled: tuple[str, ...]

    @property
    def points(self) -> int:
        return total(self.scored)


class Shaken(Event, frozen=True):
    round: int
    grid: str


class Judged(Event, frozen=True):
    seat: Seat
    verdicts: tuple[tuple[str, Verdict], ...]


class RoundEnded(Event, frozen=True):
    loud = True
    round: int
    sheets: tuple[Sheet, ...]
    """By seat."""
    missed: tuple[str, ...]
    """The best everyday words that nobody found."""


class View(Struct, frozen=True):
    options: Options
    round: int
    grid: str
    writing: bool
    scores: tuple[int, ...]
    """From finished rounds."""
    words: tuple[str, ...]
    """The viewer's own, in the order found."""
    done: bool
