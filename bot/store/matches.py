"""Games, their logs, and who played them."""

import asyncio
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import json

from bot.store.database import Database, Reader, Row, Statement
from engine import saving
from engine.game import AnyGame
from engine.games import installed
from engine.match import Match
from engine.moves import Refusal
from engine.words import _

SHORT_LOG = 200
"""In rows. A longer one is read in a thread, so that other tables play on meanwhile."""


class DamagedMatch(Refusal):
    def __init__(self) -> None:
        super().__init__(_("What was saved of that game is damaged."))


class Sitter(NamedTuple):
    user_id: int | None
    name: str


def begin(match_id: int, guild_id: int, match: Match) -> Statement:
    game, setup = match.game, json.encode(match.setup)
    sql = "INSERT INTO matches VALUES (?, ?, ?, ?, ?, '', NULL)"
    return sql, (match_id, guild_id, game.key, match.setup.version, setup)


def advance(match_id: int, match: Match, events_saved: int) -> list[Statement]:
    inputs, events = json.encode(match.log), json.encode(match.history[events_saved:])
    row = match_id, match.progress.steps, inputs, events, match.game.version
    return [
        ("UPDATE matches SET snapshot = ? WHERE id = ?", (saving.snapshot(match), match_id)),
        ("INSERT INTO log VALUES (?, ?, ?, ?, ?)", row),
    ]


def end(match_id: int, at: float, sitters: Iterable[Sitter]) -> list[Statement]:
    seats = [
        ("INSERT INTO players VALUES (?, ?, ?, ?)", (match_id, seat, *sitter))
        for seat, sitter in enumerate(sitters)
    ]
    return [("UPDATE matches SET ended_at = ? WHERE id = ?", (at, match_id)), *seats]


def discard(match_id: int) -> Statement:
    return "DELETE FROM matches WHERE id = ?", (match_id,)


async def load(database: Reader, match_id: int, guild_id: int) -> Match | None:
    sql = "SELECT game, setup, snapshot FROM matches WHERE id = ? AND guild_id = ?"
    row = await database.row(sql, match_id, guild_id)
    if row is None:
        return None
    key, setup, snapshot = row
    game = installed(key)
    sql = "SELECT version, events FROM log WHERE match_id = ? ORDER BY step"
    log = await database.rows(sql, match_id)
    if len(log) <= SHORT_LOG:
        return _restore(game, setup, snapshot, log)
    return await asyncio.to_thread(_restore, game, setup, snapshot, log)


def _restore(game: AnyGame, setup: bytes, snapshot: bytes, log: list[Row]) -> Match:
    history = (saving.upgraded_events(game, *part) for part in log)
    try:
        return saving.restore(game, setup, snapshot, history)
    except saving.TooNew:
        raise
    except Exception as error:
        # Upgrades and rules trust the shape that they are given, and damage can leave any.
        raise DamagedMatch from error


async def as_played(database: Reader, match_id: int) -> tuple[int, list[bytes]] | None:
    """A game's latest version, and its inputs in that version's shape, in any number of parts."""
    sql = """SELECT game, log.version, inputs FROM matches JOIN log ON match_id = id
             WHERE id = ? ORDER BY step"""
    rows = await database.rows(sql, match_id)
    if not rows:
        return None
    game = installed(rows[0][0])
    parts = (saving.upgraded_inputs(game, *row[1:]) for row in rows)
    return game.version, await asyncio.to_thread(lambda: list(parts))


async def has_ended(database: Database, match_id: int) -> bool:
    sql = "SELECT 1 FROM matches WHERE id = ? AND ended_at IS NOT NULL"
    return await database.row(sql, match_id) is not None


async def names(database: Database, match_id: int) -> list[str]:
    sql = "SELECT name FROM players WHERE match_id = ? ORDER BY seat"
    return [name for (name,) in await database.rows(sql, match_id)]


async def ended_before(database: Database, time: float, most: int) -> list[int]:
    """Apart from any whose result is still on show, as it can be after a long outage."""
    sql = """SELECT id FROM matches WHERE ended_at < ? AND id NOT IN (
                 SELECT ifnull(json_extract(CAST(record AS TEXT), '$.match_id'), 0) FROM tables
                 WHERE json_valid(CAST(record AS TEXT))
             ) ORDER BY ended_at LIMIT ?"""
    return [match_id for (match_id,) in await database.reports.rows(sql, time, most)]


def prune(match_id: int) -> list[Statement]:
    return [discard(match_id), ("DELETE FROM players WHERE match_id = ?", (match_id,))]
