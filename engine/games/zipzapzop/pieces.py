"""Zip Zap Zop's cards, options, moves and events, and what a viewer can observe."""

from enum import IntEnum, StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.events import Event
from engine.moves import Move, Seat
from engine.words import N_, _


class Card(IntEnum):
    ZIP = 0
    ZAP = 1
    ZOP = 2

    def __str__(self) -> str:
        return _(CARD_NAMES[self])


CARD_NAMES = {Card.ZIP: N_("ZIP"), Card.ZAP: N_("ZAP"), Card.ZOP: N_("ZOP")}


def card_at(link: int) -> Card:
    """The card that follows a chain of this length."""
    return Card(link % len(Card))


DECK = tuple(map(card_at, range(12)))


class Phase(StrEnum):
    READY = auto()
    COUNTDOWN = auto()
    RUN = auto()
    OVER = auto()


class Ending(StrEnum):
    TRIUMPH = auto()
    LACKING = auto()
    LATE = auto()


class Options(Struct, frozen=True):
    seconds: Annotated[
        Literal[3, 5, 10],
        Meta(title=N_("Seconds a turn"), description=N_("Phones can need more than 3")),
    ] = 3
    deal: Annotated[
        Literal["one", "all"],
        Meta(title=N_("Cards"), description=N_("One each, or all twelve dealt round the table")),
    ] = "one"


class Ready(Move, frozen=True):
    pass


class Lay(Move, frozen=True):
    """Lay the card that is due before a player. The last card needs no target."""

    target: Seat | None = None


class Wave(Move, frozen=True):
    pass


class Dealt(Event, frozen=True):
    loud = True
    seat: Seat
    hand: tuple[Card, ...]


class Cut(Event, frozen=True):
    """A stop broke the run, which is dealt again."""

    loud = True


class Began(Event, frozen=True):
    starter: Seat


class Waved(Event, frozen=True):
    seat: Seat
    wanted: Card


class Laid(Event, frozen=True):
    seat: Seat
    card: Card
    target: Seat | None
    seconds: float


class Ended(Event, frozen=True):
    ending: Ending
    seat: Seat
    """Who was on turn."""
    due: Card
    seconds: float | None = None
    """When a late press came, if it came at all."""


class View(Struct, frozen=True):
    phase: Phase
    options: Options
    counts: tuple[int, ...]
    """How many cards each player has left."""
    chain: tuple[Laid, ...]
    ready: tuple[Seat, ...]
    waving: tuple[Seat, ...]
    turn: Seat | None
    targets: tuple[Seat | None, ...]
    """Where the card that is due may be laid."""
    hands: dict[Seat, tuple[Card, ...]]
    """A player's own, and everyone's at the end."""
    ended: Ended | None
