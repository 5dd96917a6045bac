"""The CPU time of one computer decision, in every game: `python -m tests.bench.decisions`."""

from statistics import median, quantiles
from time import process_time

from engine.computer import Level
from engine.games import catalogue
from engine.inputs import Setup
from engine.selfplay import series

DECISIONS = 1000


def decision_times(game, players):
    times = []

    def timed(seen, chance):
        began = process_time()
        move = game.computers[Level.SMART](seen, chance)
        times.append(1000 * (process_time() - began))
        return move

    for _ in series(game, Setup("1", players, game.options()), DECISIONS, [timed]):
        if len(times) >= DECISIONS:
            break
    return times


if __name__ == "__main__":
    print(f"{'smart, in ms':20} seats  median     p99 slowest")
    for game in catalogue().values():
        for players in sorted({game.seats[0], game.seats[-1]}) if game.computers else ():
            times = decision_times(game, players)
            p99 = quantiles(times, n=100)[98]
            print(f"{game.title:20} {players:5} {median(times):7.2f} {p99:7.2f} {max(times):7.2f}")
