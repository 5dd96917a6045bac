"""What the player of a card knows about the cards that are left."""

from collections.abc import Iterable, Sequence

from engine.cards import STANDARD_DECK, Suit
from engine.games.bridge.auction import Contract
from engine.mechanics.tricks import HEIGHTS, PLAYERS, SUITS, Tricks, beats, left_of, partner_of
from engine.moves import Seat

ACE, KING, QUEEN, JACK, TEN = 14, 13, 12, 11, 10
Holding = list[int]
"""Cards of one suit, the highest first."""


def by_suit(cards: Iterable[int]) -> list[Holding]:
    suits: list[Holding] = [[], [], [], []]
    for card in sorted(cards, key=HEIGHTS.__getitem__, reverse=True):
        suits[SUITS[card]].append(card)
    return suits


def above(cards: Holding, card: int) -> int:
    return sum(HEIGHTS[other] > HEIGHTS[card] for other in cards)


class Knowledge:
    def __init__(
        self,
        contract: Contract,
        play: Tricks,
        hands: Sequence[Sequence[int] | None],
        partners_suits: Sequence[int] = (),
        their_suits: Sequence[int] = (),
    ) -> None:
        self.contract, self.play, self.trick, self.trumps = (
            contract,
            play,
            play.current,
            play.trumps,
        )
        self.partners_suits, self.their_suits = partners_suits, their_suits
        """Those that were bid."""
        self.seat = seat = play.turn
        self.partner, self.left, self.right = partner_of(seat), left_of(seat), (seat - 1) % PLAYERS
        self.declares = contract.declarer in (seat, self.partner)
        self.open = {s: by_suit(hand) for s, hand in enumerate(hands) if hand is not None}
        seen = {*play.played, *(card for hand in hands for card in hand or ())}
        self.unseen = by_suit(card for card in STANDARD_DECK if card not in seen)
        self._voids = {s: play.voids(s) for s in range(PLAYERS) if s not in self.open}
        self.mine = self.open[seat]
        self.theirs = [
            list({*self.may_hold(self.left, suit), *self.may_hold(self.right, suit)})
            for suit in Suit
        ]
        """By suit, the cards that the other side may have."""
        to_make = contract.target if self.declares else 14 - contract.target
        self.needed = to_make - play.won_by(seat, self.partner)

    def may_hold(self, seat: Seat, suit: Suit) -> Holding:
        if seat in self.open:
            return self.open[seat][suit]
        return [] if suit in self._voids[seat] else self.unseen[suit]

    def can_ruff(self, seat: Seat, suit: Suit) -> bool:
        """Whether a seat is known to be out of a suit, and may have a trump."""
        if self.trumps in (None, suit) or self.may_hold(seat, suit):
            return False
        return self.trumps is not None and bool(self.may_hold(seat, self.trumps))

    def they_can_ruff(self, suit: Suit) -> bool:
        return self.can_ruff(self.left, suit) or self.can_ruff(self.right, suit)

    def is_master(self, card: int) -> bool:
        return not above(self.theirs[SUITS[card]], card)

    def holds_up(self, card: int) -> bool:
        """Whether this card, if it is winning the trick, is safe from the next player."""
        if len(self.trick.cards) == PLAYERS - 1:
            return True
        led = SUITS[(*self.trick.cards, card)[0]]
        threats = self.may_hold(self.left, led)
        if not threats and self.trumps is not None:
            threats = self.may_hold(self.left, self.trumps)
        return not any(beats(threat, card, self.trumps) for threat in threats)

    def lowest_equal(self, card: int, among: Holding) -> int:
        """The lowest of these that does the same work."""
        rivals = self.theirs[SUITS[card]]
        return [other for other in among if above(rivals, other) == above(rivals, card)][-1]

    def top_tricks(self, suit: Suit) -> int:
        """What can be cashed in a suit, by this hand and by partner's if that is in view."""
        mine, theirs = self.mine[suit], self.theirs[suit]
        partners = self.open[self.partner][suit] if self.partner in self.open else []
        masters = sum(map(self.is_master, mine + partners))
        longer = max(len(mine), len(partners))
        clears_the_suit = masters >= min(len(theirs), len(theirs) / 2 + 1)
        return longer if clears_the_suit else min(masters, longer)
