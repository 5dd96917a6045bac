"""One row is damaged, or was saved by a newer version. That costs its table, and nothing else."""

import pytest

from bot.cli.checkup import check_up
from bot.demo.reading import words
from bot.host.tables import persistence
from bot.host.tables.unplayable import Unplayable, Unreadable
from bot.store import tables
from engine.clocks import DAY

GAME_FAULTS = {
    "snapshot cut short": ("UPDATE matches SET snapshot = substr(snapshot, 1, 40)", "damaged"),
    "set-up cut short": ("UPDATE matches SET setup = substr(setup, 1, 9)", "damaged"),
    "match missing": ("DELETE FROM matches", "damaged"),
    "newer version": ("""UPDATE matches SET snapshot = '{"version":99}'""", "newer|version 99"),
}


@pytest.fixture
async def two_tables(night):
    """Ann is at both. Bo is only at the first, which is the one to be damaged."""
    ann, bo = await night.game("loveletter", 2)
    elsewhere = night.guild.create_text_channel("elsewhere")
    others = await night.game("uno", [night.again(ann, elsewhere), night.guest(channel=elsewhere)])
    return await night.table(), ann, bo, others


async def damage(night, sql, *values):
    await night.bot.database.commit((sql, values))
    await night.offline.restart(after=5)
    await night.wait(5)


async def plays_on(night, guests):
    before = (await night.table(guests[0].channel)).match.progress.steps
    guest, move = await night.next_move(guests)
    await guest.slash("hand")
    await guest.make(move, await night.table(guest.channel), lambda: guest.hand)
    return (await night.table(guests[0].channel)).match.progress.steps > before


async def erase(guest):
    await guest.slash("privacy")
    await guest.press(guest.private, "Erase…")
    await guest.press(guest.private, "Erase everything")
    assert "forgotten you" in words(guest.private)


@pytest.fixture
def doctor(settings, home, monkeypatch):
    """With no token, so that it asks nothing of any Discord."""
    monkeypatch.setenv("GAMENIGHT_DATABASE", str(settings.database))

    async def findings():
        return "\n".join([finding.detail async for finding in check_up(sync=False)])

    return findings


@pytest.mark.parametrize("fault", GAME_FAULTS)
async def test_a_game_that_cannot_be_read_blocks_nothing_and_can_be_closed(
    night, two_tables, doctor, fault
):
    table, ann, bo, others = two_tables
    sql, cause = GAME_FAULTS[fault]
    await damage(night, f"{sql} WHERE id = ?", table.match_id)
    told = night.private_answer(await bo.press(bo.board, "My hand"))
    found = await doctor()
    for text in told, found:
        assert "/table end" in text and any(word in text for word in cause.split("|"))
    assert "of which 1 cannot be played" in found and f"channel {table.channel_id}" in found

    assert "2 open tables" in night.private_answer(await ann.slash("privacy"))
    assert "Uno" in night.private_answer(await ann.member.user.slash("hand"))
    assert "Only the host" in night.private_answer(await bo.slash("table end"))
    assert "closed" in night.private_answer(await night.end(ann))
    assert await night.bot.database.rows("SELECT game FROM matches") == [("uno",)]
    assert await plays_on(night, others)
    await night.lobby("coup", [bo])
    assert (await night.table()).game_key == "coup"


async def test_someone_at_a_damaged_game_can_erase_their_data(night, two_tables):
    table, _, bo, others = two_tables
    await damage(night, "UPDATE matches SET snapshot = '{' WHERE id = ?", table.match_id)
    await erase(bo)
    assert table.id not in await tables.ids(night.bot.database)
    assert await plays_on(night, others)


@pytest.mark.parametrize("goes", ["on erasure", "after a month"])
async def test_a_row_with_a_changed_byte_is_set_aside_and_the_rest_play(
    night, two_tables, doctor, logged_errors, goes
):
    table, _, bo, others = two_tables
    record = table.record().replace(b":", b"\xff", 1)
    await damage(night, "UPDATE tables SET record = ? WHERE id = ?", record, table.id)
    assert f"Table {table.id:x} is damaged" in logged_errors.pop()
    assert f"Table {table.id:x} is damaged" in await doctor()
    assert "damaged" in night.private_answer(await bo.press(bo.board, "My hand"))
    assert await plays_on(night, others)
    await night.wait(61)  # Old records are pruned, which looks at every table.
    assert await tables.load(night.bot.database, table.id) == record
    await night.lobby("coup", [bo])
    assert (await night.table()).game_key == "coup"

    if goes == "on erasure":
        await erase(bo)
    else:
        await night.offline.restart(after=31 * DAY)
        logged_errors.pop()
    assert await tables.load(night.bot.database, table.id) is None


async def test_whichever_byte_is_changed_the_table_loads_or_is_refused(night):
    await night.game("loveletter", 2)
    table, database, refused = await night.table(), night.bot.database, 0
    record = table.record()
    for at in range(0, len(record), 3):
        changed = record[:at] + bytes([record[at] ^ 1 << at % 8]) + record[at + 1 :]
        await database.commit(("UPDATE tables SET record = ?", (changed,)))
        try:
            loaded = await persistence.load(database, table.id)
        except (Unplayable, Unreadable):
            refused += 1
        else:
            assert loaded.id == table.id and len(loaded.chairs) == 2
    assert refused


async def test_a_damaged_list_of_messages_costs_only_a_new_board(night):
    guests = await night.game("loveletter", 2)
    board = guests[0].board
    await night.wait(1)
    await damage(night, "UPDATE deliveries SET ledger = substr(ledger, 1, 20), revision = 0")
    assert guests[0].board.id != board.id
    assert await plays_on(night, guests)
