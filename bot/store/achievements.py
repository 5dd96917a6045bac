"""The achievements that each person has earned in each server."""

from collections.abc import Collection

from msgspec import json

from bot.store.database import Database, Statement


def save(guild_id: int, user_id: int, game: str, key: str, at: float) -> Statement:
    sql = "INSERT OR IGNORE INTO achievements VALUES (?, ?, ?, ?, ?)"
    return sql, (user_id, guild_id, game, key, at)


async def earned(
    database: Database, guild_id: int, user_ids: Collection[int]
) -> dict[tuple[int, str, str], float]:
    """When each was earned, by person, game and key."""
    sql = """SELECT user_id, game, key, earned_at FROM achievements
             WHERE user_id IN (SELECT value FROM json_each(?)) AND guild_id = ?"""
    rows = await database.rows(sql, json.encode(list(user_ids)).decode(), guild_id)
    return {(user_id, game, key): at for user_id, game, key, at in rows}
