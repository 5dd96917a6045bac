"""Love Letter's cards, options, moves and events, and what a viewer can observe."""

from enum import IntEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.events import Event
from engine.moves import Move, Seat
from engine.words import N_, _


class Card(IntEnum):
    GUARD = 1
    PRIEST = 2
    BARON = 3
    HANDMAID = 4
    PRINCE = 5
    KING = 6
    COUNTESS = 7
    PRINCESS = 8

    def __str__(self) -> str:
        return _(CARD_NAMES[self])


CARD_NAMES = {
    Card.GUARD: N_("Guard"),
    Card.PRIEST: N_("Priest"),
    Card.BARON: N_("Baron"),
    Card.HANDMAID: N_("Handmaid"),
    Card.PRINCE: N_("Prince"),
    Card.KING: N_("King"),
    Card.COUNTESS: N_("Countess"),
    Card.PRINCESS: N_("Princess"),
}
COPIES = dict(zip(Card, (5, 2, 2, 2, 2, 1, 1, 1), strict=True))
DECK = tuple(card for card, copies in COPIES.items() for copy in range(copies))


class Options(Struct, frozen=True):
    tokens: Annotated[
        Literal["auto", 1, 2, 3, 4, 5, 6, 7],
        Meta(
            title=N_("Tokens to win"),
            description=N_("auto is 7 with two players, 5 with three and 4 with four"),
        ),
    ] = "auto"


class Play(Move, frozen=True):
    card: Card
    target: Seat | None = None
    guess: Card | None = None


class RoundBegan(Event, frozen=True):
    number: int
    starter: Seat


class Drew(Event, frozen=True):
    seat: Seat
    card: Card


class Discarded(Event, frozen=True):
    seat: Seat
    play: Play


class Bluffed(Event, frozen=True):
    """The Countess was discarded when she need not have been."""

    seat: Seat
    kept: Card


class Missed(Event, frozen=True):
    """A Guard's guess was wrong."""

    target: Seat
    guess: Card


class Saw(Event, frozen=True):
    seat: Seat
    holder: Seat
    card: Card


class Tied(Event, frozen=True):
    """A Baron met an equal card."""

    seats: tuple[Seat, Seat]


class Dropped(Event, frozen=True):
    """A Prince made them discard."""

    seat: Seat
    card: Card


class Traded(Event, frozen=True):
    seat: Seat
    gave: Card
    got: Card


class WentOut(Event, frozen=True):
    seat: Seat
    card: Card
    cause: Card


class RoundEnded(Event, frozen=True):
    loud = True
    number: int
    winners: tuple[Seat, ...]
    shown: tuple[tuple[Seat, Card], ...]
    """Empty when only one player was left."""


class View(Struct, frozen=True):
    round: int
    goal: int
    tokens: tuple[int, ...]
    turn: Seat
    out: tuple[Seat, ...]
    protected: tuple[Seat, ...]
    discards: tuple[tuple[Card, ...], ...]
    face_up: tuple[Card, ...]
    deck: int
    hand: tuple[Card, ...]
