"""Solves Poker's small game for two players by self-play: `python -m tools.solve_poker`.

It needs the `training` extra, and takes about five minutes. The method is discounted
counterfactual regret minimisation (Brown and Sandholm, 2019). A matrix over hands has the button's
grade for its row, and the big blind's for its column.
"""

from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np

from engine.cards import STANDARD_DECK
from engine.chance import Chance
from engine.games.poker.heads_up import strategy
from engine.games.poker.heads_up.betting import BIG_BLIND, BUTTON, DEPTHS, FOLD, Spot
from engine.games.poker.heads_up.grades import GRADES, grade
from tools.poker_table import HOLES, match_ups

BOARDS = 8000
HOLES_A_BOARD = 200
ITERATIONS = 250


class Cards(NamedTuple):
    dealt: np.ndarray
    """The chance of each pair of starting hands."""
    changes: list[np.ndarray]
    """From each round to the next, the chance that a pair of grades becomes each other pair."""
    leads: list[np.ndarray]
    """For each round, the button's chance of winning a showdown, less the big blind's."""


def measure_cards():
    changes = grade_changes(BOARDS)
    grades = np.arange(GRADES[-1])
    leads = [np.sign(grades - grades[:, None])]
    for change, size in zip(changes[:0:-1], GRADES[-2:0:-1], strict=True):
        leads.insert(0, (change @ leads[0].ravel()).reshape(size, size))
    equity, ways = match_ups()
    return Cards(ways / ways.sum(), changes, [2 * equity - 1, *leads])


def grade_changes(boards):
    """Both hands are followed together, since a card that helps one often helps the other."""
    chance, sizes = Chance("grades"), list(pairwise(GRADES))
    counts = [np.zeros((boards, *size), np.float32) for size in sizes]
    for number in range(boards):
        board = tuple(chance.sample(STANDARD_DECK, 5))
        holes = chance.sample(filter(set(board).isdisjoint, HOLES), HOLES_A_BOARD)
        grades = [[grade(hole, board[:shown]) for hole in holes] for shown in (0, 3, 4, 5)]
        for count, before, after in zip(counts, grades, grades[1:], strict=False):
            np.add.at(count[number], (before, after), 1)
    changes = []
    for count, (before, after) in zip(counts, sizes, strict=True):
        flat = count.reshape(boards, -1)
        pairs = (flat.T @ flat).reshape(before, after, before, after).transpose(0, 2, 1, 3)
        pairs = pairs.reshape(before**2, after**2)
        changes.append(pairs / np.maximum(1, pairs.sum(1, keepdims=True)))
    return changes


class Step(NamedTuple):
    """One sequence of moves in a round, wherever it can be made."""

    mover: int
    before: np.ndarray
    after: slice
    ends_the_hand: bool


