"""Each server's settings, and who in it wants a ping."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct, json

from bot.store.database import Database, Statement
from engine.clocks import Pace


class ServerSettings(Struct, frozen=True):
    channels: dict[int, bool] = {}
    """Its keys are where games may be played. With none, they may be played anywhere."""
    games_off: tuple[str, ...] = ()
    pace: Pace = Pace.NORMAL
    rules: dict[str, dict[str, str]] = {}
    """Default house rules, by game."""
    removes_dead_talk: bool = False
    greeted: bool = False
    sets: dict[str, dict[str, dict[str, str]]] = {}
    """Saved house rules, by game and then by name."""
    language: str = ""
    """With none, it is the one that Discord gives the server."""


async def settings(database: Database, guild_id: int) -> ServerSettings:
    row = await database.row("SELECT settings FROM servers WHERE guild_id = ?", guild_id)
    return json.decode(row[0], type=ServerSettings) if row else ServerSettings()


async def languages(database: Database) -> dict[int, str]:
    sql = """SELECT guild_id, json_extract(settings, '$.language') AS code FROM servers
             WHERE json_valid(settings) AND code IS NOT NULL"""
    return {row[0]: row[1] for row in await database.rows(sql)}


def amend(guild_id: int, **patch: Any) -> Statement:
    """A JSON merge patch, in which `None` removes. Two made at once both take effect."""
    sql = """INSERT INTO servers VALUES (?1, json_patch('{}', ?2))
             ON CONFLICT DO UPDATE SET settings = json_patch(settings, ?2)"""
    return sql, (guild_id, json.encode(patch).decode())


def subscribe(guild_id: int, user_id: int, games: Collection[str] = ()) -> Statement:
    """With no games, it is to every one."""
    sql = """INSERT INTO subscriptions (guild_id, user_id, games) VALUES (?, ?, ?)
             ON CONFLICT DO UPDATE SET games = excluded.games"""
    return sql, (guild_id, user_id, json.encode(sorted(games)).decode())


def unsubscribe(guild_id: int, user_id: int) -> Statement:
    return "DELETE FROM subscriptions WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)


async def is_subscribed(database: Database, guild_id: int, user_id: int) -> bool:
    sql = "SELECT 1 FROM subscriptions WHERE guild_id = ? AND user_id = ?"
    return await database.row(sql, guild_id, user_id) is not None


async def chosen_games(database: Database, guild_id: int, user_id: int) -> list[str]:
    """The games that someone's pings are kept to, if they are."""
    sql = "SELECT games FROM subscriptions WHERE guild_id = ? AND user_id = ?"
    row = await database.row(sql, guild_id, user_id)
    return json.decode(row[0], type=list[str]) if row else []


async def unpinged_since(
    database: Database, guild_id: int, time: float, most: int, game: str = ""
) -> list[int]:
    """Of those who want to hear of this game. Whoever has waited longest comes first."""
    sql = """SELECT user_id FROM subscriptions WHERE guild_id = ? AND pinged_at <= ?
             AND (games = '[]' OR ? IN (SELECT value FROM json_each(games)))
             ORDER BY pinged_at LIMIT ?"""
    return [user_id for (user_id,) in await database.rows(sql, guild_id, time, game, most)]


def mark_pinged(guild_id: int, user_ids: Collection[int], at: float) -> list[Statement]:
    sql = "UPDATE subscriptions SET pinged_at = ? WHERE guild_id = ? AND user_id = ?"
    return [(sql, (at, guild_id, user_id)) for user_id in user_ids]
