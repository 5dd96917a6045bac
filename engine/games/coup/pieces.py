"""Coup's cards, options, moves and events, and what a viewer can observe."""

from enum import IntEnum, StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.events import Event
from engine.moves import Move, Seat
from engine.words import N_, _


class Card(IntEnum):
    DUKE = 1
    ASSASSIN = 2
    CAPTAIN = 3
    AMBASSADOR = 4
    CONTESSA = 5

    def __str__(self) -> str:
        return _(CARD_NAMES[self])


CARD_NAMES = {
    Card.DUKE: N_("Duke"),
    Card.ASSASSIN: N_("Assassin"),
    Card.CAPTAIN: N_("Captain"),
    Card.AMBASSADOR: N_("Ambassador"),
    Card.CONTESSA: N_("Contessa"),
}
COPIES = 3
DECK = tuple(Card) * COPIES
MUST_COUP_AT = 10


class Deed(StrEnum):
    INCOME = auto()
    FOREIGN_AID = auto()
    COUP = auto()
    TAX = auto()
    ASSASSINATE = auto()
    STEAL = auto()
    SWAP = auto()

    def __str__(self) -> str:
        return _(DEED_NAMES[self])


DEED_NAMES = {
    Deed.INCOME: N_("Income"),
    Deed.FOREIGN_AID: N_("Foreign Aid"),
    Deed.COUP: N_("Coup"),
    Deed.TAX: N_("Tax"),
    Deed.ASSASSINATE: N_("Assassinate"),
    Deed.STEAL: N_("Steal"),
    Deed.SWAP: N_("Swap"),
}


class Terms(Struct, frozen=True):
    claims: Card | None = None
    cost: int = 0
    coins: int = 0
    aimed: bool = False
    blocked_by: tuple[Card, ...] = ()


TERMS = {
    Deed.INCOME: Terms(coins=1),
    Deed.FOREIGN_AID: Terms(coins=2, blocked_by=(Card.DUKE,)),
    Deed.COUP: Terms(cost=7, aimed=True),
    Deed.TAX: Terms(Card.DUKE, coins=3),
    Deed.ASSASSINATE: Terms(Card.ASSASSIN, cost=3, aimed=True, blocked_by=(Card.CONTESSA,)),
    Deed.STEAL: Terms(
        Card.CAPTAIN, coins=2, aimed=True, blocked_by=(Card.CAPTAIN, Card.AMBASSADOR)
    ),
    Deed.SWAP: Terms(Card.AMBASSADOR),
}


class Stage(StrEnum):
    """What the table is waiting for."""

    ACTION = auto()
    REACTIONS = auto()
    """The others may challenge the action, block it or allow it."""
    BLOCKS = auto()
    """The action is past challenging, but may still be blocked."""
    BLOCKED = auto()
    """The block may be challenged."""
    LOSS = auto()
    SWAP = auto()


WINDOWS = (Stage.REACTIONS, Stage.BLOCKS, Stage.BLOCKED)


class Options(Struct, frozen=True):
    rules: Annotated[
        Literal["highwire", "published"],
        Meta(
            title=N_("Who may block"),
            description=N_(
                "published: only a target blocks an attack; anyone may challenge a block"
            ),
        ),
    ] = "highwire"


class Act(Move, frozen=True):
    deed: Deed
    target: Seat | None = None


class Challenge(Move, frozen=True):
    pass


class Block(Move, frozen=True):
    card: Card


class Allow(Move, frozen=True):
    pass


class Lose(Move, frozen=True):
    card: Card


class Keep(Move, frozen=True):
    cards: tuple[Card, ...]


class Holds(Event, frozen=True):
    """A hand as it was dealt, or as it is after a change."""

    seat: Seat
    cards: tuple[Card, ...]


class TurnBegan(Event, frozen=True):
    number: int
    seat: Seat


class Acted(Event, frozen=True):
    turn: int
    seat: Seat
    act: Act


class Blocked(Event, frozen=True):
    seat: Seat
    card: Card


class BlockLapsed(Event, frozen=True):
    """A challenge closed the window before this block was announced, and has failed."""

    seat: Seat
    card: Card


class Bluffed(Event, frozen=True):
    """The claim just made was false."""

    seat: Seat
    card: Card


class Challenged(Event, frozen=True):
    turn: int
    challenger: Seat
    claimant: Seat
    card: Card
    held: bool


class BlockStood(Event, frozen=True):
    pass


class Gained(Event, frozen=True):
    seat: Seat
    coins: int
    victim: Seat | None = None


class Refunded(Event, frozen=True):
    seat: Seat
    coins: int


class Drew(Event, frozen=True):
    seat: Seat
    cards: tuple[Card, ...]


class Swapped(Event, frozen=True):
    seat: Seat


class Lost(Event, frozen=True):
    seat: Seat
    card: Card


class WentOut(Event, frozen=True):
    loud = True
    seat: Seat
    place: int


class View(Struct, frozen=True):
    number: int
    turn: Seat
    stage: Stage
    coins: tuple[int, ...]
    influence: tuple[int, ...]
    lost: tuple[tuple[Card, ...], ...]
    act: Act | None
    claim: tuple[Seat, Card] | None
    """The claim that is open to challenge."""
    challenger: Seat | None
    """Who challenged the latest claim."""
    may_block: bool
    """Whether the viewer is among those who could block this action."""
    awaited: tuple[Seat, ...]
    answers: tuple[Move, ...]
    """What the open window offers, to anyone."""
    hand: tuple[Card, ...]
    drawn: tuple[Card, ...]
    waiting_block: Card | None
    """The viewer's own block, which waits for the window to close."""
    last_hand: tuple[Card, ...]
    """The winner's cards, once the game is over."""

    def unseen(self, card: Card) -> int:
        """How many of a card other players could be holding."""
        return COPIES - self.hand.count(card) - sum(pile.count(card) for pile in self.lost)
