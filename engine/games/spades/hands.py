"""What thirteen cards are worth, by rules of thumb."""

from collections.abc import Iterable, Sequence

from engine.cards import Suit
from engine.mechanics.tricks import HEIGHTS, SUITS, of_suit

ACE, KING, QUEEN, JACK, TEN = 14, 13, 12, 11, 10
SIDE_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS)
HONOUR_TRICKS = {
    ACE: (0, 1, 1, 1, 0.95, 0.9, 0.8, 0.6),
    KING: (0, 0.25, 0.75, 0.75, 0.65, 0.5, 0.3, 0.1),
    QUEEN: (0, 0.05, 0.15, 0.35, 0.25, 0.1, 0, 0),
}
"""How often a card of a side suit wins, by the suit's length: a long suit is soon trumped."""
TRUMPING = ((0.95, 0.8, 0.45), (0.8, 0.45), (0.45,))
"""How often each spare spade wins by trumping a suit of no cards, one card and two."""
NIL_RISKS = ((2, 0.95), (4, 0.8), (6, 0.5))
"""For a suit's three lowest cards: the height that is safe, and the risk of an ace there."""


def strength(card: int) -> tuple[bool, int]:
    return SUITS[card] is Suit.SPADES, HEIGHTS[card]


def lowest(cards: Iterable[int]) -> int:
    return min(cards, key=strength)


def highest(cards: Iterable[int]) -> int:
    return max(cards, key=strength)


def heights(hand: Sequence[int], suit: Suit) -> list[int]:
    """From the lowest up."""
    return sorted(HEIGHTS[card] for card in of_suit(hand, suit))


def likely_tricks(hand: Sequence[int]) -> float:
    spades = heights(hand, Suit.SPADES)
    # A high spade wins if there are enough others to play under those that beat it.
    guarded = sum(height >= JACK and ACE - height < len(spades) for height in spades)
    tricks, extras = float(guarded), [0.9] * (len(spades) - 4) + [0.5] * (len(spades) > 3)
    for suit in SIDE_SUITS:
        held = heights(hand, suit)
        tricks += sum(HONOUR_TRICKS[h][min(len(held), 7)] for h in held if h in HONOUR_TRICKS)
        extras += TRUMPING[len(held)] if len(held) < len(TRUMPING) else ()
    return tricks + sum(sorted(extras, reverse=True)[: len(spades) - guarded])


def nil_safety(hand: Sequence[int]) -> float:
    """From 0, for a hand that must take a trick, to 1."""
    spades = heights(hand, Suit.SPADES)
    safety = (1, 1, 0.95, 0.8)[len(spades)] if len(spades) < 4 else 0.0
    for height in spades:
        safety *= 1 - (2 / 3) ** (ACE - height)
    for suit in SIDE_SUITS:
        for height, (safe, risk) in zip(heights(hand, suit), NIL_RISKS, strict=False):
            safety *= 1 - risk * (max(0, height - safe) / (ACE - safe)) ** 3
    return safety
