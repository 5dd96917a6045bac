"""How well do the computers play Spades?

    python -m tests.bench.spades_strength [--games 400] [--seed 1]

A `smart` pair plays whole games, by the default rules, against each kind of pair.
"""

from math import sqrt

import typer

from engine.games.spades import GAME
from engine.games.spades.pieces import Scored
from engine.inputs import Setup
from engine.selfplay import player_named, series


def measure(rival, games, seed):
    """For the `smart` pair: whether it won each game, made each bid, and made each nil."""
    wins, bids, nils = [], [], []
    entrants = [player_named(GAME, "smart"), player_named(GAME, rival)]
    for match, seating in series(GAME, Setup(seed, 4, GAME.options()), games, entrants):
        side = seating.index(0)
        wins.append(side in match.outcome.winners)
        for entry in match.history:
            if isinstance(entry.event, Scored):
                score = entry.event.scores[side]
                bids.append(score.won >= score.bid)
                nils += [points > 0 for _, points in score.nils]
    return {"games won": wins, "bids made": bids, "nils made": nils}


def wilson(results, z=1.96):
    count, share = len(results), sum(results) / len(results)
    middle = share + z * z / (2 * count)
    margin = z * sqrt(share * (1 - share) / count + z * z / (4 * count * count))
    low, high = ((middle + sign * margin) / (1 + z * z / count) for sign in (-1, 1))
    return f"{share:6.1%} ({low:.1%} to {high:.1%}) of {count}"


def main(games: int = 400, seed: str = "1"):
    print("A smart pair's results, with Wilson's 95% intervals")
    for rival in ("easy", "smart"):
        for name, results in measure(rival, games, seed).items():
            if results:
                print(f"against {rival:6}{name}  {wilson(results)}")


if __name__ == "__main__":
    typer.run(main)
