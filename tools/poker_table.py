"""Works out the poker computers' table of starting hands: `python -m tools.poker_table`.

It needs numpy, and takes about a minute. Every pair of hands is compared on the same random boards.
"""

from itertools import combinations
from pathlib import Path

import numpy as np

from engine.cards import STANDARD_DECK
from engine.chance import Chance
from engine.games.poker import starting_hands
from engine.games.poker.ranking import strength
from engine.games.poker.starting_hands import DEEPEST_PUSH, RANGES, name_of

BOARDS = 8000
HOLES = list(combinations(STANDARD_DECK, 2))
NAMES = sorted(set(map(name_of, HOLES)))


def match_ups():
    """For each two kinds of hand, the first's equity, and in how many ways they can be dealt."""
    chance, size = Chance("starting hands"), len(HOLES)
    lead, alive = np.zeros((size, size), np.int16), []
    for _board in range(BOARDS):
        board = chance.sample(STANDARD_DECK, 5)
        strengths = np.array(
            [0 if a in board or b in board else strength([a, b, *board]) for a, b in HOLES],
            np.int16,
        )
        # A hand that shares a card with the board neither wins nor loses.
        lead += strengths[:, None] > np.where(strengths, strengths, np.int16(9999))
        alive.append(strengths > 0)
    boards = np.array(alive, np.float32).T @ np.array(alive, np.float32)
    holds = np.array([[card in hole for card in STANDARD_DECK] for hole in HOLES], float)
    apart = holds @ holds.T == 0
    kinds = np.array([[name == kind for name in map(name_of, HOLES)] for kind in NAMES], float)
    ways = kinds @ apart @ kinds.T
    return kinds @ (apart * (0.5 + (lead - lead.T) / boards / 2)) @ kinds.T / ways, ways


def top(order, ways, share):
    """Marks the best hands, up to this share of all."""
    before = np.cumsum(ways.sum(1)[order]) - ways.sum(1)[order]
    return np.isin(np.arange(len(NAMES)), order[before < share * ways.sum()])


def against(equity, ways, chosen):
    return (equity * ways) @ chosen / (ways @ chosen)


def pushes(equity, ways, depth):
    """How often the small blind goes all in with each hand, at the push-or-fold equilibrium."""
    push, call, gain = np.ones(len(NAMES)), np.ones(len(NAMES)), ways * (2 * equity - 1) * depth
    for turn in range(2, 400):
        call += ((gain @ push > -(ways @ push)) - call) / turn
        push += ((gain @ call + ways @ (1 - call) > -0.5 * ways.sum(1)) - push) / turn
    return push


def main():
    equity, ways = match_ups()
    order = np.argsort(-against(equity, ways, np.ones(len(NAMES))))
    order = np.argsort(-against(equity, ways, top(order, ways, 0.6)))
    columns = [against(equity, ways, top(order, ways, share)) for share in RANGES]
    depths = sum(pushes(equity, ways, depth) > 0.5 for depth in range(1, DEEPEST_PUSH + 1))
    rows = (
        " ".join([NAMES[n], str(depths[n]), *(f"{100 * column[n]:.0f}" for column in columns)])
        for n in order
    )
    Path(starting_hands.__file__).with_suffix(".txt").write_text("\n".join(rows) + "\n")


if __name__ == "__main__":
    main()
