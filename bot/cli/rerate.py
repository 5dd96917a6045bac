"""`gamenight rerate`."""

import asyncio
from math import isclose
from pathlib import Path

from bot.settings import SetupError
from bot.standings.ratings import recompute
from bot.standings.results import Rating
from bot.store import results
from bot.store.database import Database, Unsaved, sole_use
from engine.text import counted


def rerate(path: Path) -> str:
    if not path.is_file():
        raise SetupError(f"There is no database at {path}: check GAMENIGHT_DATABASE.")
    with sole_use(path):
        return asyncio.run(_rerate(path))


async def _rerate(path: Path) -> str:
    database = Database(path)
    await database.open()
    try:
        games, stored = (
            await results.rated_results(database),
            await results.all_ratings(database),
        )
        ratings = recompute(games)
        await database.commit(*results.replace_ratings(ratings))
    except Unsaved as error:
        raise SetupError(f"{path} cannot be written ({error}), so nothing changed.") from None
    finally:
        await database.close()
    changed = sum(not _agree(stored.get(key), ratings.get(key)) for key in stored | ratings)
    return (
        f"Recomputed {counted(len(ratings), 'rating')} from {counted(len(games), 'rated game')}: "
        f"{changed} changed."
    )


def _agree(one: Rating | None, other: Rating | None) -> bool:
    return bool(one and other and isclose(one.mu, other.mu) and isclose(one.sigma, other.sigma))
