"""Keeps this version's database format for later versions' tests: `python -m tools.save_games`.

It writes tests/promises/<version>/games.db, with a game of each kind in progress and one that has
ended. Run it for a release that changes what is stored, and never replace an earlier file.
"""

import asyncio
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.demo.offline import NO_RATE_LIMIT, Offline
from bot.settings import Settings
from engine.games import catalogue
from tests.night import Night


async def play(database: Path) -> None:
    settings = Settings("offline", database, requests_per_second=NO_RATE_LIMIT, seed="saved")
    async with Offline.running(settings) as offline:
        night = Night(offline)
        await offline.env.settle()
        await night.play(await night.game("coup", 3))
        for key, game in catalogue().items():
            channel = night.guild.create_text_channel(key)
            people = await night.game(key, max(3, game.seats[0]), channel=channel)
            moves = min(2 * game.minutes - 1, 12)
            await night.play(people, until=lambda t, moves=moves: t.match.progress.steps >= moves)
            await people[0].slash("table pause")
        await night.lobby("uno", 2, channel=night.guild.create_text_channel("lobby"))


if __name__ == "__main__":
    version = tomllib.loads(Path("pyproject.toml").read_text())["project"]["version"]
    with TemporaryDirectory() as folder:
        asyncio.run(play(database := Path(folder, "games.db")))
        with closing(sqlite3.connect(database)) as connection:
            connection.execute("VACUUM INTO ?", (f"tests/promises/{version}/games.db",))
