"""What a computer player makes of its rivals: their habits, and the hands that they may hold."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum, auto

from engine.chance import Chance
from engine.events import Event
from engine.games.poker import pieces as p
from engine.games.poker.pieces import RIVER, Deed
from engine.games.poker.ranking import strength
from engine.games.poker.starting_hands import DEEPEST_PUSH, HOLES, best_first
from engine.mechanics.tricks import HEIGHTS
from engine.moves import Seat

RAISES = (Deed.BET, Deed.RAISE)
TRUST_IN_THE_USUAL = 5
"""What is usual counts as much as so many of a rival's own decisions."""
SAMPLES = 200


class Habit(IntEnum):
    """Something that a player does with some share of their chances."""

    ENTER = auto()
    """Pays to play before the flop, where nobody has raised."""
    OPEN = auto()
    """Makes the first raise before the flop."""
    RERAISE = auto()
    SHOVE = auto()
    """Makes a huge raise before the flop, with a deep stack."""
    DEFEND = auto()
    """Stays in against a raise before the flop."""
    BET = auto()
    RAISE = auto()
    FOLD = auto()
    """To a bet after the flop."""
    FOLD_LATER = auto()
    """To another, having put chips in since the flop."""


USUAL = {
    Habit.RERAISE: 0.14,
    Habit.SHOVE: 0.06,
    Habit.BET: 0.42,
    Habit.RAISE: 0.12,
    Habit.FOLD: 0.42,
    Habit.FOLD_LATER: 0.36,
}
USUAL_HEADS_UP = {Habit.ENTER: 0.85, Habit.OPEN: 0.6, Habit.DEFEND: 0.65}
"""These fall as the table fills."""
OPENING = (0.35, 0.8, 0.45, 0.3, 0.23, 0.18, 0.15)
"""The share of hands that is worth a first raise, by how many players are yet to act."""


def opening_share(behind: int) -> float:
    return OPENING[min(behind, len(OPENING) - 1)]


class Reading:
    """Everyone's habits over the game, and their moves in this hand."""

    def __init__(self, view: p.View, events: Sequence[Event]) -> None:
        self.view = view
        self.moves: list[p.Acted] = []
        self._chances: Counter[tuple[Seat, Habit]] = Counter()
        self._taken: Counter[tuple[Seat, Habit]] = Counter()
        self._big_blind = 0
        self._invested: set[Seat] = set()
        for event in events:
            if type(event) is p.Acted:
                self.moves.append(event)
                self._note(event)
            elif type(event) is p.HandBegan:
                self.moves, self._big_blind = [], 2 * event.small_blind
                self._invested = set()

    def _note(self, move: p.Acted) -> None:
        raised, folded, seen = move.deed in RAISES, move.deed is Deed.FOLD, {}
        if move.could_raise:
            seen[_way_to_raise(move)] = raised
            if not move.street:
                seen[Habit.SHOVE] = self._is_shove(move)
        if move.raises and move.street:
            seen[self.way_to_fold(move.seat)] = folded
        elif move.raises:
            seen[Habit.DEFEND] = not folded
        elif move.owed:
            seen[Habit.ENTER] = not folded
        if move.street and move.added:
            self._invested.add(move.seat)
        for habit, taken in seen.items():
            self._chances[move.seat, habit] += 1
            self._taken[move.seat, habit] += taken

    def way_to_fold(self, seat: Seat) -> Habit:
        return Habit.FOLD_LATER if seat in self._invested else Habit.FOLD

    def _is_shove(self, move: p.Acted) -> bool:
        is_huge = move.added > 2.5 * move.pot and move.bet > DEEPEST_PUSH * self._big_blind
        return move.deed in RAISES and is_huge

    def tally(self, seat: Seat, habit: Habit) -> tuple[int, int]:
        """How many chances of it they have taken, and how many they have passed up."""
        taken = self._taken[seat, habit]
        return taken, self._chances[seat, habit] - taken

    def rate(self, seat: Seat, habit: Habit) -> float:
        crowd = len(self.view.players)
        if habit in USUAL_HEADS_UP:
            usual = USUAL_HEADS_UP[habit] * 2 / crowd
        elif habit in (Habit.FOLD, Habit.FOLD_LATER):
            # Whoever plays anything before the flop is slow to fold after it.
            loose = max(0, self.rate(seat, Habit.DEFEND) - 0.7) / 0.3
            usual = USUAL[habit] * (1 - 0.7 * loose)
        else:
            usual = USUAL[habit] * (0.6 if habit is Habit.RERAISE and crowd > 3 else 1)
        taken, chances = self._taken[seat, habit], self._chances[seat, habit]
        return (taken + usual * TRUST_IN_THE_USUAL) / (chances + TRUST_IN_THE_USUAL)

    def recklessness(self, seat: Seat) -> float:
        """From 0 for a sound player, to 1 for one who raises whatever they hold."""
        rate = max(self.rate(seat, Habit.SHOVE) + 0.15, self.rate(seat, Habit.RERAISE))
        return min(1, max(0, (rate - 0.28) / 0.35))

    def starting_range(self, seat: Seat) -> float:
        """The share of starting hands, from the best down, that would have been played so."""
        share = 1.0
        for move in self.moves:
            if move.seat != seat or move.street:
                continue
            if self._is_shove(move):
                share = min(share, 1.3 * self.rate(seat, Habit.SHOVE) + 0.03)
            elif move.deed is Deed.RAISE:
                rate = self.rate(seat, _way_to_raise(move))
                if move.raises:
                    # Some of those raises are bluffs, and a short stack cannot wait.
                    rate = min(1, rate * (1.6 if move.all_in else 1.3))
                share = min(share, rate ** max(1, 0.7 * move.raises))
            elif move.raises:
                share *= self.rate(seat, Habit.DEFEND)
            elif move.owed:
                share *= self.rate(seat, Habit.ENTER)
        return share

    def likelihoods(self, seat: Seat, count: int) -> list[float]:
        """How likely each of so many hands is, from the strongest down, after this hand's bets."""
        weights = [1.0] * count
        for move in self.moves:
            if move.seat != seat or not move.street:
                continue
            strong, if_strong, if_weak = self._meaning(move)
            # The hands are in this street's order, which says less about an earlier street.
            power = 1 if move.street == len(self.view.board) else 0.6
            left = strong * sum(weights)
            for index, weight in enumerate(weights):
                weights[index] *= (if_strong if left > 0 else if_weak) ** power
                left -= weight
        return weights

    def _meaning(self, move: p.Acted) -> tuple[float, float, float]:
        """The share of hands that are strong for this move, and how often each part makes it."""
        if move.deed is Deed.CALL:
            return 1 - self.rate(move.seat, Habit.FOLD), 1, 0.2
        habit = _way_to_raise(move)
        rate = self.rate(move.seat, habit)
        if move.deed is Deed.CHECK:
            return 0.7 * rate, 0.35, 1
        size = (move.added - move.owed) / (move.pot + move.owed)
        # A balanced bettor bluffs as often as the price offered. A rarer one is more honest.
        balanced = min(size, 1) / (1 + 2 * min(size, 1))
        bluffs = balanced * min(1, rate / USUAL[habit]) ** 2
        strong = min(rate * (1 - bluffs), 0.36)
        return strong, 1, max(0.02, (rate - strong) / (1 - strong))


