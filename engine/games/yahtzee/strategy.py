"""Best solitaire play within one turn, worked out backwards from the table."""

from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement

from engine.games.yahtzee import pieces as p
from engine.games.yahtzee.card import (
    BONUS,
    BONUS_AT,
    DICE,
    UPPER,
    YAHTZEE_POINTS,
    Box,
    Card,
    offers,
    usual_points,
)
from engine.games.yahtzee.table import as_bits, expected_total, to_come
from engine.mechanics.dice import FACES, Dice
from engine.moves import Move


class Handfuls:
    """Every handful of up to five dice, numbered from the smallest, with its neighbours."""

    def __init__(self) -> None:
        self.all: list[Dice] = [
            dice for size in range(DICE + 1) for dice in combinations_with_replacement(FACES, size)
        ]
        self.number = {dice: number for number, dice in enumerate(self.all)}
        self.holds = [dice for dice in self.all if len(dice) < DICE]
        self.rolls = self.all[len(self.holds) :]
        self.one_more = [
            [self.number[tuple(sorted((*dice, face)))] for face in FACES] for dice in self.holds
        ]
        self.one_fewer = [
            [self.number[dice[:place] + dice[place + 1 :]] for place in range(len(dice))]
            for dice in self.all
        ]
        self.points = list(zip(*map(usual_points, self.rolls), strict=True))
        """By box, then by roll."""


@cache
def handfuls() -> Handfuls:
    return Handfuls()


def worth(card: Card, hand: p.Hand, move: Move) -> float:
    """The final total to expect after this move, with best play from then on."""
    if isinstance(move, p.Score):
        return expected_total(card.scored(move.box, hand.dice))
    assert isinstance(move, p.Roll)
    return _worth_of_holds(card)[hand.rolls_left - 1][handfuls().number[move.held]]


def best_move(card: Card, hand: p.Hand) -> Move:
    return max(p.legal_moves(card, hand), key=lambda move: worth(card, hand, move))


@lru_cache(maxsize=128)
def _worth_of_holds(card: Card) -> tuple[Sequence[float], Sequence[float]]:
    """Of each handful, held with one roll left and with two."""
    last = _averaged(_worth_of_scoring(card))
    return array("d", last), array("d", _averaged(_best_hold(last)))


def _worth_of_scoring(card: Card) -> list[float]:
    """Of each roll, in its best box."""
    hands, open_boxes = handfuls(), card.open_boxes
    bits, total, upper, bonus = as_bits(open_boxes), card.total, card.upper, card.bonus

    def after(box: Box, points: int) -> float:
        above = upper + points * (box in UPPER)
        has_yahtzee = card.has_yahtzee or (box, points) == (Box.YAHTZEE, YAHTZEE_POINTS)
        earned = points + BONUS * (above >= BONUS_AT) - bonus
        return total + earned + to_come(bits - (1 << box), has_yahtzee, above)

    columns = []
    for box in open_boxes:
        by_points = {points: after(box, points) for points in set(hands.points[box])}
        columns.append([by_points[points] for points in hands.points[box]])
    best = list(map(max, zip(*columns, strict=True)))
    for dice in ((face,) * DICE for face in FACES):  # These may be jokers, and earn 100.
        cards = (card.scored(box, dice) for box in offers(dice, open_boxes))
        best[hands.number[dice] - len(hands.holds)] = max(map(expected_total, cards))
    return best


def _averaged(of_rolls: list[float]) -> list[float]:
    """From the worth of each roll, that of each handful when the other dice are rolled."""
    one_more = handfuls().one_more
    values = [0.0] * len(one_more) + of_rolls
    for number in reversed(range(len(one_more))):
        values[number] = sum([values[larger] for larger in one_more[number]]) / len(FACES)
    return values


def _best_hold(of_handfuls: list[float]) -> list[float]:
    """From the worth of each handful, that of each roll when the best part of it is held."""
    hands, best = handfuls(), list(of_handfuls)
    for number, smaller in enumerate(hands.one_fewer):
        best[number] = max([best[number], *[best[each] for each in smaller]])
    return best[len(hands.holds) :]
