import json
import sqlite3
import subprocess
from contextlib import closing

import pytest

from bot.demo.reading import words
from bot.host.table import Phase
from bot.standings.ratings import recompute
from bot.store import results
from engine.games.werewolf.pieces import Role
from tests.bot.evenings import ONE_ROUND, bananas, duel, ratings, stats
from tests.bot.village import holding

NAME = "Zebediah"


def traces(night, guest):
    """The rows that hold their id, their name or their DM channel."""
    path = night.bot.database.path
    with closing(sqlite3.connect(path)) as database:
        tables = database.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
        rows = [f"{t}: {row}" for (t,) in tables for row in database.execute(f"SELECT * FROM {t}")]
    marks = (str(guest.id), guest.name, str(guest.member.user.dm_channel.id))
    return [row for row in rows if any(mark in row for mark in marks)]


def on_disk(path):
    """Read by another process: closing a file would drop this one's SQLite locks on it."""
    return subprocess.check_output(["cat", path, f"{path}-wal"])


async def erase(guest):
    await guest.slash("privacy")
    await guest.press(guest.private, "Erase…")
    await guest.press(guest.private, "Erase everything")
    assert "forgotten you" in words(guest.private)


async def regular(night):
    """Someone with a tally, a rating, pings, options and a place at a table, and their rival."""
    people = [night.guest(NAME), night.guest("Ann")]
    await people[0].slash("notify")
    await people[0].press(people[0].private, "Ping me")
    await people[0].slash("orders")
    for label in ("When slow", "Play forced moves for me"):
        await people[0].press(people[0].private, label)
    await people[0].slash("language")
    await people[0].press(people[0].private, "English")
    await bananas(night, people, "WIN", "BANANA")
    await night.end(people[0])
    await duel(night, people)
    return people


async def test_a_stranger_is_told_that_nothing_is_stored_even_in_a_dm(night):
    result = await night.guest().member.user.slash("privacy")
    assert "Nothing is stored" in night.private_answer(result)


async def test_it_shows_and_exports_their_own_data_and_nobody_elses(night):
    guest, rival = await regular(night)
    await guest.slash("privacy")
    assert "Your results in 2 games" in words(guest.private)
    await guest.press(guest.private, "Export")
    [attachment] = guest.private.attachments
    content = night.env.backend.cdn.get(attachment["url"]).decode()
    exported = json.loads(content)
    empty = {section for section, kept in exported.items() if not kept}
    assert empty - {"achievements"} == {"mutes", "time_zones", "plans", "rsvps"}
    assert exported["names"] == [{"guild_id": night.guild.id, "name": NAME}]
    assert exported["tallies"][0]["name"] == "bananas-owed"
    assert str(rival.id) not in content
    assert rival.name not in content


async def test_nothing_is_erased_until_it_is_confirmed(night):
    [guest] = await night.lobby("loveletter", 1)
    await guest.slash("privacy")
    await guest.press(guest.private, "Erase…")
    await guest.press(guest.private, "Keep it")
    assert "1 open table" in words(guest.private)


async def test_erasing_leaves_no_trace_and_other_peoples_results_whole(night):
    guest, rival = await regular(night)
    rating, record = (await ratings(night))[rival.id], (await stats(rival)).split("**Head")[0]
    assert len({row.partition(":")[0] for row in traces(night, guest)}) == 14
    await erase(guest)
    assert NAME.encode() not in on_disk(night.bot.database.path)
    assert traces(night, guest) == []
    assert await ratings(night) == {rival.id: rating}
    assert (await stats(rival)).strip() == record.strip()
    await rival.press(rival.board, "Recap")
    assert "Player 1" in words(rival.private)
    assert NAME not in words(rival.private) + words(rival.board)


async def test_ratings_still_recompute_after_an_erasure(night):
    guest, rival = night.guest(), night.guest()
    await duel(night, [guest, rival])
    await night.end(guest)
    await duel(night, [guest, rival])
    await erase(guest)
    database = night.bot.database
    assert recompute(await results.rated_results(database)) == await results.all_ratings(database)


async def test_erasing_in_mid_game_leaves_a_game_that_is_still_rated(night):
    guest, rival = await night.game(
        "loveletter", [night.guest(NAME), night.guest()], settings=ONE_ROUND
    )
    await guest.press(guest.board, "My hand")
    await erase(guest)
    assert traces(night, guest) == []
    await night.offline.restart()
    table = await night.play([rival])
    assert (table.phase, table.host.id) == (Phase.RESULT, rival.id)
    assert (await ratings(night)).keys() == {rival.id}
    assert traces(night, guest) == []


async def test_a_wolfs_whispers_go_with_them(night):
    people = await night.game("werewolf", [night.guest(f"{NAME}{letter}") for letter in "ABCDEFGH"])
    wolf, _ = await holding(night, people, Role.WEREWOLF)
    await wolf.member.user.send_dm("I live at number nine")
    await erase(wolf)
    assert traces(night, wolf) == []
    assert b"number nine" not in (await night.table()).record()


@pytest.mark.parametrize(
    "place", ["alone", "in a lobby", "queued", "asking", "kicked", "replaced", "a replacement"]
)
async def test_erasing_finds_them_wherever_they_are_at_a_table(night, place):
    guest, host, late = night.guest(NAME), night.guest("Ann"), night.guest("Bob")
    if place == "alone":
        await night.game("loveletter", [guest], computers=1)
    elif place == "in a lobby":
        await night.lobby("loveletter", [guest, host])
    elif place in ("queued", "asking"):
        await night.game("loveletter", [host], computers=1)
        await guest.press(guest.board, "Join")
        seat = (await night.table()).names[1]
        await guest.press(guest.private, seat if place == "asking" else "Deal me in next game")
    elif place == "kicked":
        await night.game("loveletter", [host, guest])
        await night.kick(host, NAME)
    else:
        first, second = (guest, late) if place == "replaced" else (late, guest)
        await night.game("loveletter", [host, first], settings=ONE_ROUND)
        await night.kick(host, first.name)
        await second.press(second.board, "Join")
        await second.press(second.private, first.name)
        await host.press(host.board, "Let them in")
        if second is guest:
            await night.play([host, second])
    assert traces(night, guest)
    await erase(guest)
    assert traces(night, guest) == []
    assert (await night.table() is None) == (place == "alone")


async def test_erasing_takes_them_out_of_their_room(night):
    people = [night.guest(NAME), *(night.guest() for _ in range(5))]
    guest, *_ = await night.game("kingassassin", people)
    assert night.offline.threads_of(guest.id)
    await erase(guest)
    assert not night.offline.threads_of(guest.id)
    assert traces(night, guest) == []
    assert str(guest.id).encode() not in on_disk(night.bot.database.path)
