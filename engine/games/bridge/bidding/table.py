"""The form of the table: a row for each call, and what an auction has shown so far."""

from collections.abc import Callable, Iterator, Mapping
from enum import IntEnum
from typing import TypeAlias

from msgspec import Struct

from engine.games.bridge.auction import BIDS, PASS, Auction, Call, Strain, bid, level_of, strain_of
from engine.games.bridge.bidding.hands import FOUR_SUITS, MAJORS, NT, Hand

MOST_POINTS = 37
Test: TypeAlias = Callable[[Hand], bool]


class Force(IntEnum):
    """What a call asks of partner."""

    STOP = -1
    NONE = 0
    INVITE = 1
    ROUND = 2
    GAME = 3


class Row(Struct, frozen=True):
    """A call, its name, and the points and cards that it shows."""

    call: Call
    name: str
    low: int = 0
    high: int = MOST_POINTS
    at_least: Mapping[Strain, int] = {}
    at_most: Mapping[Strain, int] = {}
    balanced: bool = False
    force: Force = Force.NONE
    trumps: Strain | None = None
    """With this, shape counts as well as high cards."""
    count: Callable[[Hand], int] | None = None
    """Another way to count points."""
    when: Test | None = None
    """Judgement, of which partner is told nothing."""

    def fits(self, hand: Hand) -> bool:
        points = hand.points if self.trumps is None else hand.playing_in(self.trumps)
        return (
            self.low <= (self.count(hand) if self.count else points) <= self.high
            and all(hand.lengths[suit] >= cards for suit, cards in self.at_least.items())
            and all(hand.lengths[suit] <= cards for suit, cards in self.at_most.items())
            and (hand.is_balanced or not self.balanced)
            and (self.when is None or self.when(hand))
        )


Rows: TypeAlias = Iterator[Row]
SILENCE = Row(PASS, "")


def longest(suit: Strain) -> Test:
    return lambda hand: hand.is_longest(suit)


def good(suit: Strain) -> Test:
    return lambda hand: hand.is_good(suit)


def fair(suit: Strain) -> Test:
    return lambda hand: hand.is_fair(suit)


def stopping(*suits: Strain) -> Test:
    return lambda hand: hand.stops(suits)


def both(first: Test, second: Test) -> Test:
    return lambda hand: first(hand) and second(hand)


def game_in(strain: Strain) -> Call:
    return bid(3 if strain is NT else 4 if strain in MAJORS else 5, strain)


class Shown(Struct, frozen=True):
    """What one player's calls have said."""

    last: Row = SILENCE
    bids: tuple[Row, ...] = ()
    """Every call but their passes."""
    low: int = 0
    high: int = MOST_POINTS
    lengths: tuple[int, ...] = (0, 0, 0, 0)
    suits: tuple[Strain, ...] = ()
    """Those that they have bid, or promised four cards in, in order."""
    has_passed: bool = False

    def after(self, row: Row) -> "Shown":
        low = max(self.low, min(row.low, self.high + 2))
        least = dict.fromkeys(FOUR_SUITS, 2 * row.balanced) | dict(row.at_least)
        named = [
            suit for suit, cards in row.at_least.items() if cards >= (3 if row.call in BIDS else 4)
        ]
        return Shown(
            row,
            self.bids if row.call == PASS else (*self.bids, row),
            low,
            max(low, min(self.high, row.high)),
            tuple(max(self.lengths[suit], least[suit]) for suit in FOUR_SUITS),
            tuple(dict.fromkeys([*self.suits, *named])),
            self.has_passed or row.call == PASS,
        )


class Spot:
    """An auction as the player on turn sees it."""

    def __init__(self, calls: tuple[Call, ...], shown: tuple[Shown, ...]) -> None:
        auction = Auction(0, calls)
        self.calls, self.highest, self.legal = calls, auction.highest, set(auction.legal())
        self.me, self.left, self.partner, self.right = shown
        places = [place for place, call in enumerate(calls) if call in BIDS]
        self.opening = calls[places[0]] if places else PASS
        self.opener = shown[(places[0] - len(calls)) % 4] if places else None
        self.we_opened = bool(places) and (len(calls) - places[0]) % 2 == 0
        self.is_ours = bool(places) and (len(calls) - places[-1]) % 2 == 0
        """Our side made the highest bid."""
        self.theirs = tuple(dict.fromkeys([*self.left.suits, *self.right.suits]))
        named = {*self.theirs, *self.me.suits, *self.partner.suits}
        self.unbid = tuple(suit for suit in FOUR_SUITS if suit not in named)
        self.is_contested = bool(self.left.bids or self.right.bids)
        self.is_last_chance = calls[-2:] == (PASS, PASS)

    def cheapest(self, strain: Strain) -> Call:
        level = max(1, level_of(self.highest))
        return bid(level + (bid(level, strain) <= self.highest), strain)

    def level(self, strain: Strain) -> int:
        return level_of(self.cheapest(strain))

    def jump(self, strain: Strain) -> Call:
        return bid(self.level(strain) + 1, strain)

    def is_forced(self) -> bool:
        if self.right.last.call != PASS:
            return False
        return self.partner.last.force >= Force.ROUND or (
            self.must_reach_game and self.is_below_game
        )

    @property
    def must_reach_game(self) -> bool:
        return any(row.force is Force.GAME for row in (*self.me.bids, *self.partner.bids))

    @property
    def is_below_game(self) -> bool:
        return self.highest < game_in(strain_of(self.highest))
