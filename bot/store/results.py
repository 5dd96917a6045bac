"""Results, and the ratings, tallies and records that follow from them."""

from collections.abc import Collection, Mapping
from itertools import groupby

from msgspec import json

from bot.standings.ratings import Rated
from bot.standings.results import Placing, Rating, Result, Verdict
from bot.store.database import Database, Row, Statement


def save(result: Result) -> list[Statement]:
    feat = (result.feat.name, result.feat.value) if result.feat else (None, None)
    facts = result.match_id, result.guild_id, result.game, result.seats, result.ended_at
    sql = "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"
    placings = [_save_placing(result.match_id, placing) for placing in result.placings]
    return [(sql, (*facts, result.rated, *feat)), *placings, *_totals(result), *_best(result)]


def _totals(result: Result) -> list[Statement]:
    """Only a game between people counts: one in which they were on more than one side."""
    if len({placing.team for placing in result.placings}) < 2:
        return []
    sql = """INSERT INTO totals VALUES (?, ?, ?, ?, 1)
             ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, games = games + 1"""
    return [
        (sql, (result.guild_id, result.game, placing.user_id, placing.verdict is Verdict.WON))
        for placing in result.placings
        if placing.user_id is not None and placing.verdict is not Verdict.ABANDONED
    ]


def _best(result: Result) -> list[Statement]:
    """A record belongs to those who reached it first."""
    if (feat := result.feat) is None:
        return []
    sql = """INSERT INTO bests VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
             SET value = excluded.value, match_id = excluded.match_id
             WHERE excluded.value > value"""
    key = result.guild_id, result.game, feat.name, result.seats
    return [(sql, (*key, feat.value, result.match_id))]


def _save_placing(match_id: int, placing: Placing) -> Statement:
    part = placing.user_id, placing.team, placing.rank, placing.verdict.value, placing.role
    sql = "INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    return sql, (match_id, *part, placing.rating.mu, placing.rating.sigma)


def save_ratings(ratings: Mapping[Rated, Rating]) -> list[Statement]:
    sql = "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?)"
    return [(sql, (*key, rating.mu, rating.sigma)) for key, rating in ratings.items()]


def replace_ratings(ratings: Mapping[Rated, Rating]) -> list[Statement]:
    return [("DELETE FROM ratings", ()), *save_ratings(ratings)]


def add_to_tally(guild_id: int, game: str, user_id: int, name: str, amount: int) -> Statement:
    sql = """INSERT INTO tallies VALUES (?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET amount = amount + excluded.amount"""
    return sql, (guild_id, game, user_id, name, amount)


async def ratings_of(
    database: Database, guild_id: int, game: str, user_ids: Collection[int]
) -> dict[Rated, Rating]:
    sql = """SELECT * FROM ratings WHERE guild_id = ? AND game = ?
             AND user_id IN (SELECT value FROM json_each(?))"""
    return _ratings(await database.rows(sql, guild_id, game, json.encode(list(user_ids)).decode()))


async def all_ratings(database: Database) -> dict[Rated, Rating]:
    return _ratings(await database.rows("SELECT * FROM ratings"))


def _ratings(rows: list[Row]) -> dict[Rated, Rating]:
    return {Rated(*key): Rating(mu, sigma) for *key, mu, sigma in rows}


async def rated_results(database: Database) -> list[Result]:
    sql = """SELECT match_id, guild_id, game, seats, ended_at,
                    user_id, team, rank, verdict, role, mu, sigma
             FROM results JOIN placings USING (match_id) WHERE rated
             ORDER BY results.id, placings.rowid"""
    games = groupby(await database.rows(sql), key=lambda row: row[:5])
    return [
        Result(match_id, guild_id, game, seats, ended_at, list(map(_placing, rows)), rated=True)
        for (match_id, guild_id, game, seats, ended_at), rows in games
    ]


def _placing(row: Row) -> Placing:
    user_id, team, rank, verdict, role, mu, sigma = row[5:]
    return Placing(user_id, team, rank, Verdict(verdict), role, Rating(mu, sigma))


async def best_feat(
    database: Database, guild_id: int, game: str, seats: int, feat: str
) -> int | None:
    sql = """SELECT max(feat_value) FROM results
             WHERE guild_id = ? AND game = ? AND seats = ? AND feat = ?"""
    row = await database.row(sql, guild_id, game, seats, feat)
    return row[0] if row else None
