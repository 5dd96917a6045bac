"""Games and servers far larger than usual, written straight to the bot's database."""

import sqlite3
from contextlib import closing

from bot.standings.results import Placing, Result, Verdict
from bot.store import matches, people, results
from engine.games.opentable.pieces import Deal, Draw, Roll
from engine.rules import Feat


async def lengthen(night, inputs):
    """Play on at the night's Open Table until it has so many inputs, and restart on it."""
    table, statements = await night.table(), []
    match = table.match
    while (step := match.progress.steps) < inputs:
        told, seat = len(match.history), step % len(match.seats)
        if step % 30 == 0:
            match.play(0, Deal(1, gather=True), night.offline.now)
        else:
            match.play(seat, Draw() if step % 3 == 0 else Roll(), night.offline.now)
        statements.append(matches.advance(table.match_id, match, told))
        match.log.clear()
    await night.bot.database.commit(statements[-1][0], *(row for _, row in statements))
    await night.offline.restart()
    await night.wait(1)


def _results(guild_id, count, user_ids, first):
    regular, *others = user_ids
    for id_ in user_ids:
        yield people.save_name(id_, guild_id, f"Member {id_ % 10_000}")
    for number in range(first, first + count):
        ids = [others[(number + offset) % len(others)] for offset in range(4)]
        if number % 10 == 0:
            ids[number % 4] = regular
        placings = [
            Placing(id_, str(seat), seat, Verdict.LOST if seat else Verdict.WON)
            for seat, id_ in enumerate(ids)
        ]
        feat = Feat("points", number % 997)
        yield from results.save(Result(number, guild_id, "uno", 4, 0, placings, True, feat))


async def add_results(night, count, user_ids, first=1):
    """Four-player games of Uno. The first of the people is in one of every ten."""
    # The bot's own writer would take minutes over a million statements.
    with closing(sqlite3.connect(night.bot.database.path)) as connection, connection:
        for statement in _results(night.guild.id, count, user_ids, first):
            connection.execute(*statement)
