"""Small things that the bot remembers about itself."""

from bot.store.database import Database, Row, Statement


def save_note(name: str, value: str) -> Statement:
    return "INSERT OR REPLACE INTO notes VALUES (?, ?)", (name, value)


async def note(database: Database, name: str) -> str | None:
    row = await database.row("SELECT value FROM notes WHERE name = ?", name)
    return row[0] if row else None


def save_outage(since: float, until: float, shard: int, shards: int) -> Statement:
    return "INSERT INTO outages VALUES (?, ?, ?, ?)", (since, until, shard, shards)


def forget_outages(before: float) -> Statement:
    return "DELETE FROM outages WHERE until < ?", (before,)


async def outages(database: Database) -> list[Row]:
    return await database.rows("SELECT since, until, shard, shards FROM outages ORDER BY until")


def save_dm_channel(user_id: int, channel_id: int) -> Statement:
    return "INSERT OR REPLACE INTO dm_channels VALUES (?, ?)", (user_id, channel_id)


async def dm_channel(database: Database, user_id: int) -> int | None:
    row = await database.row("SELECT channel_id FROM dm_channels WHERE user_id = ?", user_id)
    return row[0] if row else None


def forget_dm_channel(user_id: int) -> Statement:
    return "DELETE FROM dm_channels WHERE user_id = ?", (user_id,)
