"""Live tables under Discord's limits, beside a bare bot: `python -m tests.bench.load`."""

import asyncio
import gc
import sys
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from tests.bench.crowd import Crowd, at_intervals, no_collections
from tests.bench.gauges import Stopwatch, in_milliseconds, megabytes, percentile
from tests.bench.seeding import GAMES, SECONDS_A_MOVE, Seeder
from tests.wire.process import BotProcess
from tests.wire.standin import StandIn
from tests.wire.world import PRESS

COUNTS = (500, 750, 875, 1000, 1250, 1500, 2000)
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
        crowd, moves, lags = self.crowd, self.crowd.moves, self.crowd.lags
        return (
            f"{super().__str__()}\n"
            f"  moves: {moves:,}, refused: {crowd.refused}, deals: {crowd.deals}, "
            f"nothing to press: {crowd.stalls}\n"
            f"  each move: {self.watch.bot / moves * 1000:.2f} ms of CPU, "
            f"{lags.alerts / moves:.2f} alerts, {self.requests / moves:.2f} requests, "
            f"{self.paid / moves:.2f} of them rate-limited\n"
            f"  move to turn prompt: {in_milliseconds(lags.prompts)}\n"
            f"  move to board: {in_milliseconds(lags.boards)}\n"
            f"  429s: {dict(self.limited) or 'none'}"
        )

    def missed(self, bare_median):
        # A table with nothing to press may be waiting for a prompt that never came.
        prompts = [*self.crowd.lags.prompts, *[SECONDS_A_MOVE] * self.crowd.stalls]
        aims = {
            "nothing unanswered": not self.unanswered,
            "no 429": not self.limited,
            "a median within 2.5 times": percentile(self.waits, 50) <= 2.5 * bare_median,
            "99% answered in 100 ms": percentile(self.waits, 99) <= 0.1,
            "99% of turn prompts in 1 s": percentile(prompts, 99) <= 1,
            "under 200 MB": self.megabytes < 200,
        }
        return [aim for aim, is_met in aims.items() if not is_met]


async def game_night(folder, tables, interval, rounds, **process):
    process = {"GAMENIGHT_EMOJIS": "on", **process}
    async with StandIn.running() as standin, BotProcess(standin, folder, **process) as bot:
        async with Seeder.filling(bot) as seeder:
            seeder.upload_icons()
            parties = [seeder.game(key) for key in islice(cycle(GAMES), tables)]
        crowd = Crowd(standin, parties)
        await bot.start()
        await crowd.woken(trickle=max(1, tables // 20))
        # One round is not counted: it draws the cards, as dealing the tables would have.
        await crowd.play(interval, 1)
        requests, paid, pid = standin.requests.total(), standin.paid, bot.process.pid
        with Stopwatch(pid) as watch:
            await crowd.play(interval, rounds)
        requests, paid = standin.requests.total() - requests, standin.paid - paid
        await asyncio.sleep(interval / 2)  # For what the last moves have left to send.
        peak = megabytes(pid, "VmHWM")
        await bot.stop()
        assert "Traceback" not in bot.output, bot.output
        crowd.lags.add_expiries(bot.database)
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


def compare(tables, interval, rounds):
    """Returns the aims that were missed."""
    gc.collect()
    with TemporaryDirectory() as folder, no_collections():
        # On either side of ours, since a shared machine's speed drifts.
        before = asyncio.run(bare(Path(folder), tables, interval, 1))
        ours = asyncio.run(game_night(Path(folder), tables, interval, rounds))
        after = asyncio.run(bare(Path(folder), tables, interval, 1))
    bare_median = percentile(before.waits + after.waits, 50)
    ratio = percentile(ours.waits, 50) / bare_median
    print(f"{tables:,} tables, each moving every {interval:g} s for {rounds} rounds")
    print(f"A bare bot, before\n{before}\nGame Night\n{ours}\nA bare bot, after\n{after}")
    print(f"Game Night's median is {ratio:.2f} times the bare bot's {bare_median * 1000:.1f} ms.")
    missed = ours.missed(bare_median)
    print(f"Aims missed: {'; '.join(missed) or 'none'}\n", flush=True)
    return missed


def main(tables: int = 0, interval: float = SECONDS_A_MOVE, rounds: int = 3):
    """Without `tables`, three runs look for the largest count that holds, beginning at 1,000."""
    counts = [tables] if tables else COUNTS
    held = bisect_left(counts, True, key=lambda count: bool(compare(count, interval, rounds)))
    print(f"The most tables that met every aim: {counts[held - 1] if held else 'none of these'}")


if __name__ == "__main__":
    typer.run(main)
