"""Cards War's options, moves and events, and what a viewer can observe."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.events import Event
from engine.games.cardswar.armies import Army, Forces
from engine.games.cardswar.deck import Camp, Card, Role
from engine.moves import Move, Seat
from engine.words import N_

HAND_LIMIT = 12
ROUNDS = 30


class Options(Struct, frozen=True):
    lives: Annotated[
        int, Meta(ge=1, le=8, title=N_("Lives"), description=N_("For each player"))
    ] = 4
    starting_hand: Annotated[
        int,
        Meta(ge=0, le=8, title=N_("Starting hand"), description=N_("Cards dealt to each player")),
    ] = 5
    roles: Annotated[
        Literal["hidden", "open"],
        Meta(title=N_("Roles"), description=N_("Kept secret, or shown from the start")),
    ] = "hidden"
    generals: Annotated[
        Literal["any", "own-camp"],
        Meta(
            title=N_("Generals"),
            description=N_("Any J, Q or K, or only those of your camp's colour"),
        ),
    ] = "any"
    role_lives: Annotated[
        Literal["equal", "varied"],
        Meta(
            title=N_("Lives by role"),
            description=N_("All alike, or two roles are hardier and two draw more"),
        ),
    ] = "equal"


class Phase(StrEnum):
    TURN = auto()
    DEFENCE = auto()
    DISCARD = auto()


class Attack(Move, frozen=True):
    target: Seat
    generals: tuple[Card, ...] = ()
    soldiers: tuple[Card, ...] = ()


class Defend(Move, frozen=True):
    generals: tuple[Card, ...] = ()
    soldiers: tuple[Card, ...] = ()


class GiveWay(Move, frozen=True):
    pass


class Use(Move, frozen=True):
    """Discard a face card for its skill."""

    card: Card
    target: Seat | None = None


class Pass(Move, frozen=True):
    """End the turn."""


class Reveal(Move, frozen=True):
    pass


class Discard(Move, frozen=True):
    cards: tuple[Card, ...] = ()


class Dealt(Event, frozen=True):
    seat: Seat
    role: Role
    hand: tuple[Card, ...]


class RoundBegan(Event, frozen=True):
    number: int


class Drew(Event, frozen=True):
    seat: Seat
    cards: tuple[Card, ...]


class Attacked(Event, frozen=True):
    seat: Seat
    target: Seat
    round: int


class Fielded(Struct, frozen=True):
    """An army in the field."""

    seat: Seat
    army: Army
    strength: int


class Fought(Event, frozen=True):
    attacker: Fielded
    defender: Fielded
    lost: int
    """The lives that it cost the defender."""


class GaveWay(Event, frozen=True):
    seat: Seat
    lost: int


class Unopposed(Event, frozen=True):
    """What nobody saw when a defender gave way."""

    attacker: Fielded
    best_defence: int


class Used(Event, frozen=True):
    seat: Seat
    card: Card
    target: Seat | None


class Passed(Event, frozen=True):
    seat: Seat


class SatOut(Event, frozen=True):
    seat: Seat


class Revealed(Event, frozen=True):
    seat: Seat
    role: Role


class Discarded(Event, frozen=True):
    seat: Seat
    count: int


class Shed(Event, frozen=True):
    """Which cards were discarded."""

    seat: Seat
    cards: tuple[Card, ...]


class Fell(Event, frozen=True):
    loud = True
    seat: Seat
    role: Role
    by: Seat


class Reshuffled(Event, frozen=True):
    pass


class Standing(Struct, frozen=True):
    """One player, as a viewer knows them."""

    lives: int
    cards: int
    captains: int
    stunned: bool
    role: Role | None
    camp: Camp | None


class View(Struct, frozen=True):
    options: Options
    round: int
    turn: Seat
    phase: Phase
    defender: Seat | None
    stake: int
    """The lives that this turn's attack can take."""
    has_attacked: bool
    has_used_skill: bool
    deck: int
    players: tuple[Standing, ...]
    forces: Forces | None
    """The viewer's hand."""
    exposed: bool
    """Everyone knows the viewer's camp."""
