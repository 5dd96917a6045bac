"""Win, Lose, Banana's cards, moves and events, and what a viewer can observe."""

from enum import IntEnum

from msgspec import Struct

from engine.events import Event
from engine.moves import Move, Seat
from engine.words import N_, _


class Card(IntEnum):
    WIN = 0
    LOSE = 1
    BANANA = 2

    def __str__(self) -> str:
        return _(CARD_NAMES[self])


CARD_NAMES = {Card.WIN: N_("WIN"), Card.LOSE: N_("LOSE"), Card.BANANA: N_("BANANA")}


class Place(IntEnum):
    """Where a card lies. With three players, each place is a seat's."""

    LEFT = 0
    MIDDLE = 1
    RIGHT = 2

    def __str__(self) -> str:
        return _(PLACE_NAMES[self])


PLACE_NAMES = {Place.LEFT: N_("Left"), Place.MIDDLE: N_("Middle"), Place.RIGHT: N_("Right")}


class Options(Struct, frozen=True):
    pass


class Flip(Move, frozen=True):
    place: Place


class Plead(Move, frozen=True):
    """Claim to hold the banana."""

    speech = True


class Believe(Move, frozen=True):
    target: Seat


class LaidOut(Event, frozen=True):
    cards: tuple[Card, ...]


class Flipped(Event, frozen=True):
    seat: Seat
    place: Place
    card: Card


class Dealt(Event, frozen=True):
    seat: Seat
    card: Card


class Revealed(Event, frozen=True):
    """Who holds WIN."""

    seat: Seat


class Pleaded(Event, frozen=True):
    seat: Seat


class Believed(Event, frozen=True):
    seat: Seat
    target: Seat
    card: Card


class View(Struct, frozen=True):
    players: int
    turn: Seat
    cards: tuple[Card | None, ...]
    """By place, with `None` for a card that the viewer has not seen."""
    flips: tuple[Flipped, ...]
    pleaders: tuple[Seat, ...]
    believed: Seat | None

    @property
    def dealt_out(self) -> bool:
        return self.players == len(self.cards)
