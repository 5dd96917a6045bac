"""How well do the computers play Spades?

    python -m tests.bench.spades_strength [--games 400] [--seed 1]

A `smart` pair plays whole games, by the default rules, against each kind of pair.
"""

import typer

from engine.games.spades import GAME
from engine.games.spades.pieces import Scored
from engine.inputs import Setup
from engine.selfplay import player_named, series
from tests.bench.intervals import wilson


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


def main(games: int = 400, seed: str = "1"):
    print("A smart pair's results, with Wilson's 95% intervals")
    for rival in ("easy", "smart"):
        for name, results in measure(rival, games, seed).items():
            if results:
                count, share = len(results), sum(results) / len(results)
                low, high = wilson(sum(results), count)
                print(f"against {rival:6}{name} {share:6.1%} of {count} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    typer.run(main)
