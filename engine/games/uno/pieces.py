"""Uno's options, moves and events, and what a viewer can observe."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.events import Event
from engine.games.uno.deck import Card, Colour
from engine.moves import Move, Seat
from engine.words import N_

HAND = 7


class Options(Struct, frozen=True):
    rules: Annotated[
        Literal["highwire", "published"],
        Meta(
            title=N_("Rules"),
            description=N_(
                "highwire: play if you can. published: draw by choice, and keep the card"
            ),
        ),
    ] = "highwire"
    stacking: Annotated[
        bool,
        Meta(
            title=N_("Stacking"), description=N_("Answer a Draw 2 or 4 in kind to pass the sum on")
        ),
    ] = False
    points: Annotated[
        Literal[0, 200, 500], Meta(title=N_("Points to win"), description=N_("0 is a single round"))
    ] = 0
    draw: Annotated[
        Literal["one", "until playable"],
        Meta(title=N_("Drawing"), description=N_("Draw one card, or go on until one fits")),
    ] = "one"
    seven_zero: Annotated[
        bool,
        Meta(
            title=N_("Sevens and zeros"),
            description=N_("A 7 trades hands with anyone, and a 0 passes every hand on"),
        ),
    ] = False
    jump_in: Annotated[
        bool,
        Meta(
            title=N_("Jumping in"),
            description=N_("Play the very same card as the top one, out of turn"),
        ),
    ] = False
    teams: Annotated[
        Literal["off", "pairs"],
        Meta(title=N_("Teams"), description=N_("Partners sit opposite, and win together")),
    ] = "off"


class Play(Move, frozen=True):
    card: Card
    colour: Colour | None = None
    """Named by a wild."""


class Draw(Move, frozen=True):
    pass


class Keep(Move, frozen=True):
    """Hold on to the card just drawn."""


class Accept(Move, frozen=True):
    """Take what a Draw 4, or a stack, has dealt."""


class Challenge(Move, frozen=True):
    pass


class Call(Move, frozen=True):
    pass


class Catch(Move, frozen=True):
    pass


class Trade(Move, frozen=True):
    """Choose whose hand a 7 takes."""

    target: Seat


class RoundBegan(Event, frozen=True):
    number: int
    starter: Seat
    card: Card


class Dealt(Event, frozen=True):
    seat: Seat
    cards: tuple[Card, ...]


class Laid(Event, frozen=True):
    seat: Seat
    card: Card
    colour: Colour
    left: int


class Bluffed(Event, frozen=True):
    seat: Seat
    matches: tuple[Card, ...]


class Cause(StrEnum):
    TURN = auto()
    PENALTY = auto()
    CHALLENGE = auto()
    CATCH = auto()


class Drew(Event, frozen=True):
    seat: Seat
    count: int
    cause: Cause


class Got(Event, frozen=True):
    """Which cards were drawn."""

    seat: Seat
    cards: tuple[Card, ...]


class Fitted(Event, frozen=True):
    """The card just drawn fits, as everyone can tell."""

    seat: Seat


class Kept(Event, frozen=True):
    seat: Seat


class Skipped(Event, frozen=True):
    seat: Seat


class Reversed(Event, frozen=True):
    pass


class JumpedIn(Event, frozen=True):
    seat: Seat


class Traded(Event, frozen=True):
    seat: Seat
    target: Seat


class PassedHands(Event, frozen=True):
    direction: int


class ChangedHand(Event, frozen=True):
    """What a 7 or a 0 did to one player."""

    seat: Seat
    giver: Seat
    got: tuple[Card, ...]
    taker: Seat
    gave: tuple[Card, ...]


class Challenged(Event, frozen=True):
    seat: Seat
    accused: Seat
    bluff: bool


class Saw(Event, frozen=True):
    seat: Seat
    holder: Seat
    cards: tuple[Card, ...]


class Called(Event, frozen=True):
    seat: Seat


class Caught(Event, frozen=True):
    seat: Seat
    by: Seat


class Reshuffled(Event, frozen=True):
    pass


class WentOut(Event, frozen=True):
    seat: Seat
    hands: tuple[tuple[Card, ...], ...]


class Scored(Event, frozen=True):
    loud = True
    round: int
    seat: Seat
    points: int
    total: int


class View(Struct, frozen=True, gc=False):
    options: Options
    round: int
    scores: tuple[int, ...]
    turn: Seat
    direction: int
    top: Card
    colour: Colour
    deck: int
    counts: tuple[int, ...]
    called: tuple[Seat, ...]
    silent: Seat | None
    owed: int
    accused: Seat | None
    """Whose Draw 4 may be challenged."""
    has_drawn: bool
    hand: tuple[Card, ...]
    matches: tuple[Card, ...]
    """The cards in `hand` that would make its Draw 4 a bluff."""
    drawn: Card | None
    trading: bool = False
