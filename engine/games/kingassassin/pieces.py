"""King and Assassin's cards, options, moves and events, and what a viewer can observe."""

from enum import IntEnum, StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine import cards
from engine.cards import JOKER, Suit, playing_card, suit_of
from engine.events import Event
from engine.games.kingassassin import cast as c
from engine.moves import Move, Seat
from engine.words import N_

KING = playing_card(cards.KING, Suit.HEARTS)
ASSASSIN = playing_card(cards.ACE, Suit.SPADES)
STAND_INS = {KING: c.HEIR, ASSASSIN: c.UNDERSTUDY}
HELPERS = {KING: c.PHYSICIAN, ASSASSIN: c.POISONER}
"""Whom each must swap with, if their team is to win."""
WISHES = {
    c.COURTIER: (KING, True),
    c.RIVAL: (KING, False),
    c.MARTYR: (ASSASSIN, True),
    c.SURVIVOR: (ASSASSIN, False),
}
"""Whose room matters to each grey card, and whether it wins by ending there."""
ROOM_NAMES = (N_("Great Hall"), N_("Rose Garden"))


class Team(StrEnum):
    RED = auto()
    BLACK = auto()
    GAMBLER = auto()
    GREY = auto()


def team_of(card: int) -> Team:
    if card == JOKER:
        return Team.GAMBLER
    if card > JOKER:
        return Team.RED if card in c.REDS else Team.BLACK if card in c.BLACKS else Team.GREY
    return Team.RED if suit_of(card).is_red else Team.BLACK


def colour_of(card: int) -> Team:
    """What a card seems, when only its colour is shown. A grey one looks like the Gambler."""
    if card in c.SPIES:
        return Team.BLACK if card == c.RED_SPY else Team.RED
    return Team.GAMBLER if card in c.GREYS else team_of(card)


def playing(card: int, undealt: int | None) -> int:
    """The card that counts as the King, or as the Assassin."""
    return STAND_INS[card] if card == undealt else card


def partners(card: int, cast: tuple[int, ...]) -> tuple[int, ...]:
    """The cards with which this one may have to swap, if its team is to win."""
    for principal, helper in HELPERS.items():
        principals = principal, STAND_INS[principal]
        if helper in cast and card in (helper, *principals):
            return principals if card == helper else (helper,)
    return ()


class Part(IntEnum):
    """How much of a card is shown. The greater includes the lesser."""

    COLOUR = 1
    CARD = 2


def may_show(card: int, part: Part) -> bool:
    return card not in c.SHY and (part is Part.COLOUR or card not in c.COY)


class Glimpse(Struct, frozen=True, omit_defaults=True):
    """What has been shown of one card."""

    team: Team
    card: int | None = None


class Phase(StrEnum):
    ROUND = auto()
    HOSTAGES = auto()
    PREDICTION = auto()
    OVER = auto()


class Route(StrEnum):
    """How a leader came to lead."""

    NAMED = auto()
    HANDED = auto()
    VOTED = auto()
    DRAWN = auto()


class Options(Struct, frozen=True):
    colours: Annotated[
        bool,
        Meta(
            title=N_("Show colours"),
            description=N_("A card's colour alone may be shown (11+ players)"),
        ),
    ] = False
    rounds: Annotated[
        Literal[3, 5],
        Meta(
            title=N_("Rounds"),
            description=N_("5 adds rounds of five and four minutes (11+ players)"),
        ),
    ] = 3
    rooms: Annotated[
        Literal["threads", "voice", "in-person"],
        Meta(
            title=N_("Rooms"),
            description=N_("Private threads, voice channels too, or two real rooms"),
        ),
    ] = "threads"
    cast: Annotated[
        str,
        Meta(
            title=N_("Cast"),
            description=N_("More cards with parts to play, such as: physician, shy, rival"),
            extra={"tidy": c.tidy_cast, "translate": c.translate_cast},
        ),
    ] = c.NO_CAST


class Show(Move, frozen=True):
    target: Seat | None = None
    part: Part = Part.CARD


