"""People ask for the leaderboard in a server with a very long history."""

import asyncio
import sqlite3
from contextlib import closing

from bot.demo.reading import words
from bot.store import files, stats
from bot.store.database import migrations
from tests.bench.large import add_results

MEMBERS = range(1001, 1011)


async def test_its_cost_does_not_grow_with_history(night, settings):
    async def steps():
        """Of SQLite's virtual machine."""
        counted = []
        with files.snapshot(settings.database) as reader:
            reader.reports = reader
            reader._connection.set_progress_handler(lambda: counted.append(1), 1)
            for query in stats.standings, stats.records:
                assert await query(reader, night.guild.id, "uno")
        return len(counted)

    await add_results(night, 30, MEMBERS)
    early = await steps()
    await add_results(night, 300, MEMBERS, first=31)
    assert await steps() <= early * 1.05


async def test_the_totals_of_an_older_database_are_those_that_would_have_been_kept(night, settings):
    await add_results(night, 60, MEMBERS)
    [migration] = [script for script in migrations() if "CREATE TABLE totals" in script]
    with closing(sqlite3.connect(settings.database)) as live, closing(sqlite3.connect("")) as old:
        live.backup(old)
        old.executescript(
            "DROP TABLE totals; DROP TABLE bests;"
            f"DROP INDEX tallies_by_user; DROP INDEX subscriptions_by_user; {migration}"
        )
        for sql in "SELECT * FROM totals", "SELECT * FROM bests":
            assert old.execute(sql).fetchall() == live.execute(sql).fetchall() != []


async def test_play_goes_on_while_it_is_slow_and_it_is_still_public(night, monkeypatch):
    await add_results(night, 10, MEMBERS)
    reports, finished = night.bot.database.reports, asyncio.Event()
    rows = reports.rows

    async def slow_rows(*query):
        await night.env.external_wait(finished.wait(), reason="a slow report")
        return await rows(*query)

    monkeypatch.setattr(reports, "rows", slow_rows)
    asker = night.guest(channel=night.guild.create_text_channel("elsewhere"))
    await asker.slash("leaderboard")
    guests = await night.game("loveletter", 2)
    await night.make(*await night.next_move(guests))
    assert (await night.match()).progress.steps and "Member" not in words(asker.sees()[-1])

    finished.set()
    await night.env.settle()
    [answer] = asker.sees()
    assert "Member" in words(answer) and not answer.is_ephemeral
