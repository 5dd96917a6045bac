"""High Card's house rules, moves, events and view."""

from msgspec import Struct

from engine.api import Event, Move, Seat


class Options(Struct, frozen=True):
    """It has no house rules."""


class Keep(Move, frozen=True):
    """Keep your card."""


class Swap(Move, frozen=True):
    """Swap your card for the top of the deck."""


class Chose(Event, frozen=True):
    seat: Seat
    swapped: bool


class View(Struct, frozen=True):
    turn: Seat
    cards: dict[Seat, int]
