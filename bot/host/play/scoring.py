"""What is remembered of the people at a table: who is new to its game, and how it ended."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bot.host.play import achievements
from bot.host.seating.lobby import MOST_IN_A_LOBBY
from bot.host.seating.names import seat_name
from bot.host.table import MOST_PLAYED, Phase, PlayedGame, Score, Table
from bot.standings.ratings import rate, with_ratings
from bot.standings.results import Placing, Result, Verdict, placings
from bot.store import people, preferences, results, servers
from bot.store.database import Database, Statement
from engine.match import Match
from engine.moves import Seat
from engine.rules import Outcome


class Scorer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._turns: WeakValueDictionary[tuple[int, str], asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def entries(self, before: Table, table: Table) -> AsyncIterator[list[Statement]]:
        """What to commit with a change, inside this block. Boards' needs are put on the table."""
        match = table.match
        welcomes = await self._welcome(before, table)
        if table.stopped and table.has_stopped(before):
            yield [*welcomes, *_abandon(before, table.stopped.walked_out, table.updated_at)]
        elif match is None or before.phase is not Phase.PLAYING or table.phase is Phase.PLAYING:
            yield welcomes
        elif match.outcome is None:
            away = [seat for seat, chair in enumerate(table.chairs) if chair.away]
            yield _abandon(table, away, table.updated_at)
        else:
            # Ratings and records build on the last result, so it must be saved before this is read.
            async with self._turns.setdefault((table.guild_id, table.game_key), asyncio.Lock()):
                yield [*welcomes, *await self._score(table, match, match.outcome)]

    async def _welcome(self, before: Table, table: Table) -> list[Statement]:
        known = before.seen if before.match_id == table.match_id else {}
        if table.seen.keys() <= known.keys():
            return []
        arrivals = {p.id: p.name for p in table.sitters.values() if p.id not in known}
        learners = await people.untaught(self._database, arrivals, table.game_key)
        table.learners = [*(id_ for id_ in table.learners if id_ in known), *learners]
        for user_id in arrivals:
            chosen = await preferences.load(self._database, user_id)
            table.chairs[table.seen[user_id]].preferences = chosen
        names = ((id_, seat_name(name, ())) for id_, name in arrivals.items())
        return [
            *(people.save_name(user_id, table.guild_id, name) for user_id, name in names),
            *(people.save_lesson(user_id, table.game_key) for user_id in learners),
        ]

    async def _score(self, table: Table, match: Match, outcome: Outcome) -> list[Statement]:
        database, guild_id, game = self._database, table.guild_id, table.game_key
        holders = [(id_ if id_ > 0 else None, seat) for id_, seat in table.seen.items()]
        placed = placings(match, holders)
        rated = match.game.rated and len({placing.team for placing in placed}) > 1
        result = _result(table, placed, table.updated_at, rated=rated)
        result = with_ratings(
            result, await results.ratings_of(database, guild_id, game, table.seen)
        )
        ratings = await asyncio.to_thread(rate, result) if rated else {}
        tallies = [
            results.add_to_tally(guild_id, game, user_id, tally.name, tally.amount)
            for tally in outcome.tallies
            for user_id, seat in holders
            if user_id and seat == tally.seat
        ]
        if feat := outcome.feat:
            table.to_beat = await results.best_feat(
                database, guild_id, game, result.seats, feat.name
            )
        table.games_off = (await servers.settings(database, guild_id)).games_off
        _keep_the_nights_score(table, outcome)
        earned = await achievements.award(database, table, match)
        return [*results.save(result), *results.save_ratings(ratings), *tallies, *earned]


def _abandon(table: Table, walked_out: Iterable[Seat], at: float) -> list[Statement]:
    """Nobody wins or loses, but it is noted of those who walked away."""
    gone = [owner.id for seat in walked_out if (owner := table.chairs[seat].owner)]
    placed = [Placing(user_id, "", 0, Verdict.ABANDONED) for user_id in gone]
    return (
        results.save(_result(table, placed, at, rated=False)) if gone and table.game.rated else []
    )


def _result(table: Table, placed: list[Placing], at: float, *, rated: bool) -> Result:
    outcome = table.match.outcome if table.match else None
    return Result(
        table.match_id,
        table.guild_id,
        table.game_key,
        seats=len(table.chairs),
        ended_at=at,
        placings=placed,
        rated=rated,
        feat=outcome.feat if outcome else None,
    )


def _keep_the_nights_score(table: Table, outcome: Outcome) -> None:
    scores = {score.user_id: score for score in table.scores}
    for seat, chair in enumerate(table.chairs):
        if owner := chair.owner:
            wins = scores[owner.id].wins if owner.id in scores else 0
            scores[owner.id] = Score(owner.id, chair.name, wins + (seat in outcome.winners))
    table.scores = sorted(scores.values(), key=lambda score: -score.wins)[:MOST_IN_A_LOBBY]
    owners = {seat: chair.owner.id for seat, chair in enumerate(table.chairs) if chair.owner}
    winners = [user_id for seat, user_id in owners.items() if seat in outcome.winners]
    unaided = achievements.own_players(table).values()
    stood_in_for = [user_id for user_id in winners if user_id not in unaided]
    played = PlayedGame(table.game_key, list(owners.values()), winners, stood_in_for)
    table.played = [*table.played, played][-MOST_PLAYED:]
