"""What one person's requests cost everyone else: `python -m tests.bench.dear_requests`.

The real bot runs on SimCord, whose own work is on the same loop and is counted too. Times are CPU
time, so a busy machine changes them little.
"""

import asyncio
import gc
import time
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import typer

from bot.cli.run import OBJECTS_BETWEEN_COLLECTIONS
from bot.demo.offline import NO_RATE_LIMIT, Offline
from bot.demo.reading import words
from bot.settings import Settings
from tests.bench.large import add_results, lengthen
from tests.night import Night

SEATS = 10


@contextmanager
def callbacks():
    """The CPU milliseconds of each thing that the loop runs meanwhile."""
    run, spent = asyncio.Handle._run, []

    def timed(handle):
        began = time.thread_time()
        run(handle)
        spent.append(1000 * (time.thread_time() - began))

    with patch.object(asyncio.Handle, "_run", timed):
        yield spent


@asynccontextmanager
async def open_table(folder):
    settings = Settings("offline", folder / "dear.db", requests_per_second=NO_RATE_LIMIT, seed="s")
    async with Offline.running(settings) as offline:
        night = Night(offline)
        await offline.env.settle()
        yield night, await night.game("opentable", SEATS)
        offline.env.raise_errors()


async def move_costs(night, guests, lengths, moves):
    """The median CPU milliseconds of a move, in every thread, at each length of game."""
    costs = {}
    for inputs in lengths:
        await lengthen(night, inputs)
        spent = []
        for number in range(moves):
            began = time.process_time()
            await guests[number % SEATS].slash("opentable roll")
            spent.append(1000 * (time.process_time() - began))
        assert (await night.match()).progress.steps >= inputs + moves
        costs[inputs] = median(spent)
    return costs


async def holds(night, guests, results, members):
    """For each request, the loop's longest callback, and the CPU time of all threads."""
    host, found = guests[0], {}

    async def measure(name, request, expected=""):
        await night.wait(3)
        began = time.process_time()
        with callbacks() as spent:
            await asyncio.create_task(request())
        found[name] = max(spent), 1000 * (time.process_time() - began)
        assert expected in words(host.sees()[-1]), words(host.sees()[-1])

    def press(label, message=lambda: host.private):
        return lambda: host.press(message(), label)

    await add_results(night, results, [host.id, *range(1, members)])
    await measure("A restart, which loads the game", night.offline.restart)
    await host.slash("opentable draw")
    suggest = host.member.autocomplete
    await measure("Autocomplete", lambda: suggest(host.channel, "opentable play", "cards", ""))
    await host.slash("hand")
    await measure("History", press("History"), "History")
    await measure("The last move", lambda: host.slash("opentable close"))
    await measure("Recap", press("Recap", lambda: host.board), "the recap")
    await measure("Its next page", press("Next ▶"), "the recap")
    await measure("Download", press("Download"), "gamenight verify")
    await measure("/leaderboard", lambda: host.slash("leaderboard", game="uno"), "Member")
    await measure("/stats", lambda: host.slash("stats"), "Head to head")
    await measure("/privacy", lambda: host.slash("privacy"), "Your results")
    page = host.private
    await measure("Export", press("Export"), "stored about you")
    await host.press(page, "Erase…")
    await measure("Erase", press("Erase everything", lambda: page))
    assert "forgotten you" in words(page)
    return found


async def measure(folder, lengths, moves, results, members):
    async with open_table(folder) as (night, guests):
        costs = await move_costs(night, guests, lengths, moves)
        return costs, await holds(night, guests, results, members)


def main(results: int = 100_000, members: int = 5_000, moves: int = 30):
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    with TemporaryDirectory() as folder:
        work = measure(Path(folder), (90, 900, 9000), moves, results, members)
        costs, found = asyncio.run(work)
    for inputs, cost in costs.items():
        print(f"A move after {inputs:5,} inputs: {cost:5.1f} ms")
    print(f"{'':34}{'longest hold':>14}{'in all':>10}")
    for name, (longest, total) in found.items():
        print(f"{name:34}{longest:11.1f} ms{total:7.0f} ms")


if __name__ == "__main__":
    typer.run(main)
