"""How a person likes to play: their language, their alerts and their standing orders."""

from enum import StrEnum, auto

from msgspec import Struct

from bot.store.database import Database, Statement


class AlertTiming(StrEnum):
    AT_ONCE = auto()
    WHEN_SLOW = auto()
    NEVER = auto()


class Preferences(Struct, frozen=True, omit_defaults=True):
    alerts: AlertTiming = AlertTiming.AT_ONCE
    orders: tuple[str, ...] = ()
    """By key."""


async def load(database: Database, user_id: int) -> Preferences:
    sql = """SELECT timing, key FROM (SELECT ? AS user_id)
             LEFT JOIN alert_timings USING (user_id) LEFT JOIN standing_orders USING (user_id)"""
    rows = await database.rows(sql, user_id)
    timing = AlertTiming(rows[0][0] or AlertTiming.AT_ONCE)
    return Preferences(timing, tuple(key for _, key in rows if key))


def save_timing(user_id: int, timing: AlertTiming) -> Statement:
    return "INSERT OR REPLACE INTO alert_timings VALUES (?, ?)", (user_id, timing.value)


async def languages(database: Database) -> dict[int, str]:
    return {row[0]: row[1] for row in await database.rows("SELECT * FROM languages")}


def save_language(user_id: int, code: str) -> Statement:
    if code:
        return "INSERT OR REPLACE INTO languages VALUES (?, ?)", (user_id, code)
    return "DELETE FROM languages WHERE user_id = ?", (user_id,)


def save_order(user_id: int, key: str, on: bool) -> Statement:
    if on:
        return "INSERT OR IGNORE INTO standing_orders VALUES (?, ?)", (user_id, key)
    return "DELETE FROM standing_orders WHERE user_id = ? AND key = ?", (user_id, key)
