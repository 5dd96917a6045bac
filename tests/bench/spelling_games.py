"""How well do the computers play Boggle and Hangman, and what does the dictionary cost?

python -m tests.bench.spelling_games [--games 200] [--seed 1]
"""

import tracemalloc
from statistics import mean, quantiles
from time import process_time

import typer

from engine.chance import Chance
from engine.games import boggle, hangman
from engine.games.boggle.grid import shake
from engine.inputs import Setup
from engine.mechanics.dictionary import FOLDER, is_word
from engine.selfplay import player_named, series
from tests.bench.intervals import wilson


def strength(game, games, seed):
    entrants = [player_named(game, "smart"), player_named(game, "easy")]
    wins, scores = 0, []
    for match, seating in series(game, Setup(seed, 2, game.options()), games, entrants):
        wins += match.outcome.winners == (seating.index(0),)
        scores.append([match.outcome.scores[seating.index(entrant)] for entrant in (0, 1)])
    low, high = wilson(wins, games)
    smart, easy = map(mean, zip(*scores, strict=True))
    print(
        f"{game.title}: smart beats easy in {wins / games:.1%} ({low:.1%} to {high:.1%}),", end=""
    )
    print(f" by {smart:.1f} points to {easy:.1f}")


def shaking(source, games):
    times = []
    for number in range(games):
        began = process_time()
        shake(source, Chance(source, number))
        times.append(1000 * (process_time() - began))
    print(f"Shaking {source}: {mean(times):.0f} ms, and {quantiles(times, n=20)[-1]:.0f} at p95")


def main(games: int = 200, seed: str = "1"):
    tracemalloc.start()
    shake("dice", Chance(seed))
    is_word("unlisted")
    mapped = sum(file.stat().st_size for file in FOLDER.glob("*.txt"))
    kept, _ = tracemalloc.get_traced_memory()
    print(f"Dictionary: {mapped // 1024} KB mapped, and {kept // 1024} KB kept")
    tracemalloc.stop()
    for source in ("dice", "highwire"):
        shaking(source, games)
    for game in (boggle.GAME, hangman.GAME):
        strength(game, games, seed)


if __name__ == "__main__":
    typer.run(main)
