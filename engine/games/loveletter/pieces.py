"""Love Letter's cards, options, moves and events, and what a viewer can observe."""

from collections import Counter
from enum import IntEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.events import Event
from engine.moves import Move, Seat
from engine.words import N_, NP_, _


class Card(IntEnum):
    """The numbers are what is saved. Compare cards by `rank`, and show their `number`."""

    GUARD = 1
    PRIEST = 2
    BARON = 3
    HANDMAID = 4
    PRINCE = 5
    KING = 6
    COUNTESS = 7
    PRINCESS = 8
    SPY = 9
    CHANCELLOR = 10

    def __str__(self) -> str:
        return _(CARD_NAMES[self])

    def number(self, court: bool) -> int:
        """As it is printed in that edition."""
        return COURT_CARDS.index(self) if court else self.value


CARD_NAMES = {
    Card.GUARD: N_("Guard"),
    Card.PRIEST: N_("Priest"),
    Card.BARON: N_("Baron"),
    Card.HANDMAID: N_("Handmaid"),
    Card.PRINCE: N_("Prince"),
    Card.KING: N_("King"),
    Card.COUNTESS: N_("Countess"),
    Card.PRINCESS: N_("Princess"),
    Card.SPY: NP_("a card in Love Letter, a woman", "Spy"),
    Card.CHANCELLOR: N_("Chancellor"),
}
RANKS = {card: float(card) for card in Card} | {Card.SPY: 0, Card.CHANCELLOR: 5.5}


def rank(card: Card) -> float:
    """Cards are in the same order in both editions."""
    return RANKS[card]


COURT_CARDS = tuple(sorted(Card, key=rank))
CLASSIC_CARDS = tuple(card for card in Card if card not in (Card.SPY, Card.CHANCELLOR))
COPIES = dict(zip(CLASSIC_CARDS, (5, 2, 2, 2, 2, 1, 1, 1), strict=True))
COURT_COPIES = dict(zip(COURT_CARDS, (2, 6, 2, 2, 2, 2, 2, 1, 1, 1), strict=True))
DECK = tuple(Counter(COPIES).elements())
COURT_DECK = tuple(Counter(COURT_COPIES).elements())


class Options(Struct, frozen=True):
    tokens: Annotated[
        Literal["auto", 1, 2, 3, 4, 5, 6, 7],
        Meta(
            title=N_("Tokens to win"),
            description=N_(
                "auto is 7 with two players, 5 with three and 4 with four; Court has its own"
            ),
        ),
    ] = "auto"
    edition: Annotated[
        Literal["classic", "court"],
        Meta(
            title=N_("Edition"),
            description=N_("court adds the Spy and the Chancellor, and seats six"),
        ),
    ] = "classic"


class Play(Move, frozen=True):
    card: Card
    target: Seat | None = None
    guess: Card | None = None


class Keep(Move, frozen=True):
    """After a Chancellor. The rest of the hand goes under the deck."""

    card: Card
    bottom: Card | None = None
    """The one that goes to the very bottom."""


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


class Kept(Event, frozen=True):
    seat: Seat
    card: Card
    under: tuple[Card, ...]
    """The bottom card first."""


class PutBack(Event, frozen=True):
    """What the table sees of a Chancellor's choice."""

    seat: Seat
    count: int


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
    court: bool = False
    spy: Seat | None = None
    """Who gains a token for a Spy."""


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
    court: bool = False
    keeping: bool = False
    """A Chancellor has drawn, and its player has yet to choose."""