class Round:
    """Every spot of a round of betting. A move's odds are kept with the spot that it leads to."""

    def __init__(self, starts, cards):
        number = starts[0].round
        self.spots, self.starts, self.steps = list(starts), len(starts), []
        self.parents = list(range(len(starts)))
        self._branch(range(len(starts)), number)
        self.parents = np.array(self.parents)
        size = len(cards.leads[number])
        self.reach, self.value = np.zeros((2, len(self.spots), size, size), np.float32)
        self.regret, self.total = np.zeros((2, len(self.spots), size), np.float32)
        self.odds = self._shares(self.regret)
        self.open, self.onward = [], []
        for index, spot in enumerate(self.spots):
            if spot.line.endswith(FOLD):
                self.value[index] = spot.price if spot.turn == BUTTON else -spot.price
            elif spot.is_over:
                self.value[index] = spot.price * cards.leads[number]
            else:
                (self.open if spot.round == number else self.onward).append(index)
        going_on = [self.spots[index] for index in self.onward]
        self.next = Round(going_on, cards) if going_on else None
        self.change = cards.changes[number] if going_on else None

    def _branch(self, indexes, number):
        spots = self.spots
        live = [n for n in indexes if spots[n].round == number and not spots[n].is_over]
        options = sorted((move, index) for index in live for move in spots[index].moves())
        for move, group in groupby(options, key=lambda option: option[0]):
            before, first = [index for _move, index in group], len(spots)
            spots += [spots[index].after(move) for index in before]
            self.parents += before
            ends = all(spot.is_over for spot in spots[first:])
            after = slice(first, len(spots))
            self.steps.append(Step(spots[before[0]].turn, np.array(before), after, ends))
            self._branch(range(first, len(spots)), number)

    def _shares(self, weights):
        """Each move's share of the weight at its spot, or an even share if there is none."""
        weights = np.maximum(weights, 0)
        sums = np.zeros_like(weights)
        for step in self.steps:
            sums[step.before] += weights[step.after]
        even = 1 / np.bincount(self.parents[self.starts :])[self.parents]
        shares = np.broadcast_to(even[:, None], weights.shape).astype(np.float32)
        sums = sums[self.parents]
        return np.divide(weights, sums, out=shares, where=sums > 0)

    def _odds(self, step):
        return np.expand_dims(self.odds[step.after], 2 - step.mover)

    def learn(self, player, reach, iteration):
        """Improves one player's odds. Returns what each start is worth to the button.

        `reach` is the chance of each start and pair of hands, if that player tries to get there.
        """
        self.reach[: self.starts] = reach
        for step in self.steps:
            if not step.ends_the_hand:
                odds = 1 if step.mover == player else self._odds(step)
                self.reach[step.after] = self.reach[step.before] * odds
        if self.next:
            count = len(self.onward)
            onward = self.reach[self.onward].reshape(count, -1) @ self.change
            onward = onward.reshape(count, *self.next.value.shape[1:])
            value = self.next.learn(player, onward, iteration).reshape(count, -1) @ self.change.T
            self.value[self.onward] = value.reshape(count, *self.value.shape[1:])
        self.value[self.open] = 0
        for step in reversed(self.steps):
            self.value[step.before] += self.value[step.after] * self._odds(step)
        for step in self.steps:
            self._note(step, player, iteration)
        self.odds = self._shares(self.regret)
        return self.value[: self.starts]

    def _note(self, step, player, iteration):
        reach, by_grade = self.reach[step.before], "nb" if step.mover == BUTTON else "nc"
        if step.mover == player:
            gain = self.value[step.after] - self.value[step.before]
            gain = np.einsum(f"nbc,nbc->{by_grade}", reach, gain)
            regret = self.regret[step.after] + (gain if player == BUTTON else -gain)
            kept = iteration**1.5 / (iteration**1.5 + 1)
            self.regret[step.after] = regret * np.where(regret > 0, kept, 0.5)
        else:
            # The small addition gives odds to hands that never come this way.
            often = np.einsum(f"nbc->{by_grade}", reach) + 1e-12
            self.total[step.after] += iteration**2 * often * self.odds[step.after]

    def solution(self):
        """Each spot, with its average odds by grade and by move."""
        odds = self._shares(self.total)
        lines = [(spot.depth, spot.line.rstrip("/")) for spot in self.spots]
        places = {line: index for index, line in enumerate(lines)}
        for spot in (self.spots[index] for index in self.open):
            yield spot, odds[[places[spot.depth, spot.line + move] for move in spot.moves()]].T
        if self.next:
            yield from self.next.solution()


def solve(starts, cards, iterations):
    first = Round(starts, cards)
    for iteration in range(1, iterations + 1):
        for player in (BUTTON, BIG_BLIND):
            first.learn(player, cards.dealt, iteration)
    return dict(first.solution())


def write(solution, path):
    with ZipFile(path, "w") as parts:
        for depth in DEPTHS:
            rows = (
                f"\n{spot.line} " + "".join(map(str, np.rint(9 * odds).astype(int).flat))
                for spot, odds in solution.items()
                if spot.depth == depth
            )
            parts.writestr(ZipInfo(str(depth)), "".join(rows), ZIP_DEFLATED, 9)


def main():
    solution = solve([Spot(depth) for depth in DEPTHS], measure_cards(), ITERATIONS)
    write(solution, Path(strategy.__file__).with_name(strategy.FILE))


if __name__ == "__main__":
    main()