def _way_to_raise(move: p.Acted) -> Habit:
    if move.street:
        return Habit.RAISE if move.raises else Habit.BET
    return Habit.RERAISE if move.raises else Habit.OPEN


def is_drawing(hole: Sequence[int], board: Sequence[int]) -> bool:
    """Whether these cards make four to a flush, or four in a row, with a card to come."""
    if len(board) == RIVER:
        return False
    suits = [card // 13 for card in (*hole, *board)]
    if 4 in (suits.count(suits[0]), suits.count(suits[1])):
        return True
    return _four_in_a_row([*hole, *board]) and not _four_in_a_row(board)


def _four_in_a_row(cards: Sequence[int]) -> bool:
    held = sum({1 << HEIGHTS[card] for card in cards if HEIGHTS[card] < 14})
    return bool(held & held >> 1 & held >> 2 & held >> 3)


def showdowns(
    hole: Sequence[int], board: Sequence[int], share: float, chance: Chance, count: int = SAMPLES
) -> list[float]:
    """Our part of the pot against hands from this range, each with its own last cards.

    They are in the order of how good each looks to its holder now, from the best down.
    """
    known = {*hole, *board}
    deck = [card for card in range(52) if card not in known]
    # No range is exact, so a tenth of the hands come from outside it.
    edge = max(60, round(share * HOLES))
    inside = [cards for cards in best_first()[:edge] if known.isdisjoint(cards)]
    hands = [
        inside[number * len(inside) // count] if number % 10 else _any_two(deck, chance)
        for number in range(count)
    ]
    made = [strength([*theirs, *board]) for theirs in hands]
    # A good draw is played like a hand in the top third.
    as_a_draw, rows = sorted(made)[2 * count // 3], []
    for theirs, now in zip(hands, made, strict=True):
        final = list(board)
        while len(final) < RIVER:
            if (card := chance.choice(deck)) not in theirs and card not in final:
                final.append(card)
        looks = as_a_draw if now < as_a_draw and is_drawing(theirs, board) else now
        lead = strength([*hole, *final]) - strength([*theirs, *final])
        rows.append((looks, 0.5 if lead == 0 else float(lead > 0)))
    return [result for _looks, result in sorted(rows, key=lambda row: -row[0])]


def _any_two(deck: Sequence[int], chance: Chance) -> tuple[int, int]:
    first = chance.below(len(deck))
    return deck[first], deck[first - 1 - chance.below(len(deck) - 1)]


def equity(results: Sequence[float], weights: Sequence[float], best: float = 1) -> float:
    """Against the best so much of a rival's likely hands."""
    left, total, won = best * sum(weights), 0.0, 0.0
    for result, weight in zip(results, weights, strict=True):
        total, won = total + weight, won + weight * result
        if total >= left:
            break
    return won / total
