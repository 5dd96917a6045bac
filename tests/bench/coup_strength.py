"""Coup's `smart` against that of release 1.0.0, and against `easy`.

    python -m tests.bench.coup_strength [--games 2000] [--seed 1]

Each has every other seat. Larger tables play fewer games.
"""

import typer

from engine.games.coup import GAME
from engine.games.coup.computer import easy, smart
from engine.inputs import Setup
from engine.selfplay import series
from gamenight_aliases.coup_computer import smart as first_smart
from tests.bench.intervals import wilson

EVERY_OPTION = {"rules": "published", "fifth": "inquisitor", "factions": True}
RIVALS = {"1.0.0": first_smart, "easy": easy}
TABLES = [
    # The rival, the seats, the options and the share of the games.
    ("1.0.0", 2, {}, 1),
    ("1.0.0", 4, {}, 0.2),
    ("1.0.0", 4, EVERY_OPTION, 0.1),
    ("1.0.0", 10, {}, 0.03),
    ("easy", 2, {}, 0.5),
]


def wins(rival, setup, games):
    played = series(GAME, setup, games, [smart, RIVALS[rival]])
    return sum(seating[match.outcome.winners[0]] == 0 for match, seating in played)


def main(games: int = 2000, seed: str = "1"):
    print("| against | seats | options | games | `smart` wins | 95% interval |")
    for rival, players, options, share in TABLES:
        played = max(1, round(games * share))
        won = wins(rival, Setup(seed, players, GAME.options(**options)), played)
        low, high = wilson(won, played)
        table = f"{rival} | {players} | {'all' if options else 'default'} | {played:,}"
        print(f"| {table} | {won / played:.1%} | {100 * low:.1f}–{100 * high:.1f} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