class ShowRoom(Move, frozen=True):
    part: Part = Part.CARD


class Swap(Move, frozen=True):
    """I show if you show. An offer is accepted by making it back, so it is never one-sided."""

    target: Seat | None = None
    part: Part = Part.CARD


class Withdraw(Move, frozen=True):
    """Take back every offer to swap."""


class Point(Move, frozen=True):
    """In a room with no leader, pointing at somebody else names them."""

    target: Seat | None = None


class Unpoint(Move, frozen=True):
    pass


class HandOver(Move, frozen=True):
    target: Seat | None = None


class Accept(Move, frozen=True):
    """Take the lead that is being handed over."""


class Decline(Move, frozen=True):
    """Either of the two calls a handover off."""


class Send(Move, frozen=True):
    hostages: tuple[Seat, ...] = ()


class Predict(Move, frozen=True):
    team: Team


class Dealt(Event, frozen=True):
    seat: Seat
    card: int


class LeftUndealt(Event, frozen=True):
    card: int


class RoundBegan(Event, frozen=True):
    loud = True
    number: int
    minutes: int
    hostages: int


class Placed(Event, frozen=True):
    """Each round brings every player a new panel, which says where to be."""

    loud = True


class Gathered(Event, frozen=True):
    room: int
    seats: tuple[Seat, ...]
    arrivals: tuple[Seat, ...]


class Showed(Event, frozen=True):
    seat: Seat
    target: Seat | None
    """`None` for the whole room."""
    glimpse: Glimpse


class Offered(Event, frozen=True):
    seat: Seat
    target: Seat
    part: Part


class Pointed(Event, frozen=True):
    seat: Seat
    target: Seat | None


class LeadOffered(Event, frozen=True):
    leader: Seat
    heir: Seat


class LeadKept(Event, frozen=True):
    leader: Seat


class Led(Event, frozen=True):
    room: int
    leader: Seat
    route: Route
    by: tuple[Seat, ...]


class Warned(Event, frozen=True):
    loud = True
    seconds: int


class BellRang(Event, frozen=True):
    loud = True
    leader: Seat
    hostages: int


class Sent(Event, frozen=True):
    loud = True
    leader: Seat
    hostages: tuple[Seat, ...]
    drawn: bool = False


class Crossed(Event, frozen=True):
    """Who entered each room in the last exchange, which decides the game."""

    arrivals: tuple[tuple[Seat, ...], ...]


class DoorsLocked(Event, frozen=True):
    """The last exchange has been made."""

    loud = True
    gambler: Seat | None


class Predicted(Event, frozen=True):
    seat: Seat
    team: Team | None


class RoomView(Struct, frozen=True):
    """What everyone in one room can see."""

    number: int
    seats: tuple[Seat, ...]
    leader: Seat | None
    heir: Seat | None
    retired: tuple[Seat, ...]
    pointing: dict[Seat, Seat]
    hostages: tuple[Seat, ...]


class View(Struct, frozen=True):
    phase: Phase
    round: int
    rounds: int
    hostages: int
    """How many leave each room at this round's bell."""
    parts: tuple[Part, ...]
    in_person: bool
    rosters: tuple[tuple[Seat, ...], ...]
    here: RoomView | None
    known: dict[Seat, Glimpse]
    """Every card that the viewer has seen, a player's own included."""
    offers: tuple[Offered, ...]
    """Those that the viewer has made or been made."""
    gambler: Seat | None
    """Once revealed."""
    prediction: Team | None
    winner: Team | None
    """`None` until the end, and then if both teams have lost."""
    cast: tuple[int, ...] = ()
    """The cards that the house rule adds."""
    swapped: tuple[Seat, ...] = ()
    """Those who have seen the viewer's whole card, and shown theirs."""
    undealt: int | None = None
    """Once the game is over."""

    def card_of(self, seat: Seat) -> int | None:
        glimpse = self.known.get(seat)
        return glimpse.card if glimpse else None
