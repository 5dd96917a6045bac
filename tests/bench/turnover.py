"""Memory over many finished games: `python -m tests.bench.turnover`.

New people keep coming. They open a table, play five games of Win, Lose, Banana, and close it.
"""

import asyncio
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from tests.bench.crowd import quiet
from tests.bench.gauges import megabytes
from tests.wire.limits import LIFTED
from tests.wire.people import Party, Person, moves_on
from tests.wire.process import BotProcess, until
from tests.wire.standin import StandIn

AT_ONCE = 20
SEATS = 3
GAMES_A_TABLE = 5
GLANCE = 0.05
READINGS = 10


async def one_table(party):
    world, channel = party.host.world, party.channel
    channel.messages.clear()
    party.people = [Person(world, channel) for _ in range(SEATS)]
    host = party.host = party.people[0]
    await party.deal()
    await _play(party)
    for _ in range(GAMES_A_TABLE - 1):
        await host.choose(party.board, "Rematch")
        await until(lambda: not party.finished, "the rematch", every=GLANCE)
        await _play(party)
    await host.close_table()
    await until(lambda: not party.finished, "the table to close", every=GLANCE)


async def _play(party):
    while not party.finished:
        await until(lambda: party.finished or _movers(party), "a move", every=GLANCE)
        for person in _movers(party)[:1]:
            await person.move()


def _movers(party):
    return [person for person in party.people if moves_on(person.panel)]


async def readings(folder, games, steps=READINGS):
    """Yields the games finished, the tables left open and the megabytes in use."""
    async with StandIn.running(LIFTED) as standin, BotProcess(standin, folder) as bot:
        guild = standin.world.add_guild()
        parties = [Party(standin.world, "banana", 1, guild=guild) for _ in range(AT_ONCE)]
        await bot.start()

        async def play(party, tickets):
            while next(tickets) < games // steps // GAMES_A_TABLE:
                await one_table(party)

        for _ in range(steps):
            tickets = count()
            await asyncio.gather(*(play(party, tickets) for party in parties))
            await quiet(standin)
            with closing(sqlite3.connect(bot.database)) as database:
                [(finished, still_open)] = database.execute(
                    "SELECT count(ended_at), (SELECT count(*) FROM tables) FROM matches"
                )
            yield finished, still_open, megabytes(bot.process.pid)


async def report(folder, games):
    print(f"{'finished':>9}{'open':>6}{'MB':>8}")
    async for finished, still_open, used in readings(folder, games):
        print(f"{finished:9,}{still_open:6}{used:8.1f}", flush=True)


def main(games: int = 10_000):
    with TemporaryDirectory() as folder:
        asyncio.run(report(Path(folder), games))


if __name__ == "__main__":
    typer.run(main)
