"""Coup's cards, options, moves and events, and what a viewer can observe."""

from collections.abc import Sequence
from enum import IntEnum, StrEnum, auto
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from engine.events import Event
from engine.moves import Move, Seat
from engine.words import N_, NP_, _


class Card(IntEnum):
    DUKE = 1
    ASSASSIN = 2
    CAPTAIN = 3
    AMBASSADOR = 4
    CONTESSA = 5
    INQUISITOR = 6

    def __str__(self) -> str:
        return _(CARD_NAMES[self])


CARD_NAMES = {
    Card.DUKE: N_("Duke"),
    Card.ASSASSIN: N_("Assassin"),
    Card.CAPTAIN: N_("Captain"),
    Card.AMBASSADOR: N_("Ambassador"),
    Card.CONTESSA: N_("Contessa"),
    Card.INQUISITOR: N_("Inquisitor"),
}
COPIES = 3
MUST_COUP_AT = 10


class Deed(StrEnum):
    INCOME = auto()
    FOREIGN_AID = auto()
    COUP = auto()
    TAX = auto()
    ASSASSINATE = auto()
    STEAL = auto()
    SWAP = auto()
    EXCHANGE = auto()
    EXAMINE = auto()
    CONVERT = auto()
    EMBEZZLE = auto()

    def __str__(self) -> str:
        return _(DEED_NAMES[self])


DEED_NAMES = {
    Deed.INCOME: N_("Income"),
    Deed.FOREIGN_AID: N_("Foreign Aid"),
    Deed.COUP: NP_("an action in Coup", "Coup"),
    Deed.TAX: N_("Tax"),
    Deed.ASSASSINATE: N_("Assassinate"),
    Deed.STEAL: N_("Steal"),
    Deed.SWAP: NP_("an action in Coup", "Swap"),
    Deed.EXCHANGE: N_("Exchange"),
    Deed.EXAMINE: N_("Examine"),
    Deed.CONVERT: N_("Convert"),
    Deed.EMBEZZLE: N_("Embezzle"),
}


class Terms(Struct, frozen=True):
    claims: Card | None = None
    cost: int = 0
    coins: int = 0
    aimed: bool = False
    blocked_by: tuple[Card, ...] = ()
    draws: int = 0
    denies: Card | None = None
    """The player claims not to hold it."""

    def is_honest(self, hand: Sequence[Card]) -> bool:
        return self.claims in (None, *hand) and self.denies not in hand


TERMS = {
    Deed.INCOME: Terms(coins=1),
    Deed.FOREIGN_AID: Terms(coins=2, blocked_by=(Card.DUKE,)),
    Deed.COUP: Terms(cost=7, aimed=True),
    Deed.TAX: Terms(Card.DUKE, coins=3),
    Deed.ASSASSINATE: Terms(Card.ASSASSIN, cost=3, aimed=True, blocked_by=(Card.CONTESSA,)),
    Deed.STEAL: Terms(
        Card.CAPTAIN, coins=2, aimed=True, blocked_by=(Card.CAPTAIN, Card.AMBASSADOR)
    ),
    Deed.SWAP: Terms(Card.AMBASSADOR, draws=2),
    Deed.EXCHANGE: Terms(Card.INQUISITOR, draws=1),
    Deed.EXAMINE: Terms(Card.INQUISITOR, aimed=True),
    Deed.CONVERT: Terms(cost=1, aimed=True),
    Deed.EMBEZZLE: Terms(denies=Card.DUKE),
}
CONVERTING_ANOTHER = 2


class Edition(Struct, frozen=True):
    """Which cards and actions a table has."""

    copies: int = COPIES
    fifth: Card = Card.AMBASSADOR
    factions: bool = False

    @classmethod
    def of(cls, options: "Options", players: int = 2) -> Self:
        copies = COPIES if players <= 6 else 4 if players <= 8 else 5
        return cls(copies, Card[options.fifth.upper()], options.factions)

    @property
    def cards(self) -> tuple[Card, ...]:
        return Card.DUKE, Card.ASSASSIN, Card.CAPTAIN, self.fifth, Card.CONTESSA

    @property
    def deck(self) -> tuple[Card, ...]:
        return self.cards * self.copies

    @property
    def deeds(self) -> list[Deed]:
        cards = (None, *self.cards)
        lacking = () if self.factions else (Deed.CONVERT, Deed.EMBEZZLE)
        return [deed for deed in TERMS if TERMS[deed].claims in cards and deed not in lacking]

    def blockers(self, deed: Deed) -> tuple[Card, ...]:
        return (Card.CAPTAIN, self.fifth) if deed is Deed.STEAL else TERMS[deed].blocked_by


DECK = Edition().deck


class Faction(StrEnum):
    LOYALIST = auto()
    REFORMIST = auto()

    @property
    def other(self) -> "Faction":
        return Faction.REFORMIST if self is Faction.LOYALIST else Faction.LOYALIST


def allies(factions: Sequence[Faction], remaining: Sequence[Seat], seat: Seat) -> list[Seat]:
    """Those on a player's side, whom they must spare. With one side left there are none."""
    if len({factions[each] for each in remaining if factions}) < 2:
        return []
    return [other for other in remaining if other != seat and factions[other] is factions[seat]]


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
    SHOW = auto()
    """The Inquisitor's target chooses a card to show."""
    VERDICT = auto()
    """The Inquisitor decides whether it is replaced."""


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
    fifth: Annotated[
        Literal["ambassador", "inquisitor"],
        Meta(
            title=N_("Fifth card"),
            description=N_("The Inquisitor exchanges one card, or examines a rival's"),
        ),
    ] = "ambassador"
    factions: Annotated[
        bool,
        Meta(
            title=N_("Factions"),
            description=N_("Two sides, who may not attack their own. Adds Convert and Embezzle"),
        ),
    ] = False


class Act(Move, frozen=True):
    deed: Deed
    target: Seat | None = None

    def cost(self, actor: Seat) -> int:
        if self.deed is Deed.CONVERT and self.target != actor:
            return CONVERTING_ANOTHER
        return TERMS[self.deed].cost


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


class Show(Move, frozen=True):
    card: Card


class Verdict(Move, frozen=True):
    replace: bool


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
    denied: bool = False
    """The claim was not to hold it."""


class Challenged(Event, frozen=True):
    turn: int
    challenger: Seat
    claimant: Seat
    card: Card
    held: bool
    """The claim was true."""
    shown: tuple[Card, ...] = ()
    """The whole hand, where the claim was not to hold the card."""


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


class Shown(Event, frozen=True):
    seat: Seat
    inquisitor: Seat
    card: Card


class Examined(Event, frozen=True):
    inquisitor: Seat
    seat: Seat
    replaced: bool


class Converted(Event, frozen=True):
    seat: Seat
    faction: Faction


class Embezzled(Event, frozen=True):
    seat: Seat
    coins: int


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
    edition: Edition = Edition()
    factions: tuple[Faction, ...] = ()
    reserve: int = 0
    shown: Card | None = None
    """The card being examined, for the two who can see it."""

    @property
    def remaining(self) -> list[Seat]:
        return [seat for seat, cards in enumerate(self.influence) if cards]

    def allies(self, seat: Seat) -> list[Seat]:
        return allies(self.factions, self.remaining, seat)

    def unseen(self, card: Card) -> int:
        """How many of a card other players could be holding."""
        face_up = sum(pile.count(card) for pile in self.lost)
        return self.edition.copies - self.hand.count(card) - face_up
