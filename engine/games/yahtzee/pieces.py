"""Yahtzee's options, moves and events, and what a viewer can observe."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.events import Event
from engine.games.yahtzee.card import BOXES, Box, Card, offers
from engine.mechanics.dice import Dice, selections
from engine.moves import Move, Seat
from engine.words import N_

ROLLS = 3
ROUNDS = len(BOXES)
SOLO_RECORD, YAHTZEES = "points", "yahtzees"


class Options(Struct, frozen=True):
    turns: Annotated[
        Literal["in-order", "together"],
        Meta(
            title=N_("Turns"),
            description=N_("One player at a time, or everyone plays each round at once"),
        ),
    ] = "in-order"


class Hand(Struct, frozen=True):
    """The dice of a player whose turn it is."""

    dice: Dice
    rolls: int = 1
    held: Dice = ()
    """Those of them that were held from the roll before."""

    @property
    def rolls_left(self) -> int:
        return ROLLS - self.rolls


class Roll(Move, frozen=True):
    held: Dice
    after: int = 0
    """The rolls made so far, so that pressing twice does not roll twice."""


class Score(Move, frozen=True):
    box: Box


def legal_moves(card: Card, hand: Hand) -> list[Move]:
    holds = selections(hand.dice)[-2::-1] if hand.rolls_left else []
    boxes = offers(hand.dice, card.open_boxes)
    return [*map(Score, boxes), *(Roll(held, hand.rolls) for held in holds)]


class RoundBegan(Event, frozen=True):
    number: int


class Rolled(Event, frozen=True):
    seat: Seat
    hand: Hand


class Scored(Event, frozen=True):
    seat: Seat
    dice: Dice
    box: Box
    points: int
    earned_bonus: bool = False
    further_yahtzee: bool = False


class View(Struct, frozen=True):
    together: bool
    round: int
    cards: tuple[Card, ...]
    hands: tuple[Hand | None, ...]

    @property
    def rolling(self) -> dict[Seat, Hand]:
        return {seat: hand for seat, hand in enumerate(self.hands) if hand}
