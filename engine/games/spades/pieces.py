"""The options, moves and events of Spades, and what a viewer can observe."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.events import Event
from engine.mechanics.teams import Position
from engine.mechanics.tricks import Trick, Tricks
from engine.moves import Move, Seat
from engine.words import N_

NIL = 0
BIDS = range(14)
LOSING_SCORE = -200
BLIND_NIL_BEHIND = 100
TEAMS = Position("blue", N_("Blue team")), Position("orange", N_("Orange team"))

Side = tuple[Seat, ...]


class Options(Struct, frozen=True):
    points: Annotated[
        Literal[250, 100, 500],
        Meta(title=N_("Points to win"), description=N_("A good hand scores about 60")),
    ] = 250
    blind_nil: Annotated[
        bool,
        Meta(
            title=N_("Blind nil"),
            description=N_("When 100 behind, bid nil before you see your cards, for 200"),
        ),
    ] = False
    bags: Annotated[
        bool, Meta(title=N_("Bags"), description=N_("Every ten extra tricks cost 100"))
    ] = True
    breaking: Annotated[
        bool,
        Meta(
            title=N_("Breaking spades"),
            description=N_("Spades cannot be led until one has been played on another suit"),
        ),
    ] = True
    minimum: Annotated[
        Literal[0, 4],
        Meta(title=N_("Minimum bid"), description=N_("The least that a side may bid in all")),
    ] = 0
    teams: Annotated[
        Literal["partners", "solo"],
        Meta(title=N_("Teams"), description=N_("solo: everyone plays for themselves")),
    ] = "partners"

    @property
    def sides(self) -> tuple[Side, ...]:
        return ((0,), (1,), (2,), (3,)) if self.teams == "solo" else ((0, 2), (1, 3))

    def side_of(self, seat: Seat) -> int:
        return seat % len(self.sides)


class Bid(Move, frozen=True):
    tricks: int


class BlindNil(Move, frozen=True):
    pass


class Look(Move, frozen=True):
    """Pick up your cards, and so give up a blind nil."""


class Play(Move, frozen=True):
    card: int


class Standing(Struct, frozen=True):
    points: int = 0
    bags: int = 0
    """Kept apart from the points, whose last digit says nothing of them below zero."""


class Score(Struct, frozen=True):
    """What one hand did for one side."""

    bid: int
    won: int
    """The tricks that count towards the bid, which a nil's do not."""
    nils: tuple[tuple[Seat, int], ...]
    """What each nil won or lost."""
    bags: int
    penalty: int
    gain: int
    after: Standing


class Dealt(Event, frozen=True):
    number: int
    dealer: Seat


class Holds(Event, frozen=True):
    seat: Seat
    cards: tuple[int, ...]


class BidMade(Event, frozen=True):
    seat: Seat
    tricks: int
    blind: bool = False


class SpadesBroken(Event, frozen=True):
    seat: Seat


class TrickWon(Event, frozen=True):
    seat: Seat
    trick: Trick


class NilFailed(Event, frozen=True):
    seat: Seat


class Scored(Event, frozen=True):
    loud = True
    number: int
    sides: tuple[Side, ...]
    scores: tuple[Score, ...]
    last: TrickWon
    tied: bool = False
    """The game would have ended, but for a tie."""


class View(Struct, frozen=True):
    options: Options
    number: int
    turn: Seat
    hand: tuple[int, ...]
    """Empty while it lies face down."""
    bids: tuple[int | None, ...]
    blind: tuple[Seat, ...]
    tricks: Tricks
    broken: bool
    standings: tuple[Standing, ...]

    @property
    def is_bidding(self) -> bool:
        return None in self.bids

    def contract(self, side: Side) -> int:
        return sum(self.bids[seat] or 0 for seat in side)

    def needs(self, side: Side) -> int:
        """The tricks that a side has yet to win. Below zero, it has taken bags."""
        return self.contract(side) - self.tricks.won_by(*(s for s in side if self.bids[s]))

    def is_on_nil(self, seat: Seat) -> bool:
        """Whether this player has bid nil, and can still make it."""
        return self.bids[seat] == NIL and not self.tricks.won_by(seat)
