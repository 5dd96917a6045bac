"""How well the computers play Yahtzee and Farkle, with 95% intervals.

    python -m tests.bench.dice [--games 1000] [--seed 1]

Yahtzee's games are those of `gamenight simulate yahtzee` with the same games and seed.
"""

from math import sqrt
from statistics import fmean, stdev

import typer

from engine.computer import at_random
from engine.games import farkle, yahtzee
from engine.inputs import Setup
from engine.selfplay import series


def interval(values, scale=1):
    return f"{scale * fmean(values):.1f} ± {scale * 1.96 * stdev(values) / sqrt(len(values)):.1f}"


def solo_totals(player, games, seed):
    played = series(yahtzee.GAME, Setup(seed, 1, yahtzee.GAME.options()), games, [player])
    return [match.outcome.scores[0] for match, _ in played]


def farkle_wins(rival, games, seed):
    """`smart`'s share of each game of two. Ties are split."""
    setup, entrants = Setup(seed, 2, farkle.GAME.options()), [farkle.computer.smart, rival]
    return [
        fmean(seating[winner] == 0 for winner in match.outcome.winners)
        for match, seating in series(farkle.GAME, setup, games, entrants)
    ]


def best_turns(seen, chance):
    """Banks the most a turn, whatever the score."""
    return farkle.computer.for_points(seen)


def main(games: int = 1000, seed: str = "1"):
    for rival in (at_random, farkle.computer.easy, best_turns):
        wins = farkle_wins(rival, 2 * games, seed)
        print(f"Farkle, smart against {rival.__name__}: {interval(wins, 100)}% of {2 * games}")
    for player in (yahtzee.computer.easy, yahtzee.computer.smart):
        totals = solo_totals(player, games, seed)
        print(f"Yahtzee, {player.__name__} alone: {interval(totals)} points in {games} games")


if __name__ == "__main__":
    typer.run(main)
