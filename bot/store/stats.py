"""What `/stats` and `/leaderboard` ask of the results. An empty `game` means every game."""

from typing import NamedTuple

from bot.standings.results import Rating, Verdict
from bot.store.database import Database

_IN_SCOPE = "guild_id = ?1 AND ?2 IN ('', game)"


class Played(NamedTuple):
    game: str
    role: str
    verdict: Verdict


class Rival(NamedTuple):
    user_id: int
    name: str
    ahead: int
    behind: int


class Standing(NamedTuple):
    user_id: int
    name: str
    wins: int
    games: int
    rating: Rating | None


class Tallied(NamedTuple):
    user_id: int
    name: str
    tally: str
    amount: int
    game: str = ""


class Best(NamedTuple):
    feat: str
    seats: int
    value: int
    holders: list[str]


async def history(database: Database, guild_id: int, game: str, user_id: int) -> list[Played]:
    """Oldest first."""
    sql = f"""SELECT game, role, verdict FROM placings CROSS JOIN results USING (match_id)
              WHERE {_IN_SCOPE} AND user_id = ?3 ORDER BY results.id"""
    rows = await database.reports.rows(sql, guild_id, game, user_id)
    return [Played(key, role, Verdict(verdict)) for key, role, verdict in rows]


async def ratings(database: Database, guild_id: int, user_id: int) -> dict[str, Rating]:
    sql = "SELECT game, mu, sigma FROM ratings WHERE guild_id = ? AND user_id = ?"
    rows = await database.reports.rows(sql, guild_id, user_id)
    return {game: Rating(mu, sigma) for game, mu, sigma in rows}


async def rivals(database: Database, guild_id: int, game: str, user_id: int) -> list[Rival]:
    """Whom someone has finished ahead of or behind, the most often met first."""
    sql = f"""SELECT theirs.user_id, name,
                     sum(mine.rank < theirs.rank), sum(mine.rank > theirs.rank)
              FROM placings AS mine CROSS JOIN results USING (match_id)
              CROSS JOIN placings AS theirs USING (match_id)
              JOIN (SELECT user_id AS id, name FROM names WHERE guild_id = ?1) AS named
                ON named.id = theirs.user_id
              WHERE {_IN_SCOPE} AND mine.user_id = ?3 AND mine.rank != theirs.rank
              GROUP BY theirs.user_id ORDER BY count(*) DESC, name"""
    return [Rival(*row) for row in await database.reports.rows(sql, guild_id, game, user_id)]


async def standings(database: Database, guild_id: int, game: str) -> list[Standing]:
    """From games between people: those in which they were on more than one side."""
    sql = f"""SELECT user_id, name, wins, games, ratings.mu, ratings.sigma FROM (
                  SELECT guild_id, ?2 AS game, user_id, sum(wins) AS wins, sum(games) AS games
                  FROM totals WHERE {_IN_SCOPE} GROUP BY user_id
              ) JOIN names USING (guild_id, user_id)
              LEFT JOIN ratings USING (guild_id, game, user_id)"""
    return [
        Standing(user_id, name, wins, games, None if mu is None else Rating(mu, sigma))
        for user_id, name, wins, games, mu, sigma in await database.reports.rows(
            sql, guild_id, game
        )
    ]


async def standings_since(
    database: Database, guild_id: int, game: str, since: float
) -> list[Standing]:
    """The same for recent games. A rating is for all time, so there is none."""
    sql = f"""SELECT user_id, name, sum(verdict = 'won'), count(*)
              FROM results CROSS JOIN placings USING (match_id) JOIN names USING (guild_id, user_id)
              WHERE {_IN_SCOPE} AND ended_at >= ?3 AND verdict != 'abandoned' AND EXISTS (
                  SELECT 1 FROM placings AS rival
                  WHERE rival.match_id = results.match_id AND rival.team != placings.team
              ) GROUP BY user_id"""
    rows = await database.reports.rows(sql, guild_id, game, since)
    return [Standing(user_id, name, wins, games, None) for user_id, name, wins, games in rows]


async def tallies(database: Database, guild_id: int, game: str) -> list[Tallied]:
    """The largest first."""
    sql = f"""SELECT user_id, names.name, tallies.name, sum(amount) AS total, game
              FROM tallies JOIN names USING (guild_id, user_id) WHERE {_IN_SCOPE}
              GROUP BY user_id, game, tallies.name ORDER BY total DESC, names.name"""
    return [Tallied(*row) for row in await database.reports.rows(sql, guild_id, game)]


async def records(database: Database, guild_id: int, game: str) -> list[Best]:
    """A record belongs to those who reached it first."""
    sql = """SELECT feat, seats, value, (
                 SELECT group_concat(name, char(10)) FROM placings JOIN names USING (user_id)
                 WHERE match_id = bests.match_id AND guild_id = ?1
             ) FROM bests WHERE guild_id = ?1 AND game = ?2 ORDER BY feat, seats"""
    return [
        Best(feat, seats, value, (holders or "").splitlines())
        for feat, seats, value, holders in await database.reports.rows(sql, guild_id, game)
    ]
