"""Everything that is stored under a person's id."""

from collections.abc import Collection
from typing import Any

from msgspec import json

from bot.store.database import Database, Statement

RESULTS_A_COMMIT = 500
"""Moves share the writer, so an erasure may not keep it long."""
_KEPT = {
    "names": ("names", "guild_id name"),
    "results": (
        "placings JOIN results USING (match_id)",
        "match_id guild_id game seats ended_at rated team rank verdict role mu sigma "
        "feat feat_value",
    ),
    "ratings": ("ratings", "guild_id game mu sigma"),
    "tallies": ("tallies", "guild_id game name amount"),
    "achievements": ("achievements", "guild_id game key earned_at"),
    "recaps": ("players", "match_id seat name"),
    "lessons": ("lessons", "game"),
    "subscriptions": ("subscriptions", "guild_id pinged_at games"),
    "alert_timings": ("alert_timings", "timing"),
    "languages": ("languages", "language"),
    "standing_orders": ("standing_orders", "key"),
    "dm_channels": ("dm_channels", "channel_id"),
    "mutes": ("mutes", "guild_id"),
    "time_zones": ("time_zones", "zone"),
    "plans": ("plans", "id guild_id channel_id name local_time zone weekly"),
    "rsvps": ("rsvps", "plan_id name answer votes"),
}
_THEIRS_ALONE = (
    "names",
    "ratings",
    "tallies",
    "totals",
    "achievements",
    "lessons",
    "subscriptions",
    "alert_timings",
    "languages",
    "standing_orders",
    "dm_channels",
    "time_zones",
    "rsvps",
)


def save_name(user_id: int, guild_id: int, name: str) -> Statement:
    return "INSERT OR REPLACE INTO names VALUES (?, ?, ?)", (user_id, guild_id, name)


async def name_of(database: Database, user_id: int, guild_id: int) -> str | None:
    sql = "SELECT name FROM names WHERE user_id = ? AND guild_id = ?"
    row = await database.row(sql, user_id, guild_id)
    return row[0] if row else None


def save_lesson(user_id: int, game: str) -> Statement:
    return "INSERT OR IGNORE INTO lessons VALUES (?, ?)", (user_id, game)


async def untaught(database: Database, user_ids: Collection[int], game: str) -> list[int]:
    sql = """SELECT value FROM json_each(?)
             WHERE NOT EXISTS (SELECT 1 FROM lessons WHERE user_id = value AND game = ?)"""
    rows = await database.rows(sql, json.encode(list(user_ids)).decode(), game)
    return [user_id for (user_id,) in rows]


async def everything(database: Database, user_id: int) -> dict[str, list[dict[str, Any]]]:
    kept = {}
    for section, (source, listing) in _KEPT.items():
        columns = listing.split()
        sql = f"SELECT {', '.join(columns)} FROM {source} WHERE user_id = ?"
        rows = await database.reports.rows(sql, user_id)
        kept[section] = [dict(zip(columns, row, strict=True)) for row in rows]
    return kept


async def tables_naming(database: Database, user_id: int) -> list[int]:
    """The open tables in whose record or ledger this id is written."""
    sql = """SELECT id FROM tables LEFT JOIN deliveries ON table_id = id
             WHERE instr(record, ?1) OR instr(ledger, ?1)"""
    rows = await database.reports.rows(sql, str(user_id).encode())
    return [table_id for (table_id,) in rows]


async def unlinking(database: Database, user_id: int) -> list[Statement]:
    """Takes someone out of most of a long past, in parts to commit singly before `erase`."""
    sql = "SELECT count(*) FROM placings WHERE user_id = ?"
    count: int = (await database.reports.rows(sql, user_id))[0][0]
    sql = """UPDATE placings SET user_id = NULL
             WHERE rowid IN (SELECT rowid FROM placings WHERE user_id = ? LIMIT ?)"""
    return [(sql, (user_id, RESULTS_A_COMMIT))] * (count // RESULTS_A_COMMIT)


def erase(user_id: int, alias: str) -> list[Statement]:
    """In a recap their seat is then called by the alias and its number."""
    rename = "UPDATE players SET user_id = NULL, name = ? || ' ' || (seat + 1) WHERE user_id = ?"
    return [
        (rename, (alias, user_id)),
        ("UPDATE placings SET user_id = NULL WHERE user_id = ?", (user_id,)),
        *((f"DELETE FROM {table} WHERE user_id = ?", (user_id,)) for table in _THEIRS_ALONE),
    ]


async def empty_journal(database: Database) -> bool:
    """SQLite's write-ahead log keeps old pages until it is emptied. Returns whether it has been."""
    return await database.checkpoint()
