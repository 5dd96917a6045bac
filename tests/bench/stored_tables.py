"""Start-up, and the cost of a move, among many tables: `python -m tests.bench.stored_tables`.

One bot has the same tables in play as another, among many more that stand still. Someone writes in
the channel of each of those, which makes the bot load it and check every message that it has. Then
both bots play at once, so that whatever slows the machine slows them alike.
"""

import asyncio
import time
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from engine.clocks import Pace
from tests.bench.crowd import Crowd, no_collections, quiet, steady
from tests.bench.gauges import Stopwatch, cpu_seconds, megabytes
from tests.bench.lags import places_of
from tests.bench.seeding import GAMES, Seeder
from tests.wire.limits import LIFTED
from tests.wire.people import Person
from tests.wire.process import BotProcess
from tests.wire.standin import StandIn

STILL = {
    "lobby": Seeder.lobby,
    "paused": partial(Seeder.game, paused=True),
    "result": Seeder.result,
    "days pace": partial(Seeder.game, pace=Pace.DAYS),
}
MIX = ["days pace", *["lobby", "paused", "result"] * 8]
LOADED_AT_ONCE = 100


@dataclass(repr=False)
class Run:
    kinds: Counter = field(default_factory=Counter)
    answers_after: float = 0
    boards_after: float = 0
    sent_at_start: Counter = field(default_factory=Counter)
    sent_on_loading: Counter = field(default_factory=Counter)
    megabytes_at_start: float = 0
    megabytes_loaded: float = 0
    moves: int = 0
    cpu_seconds: float = 0

    def __str__(self):
        return (
            f"{self.kinds.total():,} tables: {dict(self.kinds)}\n"
            f"  first answer: {self.answers_after:.2f} s after launch\n"
            f"  every running countdown put right: {self.boards_after:.2f} s\n"
            f"  messages written at start-up: {dict(self.sent_at_start)}\n"
            f"  messages written on loading the rest: {dict(self.sent_on_loading)}\n"
            f"  memory: {self.megabytes_at_start:.0f} MB, "
            f"and {self.megabytes_loaded:.0f} MB with all loaded\n"
            f"  each of {self.moves:,} moves: {self.cpu_seconds / self.moves * 1000:.2f} ms of CPU"
        )


@asynccontextmanager
async def started(folder, playing, stored):
    """Yields the figures so far, and what plays some rounds and adds their cost."""
    async with StandIn.running(LIFTED) as standin, BotProcess(standin, folder) as bot:
        async with Seeder.filling(bot) as seeder:
            live = [seeder.game(key) for key in islice(cycle(GAMES), playing)]
            pairs = [(kind, key) for key in GAMES for kind in MIX]
            still = {
                STILL[kind](seeder, key): kind
                for kind, key in islice(cycle(pairs), stored - playing)
            }
        kinds = dict.fromkeys(live, "running") | still
        run, crowd = Run(Counter(kinds.values())), Crowd(standin, live)
        written = _count_writes(standin.world, kinds)

        launched = time.monotonic()
        await bot.start()
        run.answers_after = await _first_answer(standin.world) - launched
        await crowd.woken()
        run.boards_after = max(party.board.written_at for party in live) - launched
        run.sent_at_start, pid = written.copy(), bot.process.pid
        run.megabytes_at_start = megabytes(pid)

        await _load(standin, list(still), pid)
        run.sent_on_loading, run.megabytes_loaded = written - run.sent_at_start, megabytes(pid)

        async def play(interval, rounds):
            with Stopwatch(pid) as watch:
                await crowd.play(interval, rounds)
            run.moves, run.cpu_seconds = crowd.moves, watch.bot

        yield run, play


async def measure(folder, playing, stored, interval, rounds):
    # The larger goes first: seeding it would keep the stand-in from the other's heartbeats.
    async with (
        started(_within(folder, "among"), playing, stored) as (among, play_among),
        started(_within(folder, "alone"), playing, playing) as (alone, play_alone),
    ):
        # The first rounds are not counted: in them, the cards are drawn for the first time.
        for _ in range(2):
            await asyncio.gather(play_alone(interval, rounds), play_among(interval, rounds))
    return alone, among


def _within(folder, name):
    (folder / name).mkdir()
    return folder / name


def _count_writes(world, kinds):
    written = Counter()
    kind_in = {place: kind for party, kind in kinds.items() for place in places_of(party)}

    def count(message):
        if message.author is world.bot and message.channel in kind_in:
            written[kind_in[message.channel]] += 1

    world.watchers.append(count)
    return written


async def _first_answer(world):
    """When someone who asks for help, the moment that the bot has connected, gets it."""
    asker = Person(world, world.add_channel(next(iter(world.guilds.values()))))
    return (await asker.slash("help")).answered_at


async def _load(standin, parties, pid):
    for start in range(0, len(parties), LOADED_AT_ONCE):
        for party in parties[start : start + LOADED_AT_ONCE]:
            standin.world.post(party.channel, {"content": "Hello"}, author=party.host.user)
        await steady(partial(cpu_seconds, pid), 0.05)
    await quiet(standin)


def main(playing: int = 100, stored: int = 10_000, interval: float = 4, rounds: int = 6):
    with TemporaryDirectory() as folder, no_collections():
        print(*asyncio.run(measure(Path(folder), playing, stored, interval, rounds)), sep="\n")


if __name__ == "__main__":
    typer.run(main)
