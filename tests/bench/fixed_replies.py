"""Does any fixed habit beat `smart` at the bluffing games?

    python -m tests.bench.fixed_replies [--games 2000] [--seed 1]

Each opponent has one habit, and otherwise plays as well as `smart` does.
"""

from dataclasses import replace
from math import sqrt

import typer
from msgspec import structs

from engine.computer import Level
from engine.games import coup, nobles
from engine.games.coup.pieces import Act, Block, Deed
from engine.games.nobles.pieces import Claim, Noble
from engine.inputs import Setup
from engine.selfplay import series

CHALLENGES = (coup.pieces.Challenge(), nobles.pieces.Challenge())
TABLES = ((coup.GAME, 2), (coup.GAME, 4), (nobles.GAME, 4))


def always_challenge(seen):
    return [move for move in seen.prompt.moves if move in CHALLENGES]


def never_challenge(seen):
    return [move for move in seen.prompt.moves if move not in CHALLENGES]


def always_claim_the_best(seen):
    """The King in Nobles. In Coup, the Duke until a Coup is paid for, and every block."""
    moves = seen.prompt.moves
    if Claim(Noble.KING) in moves:
        return [Claim(Noble.KING)]
    if blocks := seen.prompt.of(Block):
        return blocks if seen.view.act.target in (None, seen.seat) else []
    acts = seen.prompt.of(Act)
    return [act for act in acts if act.deed is Deed.COUP] or [a for a in acts if a.deed is Deed.TAX]


HABITS = (always_challenge, never_challenge, always_claim_the_best)


def with_habit(player, habit):
    """The player, held to the moves that the habit picks whenever it picks any."""

    def play(seen, chance):
        prompt = structs.replace(seen.prompt, moves=habit(seen) or seen.prompt.moves)
        return player(replace(seen, prompt=prompt), chance)

    return play


def smart_share(game, players, habit, games, seed):
    """The share of wins that goes to `smart`, which has every other seat. Ties are split."""
    smart = game.computers[Level.SMART]
    setup, entrants = Setup(seed, players, game.options()), [smart, with_habit(smart, habit)]
    wins = sum(
        (seating[winner] == 0) / len(match.outcome.winners)
        for match, seating in series(game, setup, games, entrants)
        for winner in match.outcome.winners
    )
    return wins / games


def main(games: int = 2000, seed: str = "1"):
    print(f"smart's share of the wins, with half the seats, in {games} games (95% interval)")
    for game, players in TABLES:
        for habit in HABITS:
            share = smart_share(game, players, habit, games, seed)
            margin = 1.96 * sqrt(share * (1 - share) / games)
            opponent = habit.__name__.replace("_", " ")
            print(f"{game.title:7}{players} seats  {opponent:22}{share:6.1%} ± {margin:.1%}")


if __name__ == "__main__":
    typer.run(main)
