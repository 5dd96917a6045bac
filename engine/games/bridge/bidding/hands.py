"""A hand as a bidder weighs it."""

from collections.abc import Iterable

from engine.games.bridge.auction import STRAINS, Strain
from engine.mechanics.tricks import HEIGHTS, SUITS

CLUBS, DIAMONDS, HEARTS, SPADES, NT = STRAINS
FOUR_SUITS = CLUBS, DIAMONDS, HEARTS, SPADES
MINORS, MAJORS = (CLUBS, DIAMONDS), (HEARTS, SPADES)
ACE, KING, QUEEN, JACK, TEN = 14, 13, 12, 11, 10


class Hand:
    def __init__(self, cards: Iterable[int]) -> None:
        self.suits: list[list[int]] = [[], [], [], []]
        for card in cards:
            self.suits[SUITS[card]].append(HEIGHTS[card])
        self.lengths = [len(suit) for suit in self.suits]
        self.shape = sorted(self.lengths, reverse=True)
        self.points = sum(max(0, height - TEN) for suit in self.suits for height in suit)
        """High cards: 4 for an ace, 3 for a king, 2 for a queen and 1 for a jack."""
        self.is_balanced = self.shape[3] >= 2 and self.shape[2] >= 3

    def count(self, height: int) -> int:
        return sum(height in suit for suit in self.suits)

    def is_longest(self, suit: Strain) -> bool:
        """Of equal suits, the higher with five cards or more, and any with fewer."""
        length = self.lengths[suit]
        return length == self.shape[0] and (length < 5 or length not in self.lengths[suit + 1 :])

    def is_good(self, suit: Strain) -> bool:
        """Two of the top three cards, or three of the top five."""
        held = self.suits[suit]
        return sum(h >= QUEEN for h in held) >= 2 or sum(h >= TEN for h in held) >= 3

    def is_fair(self, suit: Strain) -> bool:
        return sum(height >= TEN for height in self.suits[suit]) >= 2

    def stops(self, suits: Iterable[Strain]) -> bool:
        """An ace, a guarded king, a queen with two guards or a jack with three, in each."""
        return all(any(h + self.lengths[s] > ACE for h in self.suits[s] if h >= TEN) for s in suits)

    def playing_in(self, strain: Strain) -> int:
        """Points with something for short suits, or at no trumps for a long one."""
        if strain is NT:
            return self.points + max(0, self.shape[0] - 5)
        trumps = self.lengths[strain]
        worth = (5, 3, 1) if trumps >= 4 else (3, 2, 1) if trumps == 3 else (0, 0, 0)
        short = [suit for suit in FOUR_SUITS if suit is not strain and self.lengths[suit] < 3]
        # An unguarded honour is not counted both for itself and for its shortness.
        wasted = sum(not self.stops([s]) and max(self.suits[s], default=0) > TEN for s in short)
        return self.points + max(0, sum(worth[self.lengths[suit]] for suit in short) - wasted)
