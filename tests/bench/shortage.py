"""What goes first when requests run short: `python -m tests.bench.shortage`.

No message has a token, and a restart has moved every countdown, so there is a long queue for the
budget. While it lasts, each table of Love Letter makes one move.
"""

import asyncio
import time
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from tests.bench.crowd import at_intervals, no_collections, one_move, quiet
from tests.bench.gauges import in_milliseconds
from tests.bench.lags import places_of
from tests.bench.seeding import SECONDS_A_MOVE, Seeder
from tests.wire.people import moves_on
from tests.wire.process import BotProcess, until
from tests.wire.standin import StandIn


async def measure(folder, tables, interval):
    """The seconds from a move to each kind of message, and the 429s."""
    async with StandIn.running() as standin, BotProcess(standin, folder) as bot:
        async with Seeder.filling(bot, with_tokens=False) as seeder:
            parties = [seeder.game("loveletter") for _ in range(tables)]
        behind_since, lags = {}, defaultdict(list)

        def written(message):
            if message.components and (since := behind_since.pop(message.channel, None)):
                lags[_kind(message)].append(message.written_at - since)

        async def move(party):
            mover = _on_turn(party)
            others = set(places_of(party)) - {mover.user.dm}
            behind_since.update(dict.fromkeys(others, time.monotonic()))
            await one_move(mover)

        for party in parties:
            for person in party.people:
                person.in_dm = True
        standin.world.watchers.append(written)
        launched = time.monotonic()
        await bot.start()
        await until(
            lambda: all(_on_turn(party).panel.written_at > launched for party in parties),
            "the panels of those on turn",
        )
        await at_intervals([lambda party=party: move(party) for party in parties], interval, 1)
        await quiet(standin)
        return lags, standin.limited


def _on_turn(party):
    return next(person for person in party.people if moves_on(person.panel))


def _kind(message):
    if message.channel.guild:
        return "the channel"
    return "the next player's panel" if moves_on(message) else "other panels"


def main(tables: int = 200, interval: float = SECONDS_A_MOVE):
    with TemporaryDirectory() as folder, no_collections():
        lags, limited = asyncio.run(measure(Path(folder), tables, interval))
    for kind, seconds in sorted(lags.items()):
        print(f"{kind}: {len(seconds)} messages, {in_milliseconds(seconds)}")
    print(f"429s: {dict(limited) or 'none'}")


if __name__ == "__main__":
    typer.run(main)
