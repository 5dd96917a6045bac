"""Bridge's options, moves and events, and what a viewer can observe."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from engine.events import Event
from engine.games.bridge import auction as calls
from engine.games.bridge.auction import Auction, Call, Contract, Strain
from engine.games.bridge.scoring import Sheet, duplicate_score
from engine.mechanics.tricks import Tricks, partner_of, side_of
from engine.moves import Move, Seat
from engine.words import N_

Hand: TypeAlias = tuple[int, ...]


class Options(Struct, frozen=True):
    scoring: Annotated[
        Literal["chicago", "rubber"],
        Meta(
            title=N_("Scoring"),
            description=N_("chicago: a set number of deals. rubber: until a side wins two games"),
        ),
    ] = "chicago"
    deals: Annotated[
        int, Meta(ge=1, le=8, title=N_("Deals"), description=N_("How many, in Chicago"))
    ] = 4


# Moves


class Bid(Move, frozen=True):
    level: int
    strain: Strain | None = None


class Pass(Move, frozen=True):
    pass


class Double(Move, frozen=True):
    pass


class Redouble(Move, frozen=True):
    pass


class Play(Move, frozen=True):
    card: int


class HandOver(Move, frozen=True):
    """Declarer lets their partner play both hands."""


class Claim(Move, frozen=True):
    tricks: int | None = None
    """Of those that are left."""


class Accept(Move, frozen=True):
    pass


class PlayOn(Move, frozen=True):
    pass


NOT_BIDS = {calls.PASS: Pass(), calls.DOUBLE: Double(), calls.REDOUBLE: Redouble()}


def move_for(call: Call) -> Move:
    return NOT_BIDS.get(call) or Bid(calls.level_of(call), calls.strain_of(call))


CALLS = {move_for(call): call for call in (*NOT_BIDS, *calls.BIDS)}


class Board(Struct, frozen=True):
    """All of one finished deal."""

    number: int
    vulnerable: tuple[bool, bool]
    hands: tuple[Hand, ...]
    auction: Auction
    play: Tricks | None = None
    tricks: int = 0
    """Declarer's, with any that were claimed."""

    @property
    def score(self) -> int:
        """North and South's, at duplicate scoring."""
        if (contract := self.auction.contract()) is None:
            return 0
        side = side_of(contract.declarer)
        score = duplicate_score(contract, self.tricks, self.vulnerable[side])
        return -score if side else score


# Events


class Dealt(Event, frozen=True):
    number: int
    dealer: Seat


class Holds(Event, frozen=True):
    seat: Seat
    cards: Hand


class Called(Event, frozen=True):
    auction: Auction
    """Up to and including this call, since what came before gives it its meaning."""


class Declared(Event, frozen=True):
    contract: Contract


class Spread(Event, frozen=True):
    """A hand is laid face up: dummy's, or declarer's with a claim."""

    seat: Seat
    cards: Hand


class HandedOver(Event, frozen=True):
    declarer: Seat


class TrickWon(Event, frozen=True):
    seat: Seat
    leader: Seat
    cards: tuple[int, ...]


class Claimed(Event, frozen=True):
    seat: Seat
    tricks: int
    left: int


class ClaimRefused(Event, frozen=True):
    seat: Seat


class ClaimAccepted(Event, frozen=True):
    pass


class Scored(Event, frozen=True):
    loud = True
    board: Board
    before: Sheet
    after: Sheet


class RubberStopped(Event, frozen=True):
    pass


class View(Struct, frozen=True):
    options: Options
    number: int
    vulnerable: tuple[bool, bool]
    sheet: Sheet
    auction: Auction
    contract: Contract | None
    """Once the auction is over."""
    play: Tricks | None
    hands: tuple[Hand | None, ...]
    """Those that this viewer may see."""
    in_charge: Seat | None
    """Who plays both of the declaring side's hands."""
    claim: int | None
    may_claim: bool
    awaited: tuple[Seat, ...]

    @property
    def dummy(self) -> Seat | None:
        return partner_of(self.contract.declarer) if self.contract else None

    @property
    def turn(self) -> Seat:
        """The seat from which the next call or card comes."""
        return (self.play or self.auction).turn
