"""Awarding achievements to the people at a table whose game has just ended."""

from collections import Counter
from collections.abc import Iterator

from bot.host.table import Earned, PlayedGame, Table
from bot.standings.achievements import EVENING, judge
from bot.standings.results import teams
from bot.store import achievements
from bot.store.database import Database, Statement
from engine.evening import Contest
from engine.games import catalogue
from engine.match import Match
from engine.moves import Seat


def own_players(table: Table) -> dict[Seat, int]:
    """The people who played their seats from the deal to the end, with nobody standing in."""
    holders = Counter(table.seen.values())
    return {
        seat: person.id
        for seat, person in table.sitters.items()
        if holders[seat] == 1 and not table.chairs[seat].computer_moved
    }


async def award(database: Database, table: Table, match: Match) -> list[Statement]:
    """What is earned for the first time is also put on the table, for its result."""
    people, guild_id = own_players(table), table.guild_id
    found = list(_judged(table, match, people))
    known = await achievements.earned(database, guild_id, people.values()) if found else {}
    table.earned = [new for new in found if (people[new.seat], new.game_key, new.key) not in known]
    return [
        achievements.save(guild_id, people[new.seat], new.game_key, new.key, table.updated_at)
        for new in table.earned
    ]


def _judged(table: Table, match: Match, people: dict[Seat, int]) -> Iterator[Earned]:
    team, chairs = teams(match), table.chairs
    took_part = [s for s in table.seen.values() if chairs[s].sitter or chairs[s].acted_in]
    opposed = [seat for seat in people if any(team[other] != team[seat] for other in took_part)]
    for key, seat in judge(table.game_key, match.finished(), {s: s for s in people}, opposed):
        yield Earned(seat, table.game_key, key)
    if _contest(table.played[-1]):
        evening = [contest for game in table.played if (contest := _contest(game))]
        for key, seat in judge(EVENING, evening, people, opposed):
            yield Earned(seat, EVENING, key)


def _contest(played: PlayedGame) -> Contest | None:
    game = catalogue().get(played.game_key)
    winners = [user_id for user_id in played.winners if user_id not in played.stood_in_for]
    if game and game.rated and winners and len(played.winners) < len(played.players):
        return Contest(played.game_key, played.players, winners)
    return None
