"""War's options, moves and events, and what a viewer can observe."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.events import Event
from engine.moves import Move, Seat
from engine.words import N_

FACE_DOWN_IN_A_WAR = 3
MOST_BATTLES = 500


class Options(Struct, frozen=True):
    length: Annotated[
        Literal["once", "last-card"],
        Meta(
            title=N_("Length"),
            description=N_("Once through the deck, or until one player has every card"),
        ),
    ] = "once"


class Battle(Move, frozen=True):
    pass


class PlayOut(Move, frozen=True):
    pass


class Turned(Struct, frozen=True, array_like=True):
    seat: Seat
    card: int


class Fought(Event, frozen=True):
    number: int
    rounds: tuple[tuple[Turned, ...], ...]
    """The cards turned up: first by everyone, and then in each war."""
    winners: tuple[Seat, ...]
    """More than one only if those tied had no card left to fight with."""
    cards: int


class WentOut(Event, frozen=True):
    seat: Seat


class PlayedOut(Event, frozen=True):
    seat: Seat


class View(Struct, frozen=True):
    once: bool
    to_turn: tuple[int, ...]
    won: tuple[int, ...]
    last: Fought | None
