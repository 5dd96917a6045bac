"""Live tables under Discord's limits, beside a bare bot: `python -m tests.bench.load`."""

import asyncio
import sys
from collections import Counter
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from tests.bench.crowd import Crowd, at_intervals, no_collections, quiet
from tests.bench.gauges import Stopwatch, in_milliseconds, megabytes, percentile
from tests.bench.seeding import GAMES, SECONDS_A_MOVE, Seeder
from tests.wire.process import BotProcess
from tests.wire.standin import StandIn
from tests.wire.world import PRESS

BARE_BOT = (sys.executable, str(Path(__file__).with_name("bare_bot.py")))


@dataclass(repr=False)
class Run:
    presses: list
    watch: Stopwatch
    megabytes: float

    @property
    def waits(self):
        return [press.answered_at - press.made_at for press in self.presses if press.answer]

    @property
    def unanswered(self):
        return len(self.presses) - len(self.waits)

    def __str__(self):
        return (
            f"  presses: {len(self.presses):,}, unanswered: {self.unanswered}\n"
            f"  press to answer: {in_milliseconds(self.waits)}\n"
            f"  CPU: {self.watch}\n"
            f"  peak memory: {self.megabytes:.0f} MB"
        )


@dataclass(repr=False)
class GameRun(Run):
    crowd: Crowd
    requests: int
    paid: int
    limited: Counter

    def __str__(self):
        crowd, moves = self.crowd, self.crowd.moves
        return (
            f"{super().__str__()}\n"
            f"  moves: {moves:,}, deals: {crowd.deals}, nothing to press: {crowd.stalls}\n"
            f"  each move: {self.watch.bot / moves * 1000:.2f} ms of CPU, "
            f"{self.requests / moves:.2f} requests, {self.paid / moves:.2f} of them rate-limited\n"
            f"  move to every message current: {in_milliseconds(crowd.lags)}\n"
            f"  429s: {dict(self.limited) or 'none'}"
        )


async def game_night(folder, tables, interval, rounds, **process):
    async with StandIn.running() as standin, BotProcess(standin, folder, **process) as bot:
        async with Seeder.filling(bot) as seeder:
            parties = [seeder.game(key) for key in islice(cycle(GAMES), tables)]
        crowd = Crowd(standin, parties)
        await bot.start()
        await crowd.woken()
        # One round is not counted: it draws the cards, as dealing the tables would have.
        await crowd.play(interval, 1)
        await quiet(standin)
        requests, paid, pid = standin.requests.total(), standin.paid, bot.process.pid
        with Stopwatch(pid) as watch:
            await crowd.play(interval, rounds)
        await quiet(standin)
        peak = megabytes(pid, "VmHWM")
        await bot.stop()
        assert "Traceback" not in bot.output, bot.output
        requests, paid = standin.requests.total() - requests, standin.paid - paid
        return GameRun(crowd.presses, watch, peak, crowd, requests, paid, standin.limited)


async def bare(folder, tables, interval, rounds):
    async with StandIn.running() as standin, BotProcess(standin, folder, command=BARE_BOT) as bot:
        world, presses = standin.world, []
        guild = world.add_guild()
        user, channel = world.add_user(guild), world.add_channel(guild)
        message = world.post(channel, {"content": "Press"})

        async def press():
            data = {"custom_id": "press", "component_type": 2}
            presses.append(interaction := world.interact(user, channel, PRESS, data, message))
            await interaction.answered()

        await bot.start()
        with Stopwatch(bot.process.pid) as watch:
            await at_intervals([press] * tables, interval, rounds)
        return Run(presses, watch, megabytes(bot.process.pid, "VmHWM"))


def main(tables: int = 1000, interval: float = SECONDS_A_MOVE, rounds: int = 6):
    with TemporaryDirectory() as folder, no_collections():
        # On either side of ours, since a shared machine's speed drifts.
        before = asyncio.run(bare(Path(folder), tables, interval, min(rounds, 2)))
        ours = asyncio.run(game_night(Path(folder), tables, interval, rounds))
        after = asyncio.run(bare(Path(folder), tables, interval, min(rounds, 2)))
    bare_median = percentile(before.waits + after.waits, 50)
    ratio = percentile(ours.waits, 50) / bare_median
    print(f"{tables:,} tables, each moving every {interval:g} s for {rounds} rounds")
    print(f"A bare bot, before\n{before}\nGame Night\n{ours}\nA bare bot, after\n{after}")
    print(f"Game Night's median is {ratio:.2f} times the bare bot's {bare_median * 1000:.1f} ms.")


if __name__ == "__main__":
    typer.run(main)
