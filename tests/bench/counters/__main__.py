"""Can a plain strategy beat `smart`?

    python -m tests.bench.counters [GAME...] [--scale 1] [--seed 1]

It prints the share of games that `random` wins among `smart` players, and that of the best
strategy found. Both are measured on deals that the search never saw.
"""

from typing import Annotated

import typer

from engine.computer import at_random
from engine.games import find
from tests.bench.counters import families
from tests.bench.counters.search import best_counter
from tests.bench.intervals import wilson


def measured(family, challenger, games, seed):
    won = family.wins(challenger, f"fresh/{seed}", games)
    low, high = wilson(won, games)
    return f"{won / games:.1%} ({100 * low:.1f}–{100 * high:.1f})"


def fair_share(family, games, seed):
    if family.allied:
        return measured(family, family.smart, games, seed)
    return f"{family.fair_share:.0%}"


def main(
    keys: Annotated[list[str] | None, typer.Argument()] = None, scale: float = 1, seed: str = "1"
):
    print("| game | seats | fair share | games | `random` | best counter | searched |")
    for key in [find(key).key for key in keys or families()]:
        family = families()[key]
        searched, games = round(family.search_games * scale), round(family.fresh_games * scale)
        habits = best_counter(family, searched, seed)
        shares = [measured(family, one, games, seed) for one in (at_random, family.player(habits))]
        table = [family.game.title, family.players, fair_share(family, games, seed), f"{games:,}"]
        print("", *table, *shares, f"{searched:,}", "", sep=" | ")
        print(f"   {habits}", flush=True)


if __name__ == "__main__":
    typer.run(main)
