"""The auction: which calls are legal, and the contract that they reach."""

from enum import IntEnum
from typing import TypeAlias

from msgspec import Struct

from engine.cards import Suit
from engine.mechanics.tricks import PLAYERS, side_of
from engine.moves import Seat

BOOK = 6
LEVELS = range(1, 8)


class Strain(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3
    NOTRUMP = 4

    @property
    def trumps(self) -> Suit | None:
        return None if self is Strain.NOTRUMP else Suit(self)


STRAINS = tuple(Strain)

Call: TypeAlias = int
"""One of the three below, or a bid. A higher bid is a larger number."""
PASS, DOUBLE, REDOUBLE = 0, 1, 2


def bid(level: int, strain: Strain) -> Call:
    return 5 * level + strain


def level_of(call: Call) -> int:
    """0 for a call that is not a bid."""
    return call // 5


def strain_of(call: Call) -> Strain:
    return STRAINS[call % 5]


BIDS = range(bid(1, Strain.CLUBS), bid(7, Strain.NOTRUMP) + 1)


class Contract(Struct, frozen=True):
    level: int
    strain: Strain
    declarer: Seat
    doubled: int = 0
    """1 if doubled, and 2 if redoubled."""

    @property
    def target(self) -> int:
        return BOOK + self.level


class Auction(Struct, frozen=True):
    dealer: Seat
    calls: tuple[Call, ...] = ()

    @property
    def turn(self) -> Seat:
        return self.caller(len(self.calls))

    @property
    def is_over(self) -> bool:
        return len(self.calls) >= PLAYERS and self.calls[-3:] == (PASS, PASS, PASS)

    @property
    def highest(self) -> Call:
        """The last bid, or a pass if there is none."""
        return max((call for call in self.calls if call in BIDS), default=PASS)

    def caller(self, place: int) -> Seat:
        return (self.dealer + place) % PLAYERS

    def after(self, call: Call) -> "Auction":
        return Auction(self.dealer, (*self.calls, call))

    def legal(self) -> list[Call]:
        """A bid must be higher. Only an opponent's bid is doubled, and their double redoubled."""
        calls = [PASS]
        spoken = [place for place, call in enumerate(self.calls) if call != PASS]
        if spoken and side_of(self.caller(spoken[-1])) != side_of(self.turn):
            last = self.calls[spoken[-1]]
            calls += [DOUBLE] if last in BIDS else [REDOUBLE] if last == DOUBLE else []
        return [*calls, *range(max(BIDS.start, self.highest + 1), BIDS.stop)]

    def contract(self) -> Contract | None:
        """The last bid. Its declarer is whoever of that side first named its strain."""
        if (highest := self.highest) == PASS:
            return None
        last, strain = self.calls.index(highest), strain_of(highest)
        first = next(
            place
            for place in range(last % 2, last + 1, 2)
            if self.calls[place] in BIDS and strain_of(self.calls[place]) is strain
        )
        doubled = sum(call in (DOUBLE, REDOUBLE) for call in self.calls[last:])
        return Contract(level_of(highest), strain, self.caller(first), doubled)
