"""The voice mutes that the bot must undo."""

from bot.store.database import Database, Statement


def save(guild_id: int, user_id: int) -> Statement:
    return "INSERT OR IGNORE INTO mutes VALUES (?, ?)", (guild_id, user_id)


def forget(guild_id: int, user_id: int) -> Statement:
    return "DELETE FROM mutes WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)


async def load(database: Database) -> dict[int, set[int]]:
    """Who is muted, by server."""
    muted: dict[int, set[int]] = {}
    for guild_id, user_id in await database.rows("SELECT guild_id, user_id FROM mutes"):
        muted.setdefault(guild_id, set()).add(user_id)
    return muted
