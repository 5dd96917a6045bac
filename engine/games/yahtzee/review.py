"""Each player's choices, measured against best solitaire play."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from engine.events import Event, TimedOut
from engine.games.yahtzee import pieces as p
from engine.games.yahtzee.card import Card
from engine.games.yahtzee.strategy import best_move, worth
from engine.moves import Move, Seat


class Decision(Struct, frozen=True):
    seat: Seat
    round: int
    hand: p.Hand
    made: Move
    best: Move
    cost: float
    """In points of the final total, on average."""


def decisions(events: Sequence[Event]) -> Iterator[Decision]:
    """A box that the clock chose is nobody's decision."""
    cards: dict[Seat, Card] = {}
    hands: dict[Seat, p.Hand] = {}

    def judged(seat: Seat, made: Move) -> Iterator[Decision]:
        if hand := hands.pop(seat, None):
            card = cards.get(seat, Card())
            best, number = best_move(card, hand), p.ROUNDS + 1 - len(card.open_boxes)
            cost = worth(card, hand, best) - worth(card, hand, made)
            yield Decision(seat, number, hand, made, best, cost)

    for event in events:
        match event:
            case TimedOut(seat):
                del hands[seat]
            case p.Rolled(seat, hand):
                yield from judged(seat, p.Roll(hand.held, hand.rolls - 1))
                hands[seat] = hand
            case p.Scored(seat, dice, box):
                yield from judged(seat, p.Score(box))
                cards[seat] = cards.get(seat, Card()).scored(box, dice)
