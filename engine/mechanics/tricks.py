"""Trick-taking with the standard deck, aces high. `engine.trick_screens` has how it looks."""

from collections.abc import Iterable, Sequence
from typing import Self

from msgspec import Struct

from engine.cards import STANDARD_DECK, Suit
from engine.chance import Chance
from engine.mechanics.teams import Position
from engine.moves import Seat
from engine.words import N_

PLAYERS = 4
TRICKS = 13
SUITS = tuple(Suit(card // 13) for card in STANDARD_DECK)
"""Each card's suit."""
HEIGHTS = tuple(card % 13 + 1 if card % 13 else 14 for card in STANDARD_DECK)
"""Each card's height: 2 to 10, then 11 for a jack, up to 14 for an ace."""

_SIDES = Position("ns", N_("North–South")), Position("ew", N_("East–West"))
PARTNERSHIPS = _SIDES * 2
"""For `Rules.positions`. Partners sit opposite, and seat 0 is North."""
_ALTERNATING = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def left_of(seat: Seat) -> Seat:
    return (seat + 1) % PLAYERS


def partner_of(seat: Seat) -> Seat:
    return (seat + 2) % PLAYERS


def side_of(seat: Seat) -> int:
    """0 or 1, which is also the side's first seat."""
    return seat % 2


def deal_hands(chance: Chance) -> list[list[int]]:
    deck = chance.shuffled(STANDARD_DECK)
    return [in_order(deck[seat::PLAYERS]) for seat in range(PLAYERS)]


def in_order(cards: Iterable[int], trumps: Suit | None = None) -> list[int]:
    """As a hand is held: trumps first, black and red by turns, and each suit from the top."""
    first = 0 if trumps is None else _ALTERNATING.index(trumps)
    suits = _ALTERNATING[first:] + _ALTERNATING[:first]
    return sorted(cards, key=lambda card: (suits.index(SUITS[card]), -HEIGHTS[card]))


def of_suit(cards: Iterable[int], suit: Suit | None) -> list[int]:
    return [card for card in cards if SUITS[card] is suit]


def beats(card: int, best: int, trumps: Suit | None) -> bool:
    """Whether a card would take a trick from the one that is winning it."""
    if SUITS[card] is SUITS[best]:
        return HEIGHTS[card] > HEIGHTS[best]
    return SUITS[card] is trumps


class Trick(Struct, frozen=True):
    leader: Seat
    cards: tuple[int, ...] = ()
    """In the order played."""

    @property
    def led(self) -> Suit | None:
        return SUITS[self.cards[0]] if self.cards else None

    @property
    def turn(self) -> Seat:
        return (self.leader + len(self.cards)) % PLAYERS

    @property
    def is_complete(self) -> bool:
        return len(self.cards) == PLAYERS

    @property
    def plays(self) -> list[tuple[Seat, int]]:
        return [((self.leader + place) % PLAYERS, card) for place, card in enumerate(self.cards)]

    def card_of(self, seat: Seat) -> int | None:
        place = (seat - self.leader) % PLAYERS
        return self.cards[place] if place < len(self.cards) else None

    def playable(self, hand: Sequence[int]) -> list[int]:
        """Follow suit if you can."""
        return of_suit(hand, self.led) or list(hand)

    def after(self, card: int) -> "Trick":
        return Trick(self.leader, (*self.cards, card))

    def best(self, trumps: Suit | None) -> int:
        """The card that is winning so far."""
        best = self.cards[0]
        for card in self.cards[1:]:
            if beats(card, best, trumps):
                best = card
        return best

    def winner(self, trumps: Suit | None) -> Seat:
        return (self.leader + self.cards.index(self.best(trumps))) % PLAYERS


class Tricks(Struct, frozen=True):
    """The play of one deal so far. It is all public and never changes, so a view may share it."""

    trumps: Suit | None
    current: Trick
    finished: tuple[Trick, ...] = ()
    winners: tuple[Seat, ...] = ()
    """Of each finished trick."""

    @classmethod
    def led_by(cls, leader: Seat, trumps: Suit | None) -> Self:
        return cls(trumps, Trick(leader))

    @property
    def turn(self) -> Seat:
        return self.current.turn

    @property
    def last(self) -> Trick | None:
        return self.finished[-1] if self.finished else None

    @property
    def left(self) -> int:
        """Tricks still to be won, counting the current one."""
        return TRICKS - len(self.finished)

    @property
    def played(self) -> list[int]:
        return [card for trick in (*self.finished, self.current) for card in trick.cards]

    def won_by(self, *seats: Seat) -> int:
        return sum(map(self.winners.count, seats))

    def voids(self, seat: Seat) -> set[Suit]:
        """The suits in which a seat has failed to follow."""
        return {
            SUITS[trick.cards[0]]
            for trick in (*self.finished, self.current)
            if (card := trick.card_of(seat)) is not None and SUITS[card] is not trick.led
        }

    def after(self, card: int) -> "Tricks":
        """A fourth card finishes the trick, and its winner leads to the next."""
        trick = self.current.after(card)
        if not trick.is_complete:
            return Tricks(self.trumps, trick, self.finished, self.winners)
        winner = trick.winner(self.trumps)
        return Tricks(self.trumps, Trick(winner), (*self.finished, trick), (*self.winners, winner))
