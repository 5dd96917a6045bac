"""One member opens and pauses table after table at the `days` pace."""

from bot.demo.reading import words
from bot.host.tables.limits import MOST_TABLES_PER_PERSON
from tests.night import labels


async def open_and_pause(night, guest, count):
    channels = [night.guild.create_text_channel(f"room-{number}") for number in range(count)]
    for channel in channels:
        there = night.again(guest, channel)
        await night.game("loveletter", [there], 1, settings=["Pace: days"])
        await there.slash("table pause")
        await night.wait(5)
    return channels


async def test_they_are_stopped_and_told_where_their_tables_are(night):
    pest, other = night.guest(), night.guest()
    channels = await open_and_pause(night, pest, MOST_TABLES_PER_PERSON)
    await night.again(pest, channels[-1]).slash("table host", player=other.member)
    await night.offline.restart()
    refusal = night.private_answer(await pest.slash("play", game="uno"))
    assert all(f"<#{channel.id}>" in refusal for channel in channels)
    assert await night.table() is None

    await pest.slash("table list")
    await pest.press(pest.private, "1 · Love Letter")
    await pest.press(pest.private, "Close the table")
    await pest.slash("play", game="uno")
    assert (await night.table()).game_key == "uno"


async def test_a_manager_lists_and_closes_them_and_nobody_else_can(night):
    pest, bystander, manager = night.guest(), night.guest(), night.guest(manage_guild=True)
    kept, closed = await open_and_pause(night, pest, 2)
    assert "no table open" in night.private_answer(await bystander.slash("table list"))

    listing = night.private_answer(await manager.slash("table list"))
    assert listing.count(f"opened by <@{pest.id}> · ⏸️") == 2 and f"<#{closed.id}>" in listing
    await manager.press(manager.private, "2 · Love Letter")
    [refused] = await night.arrive(night.held_press(bystander, manager.private, "Close the table"))
    assert "Only the host" in night.private_answer(refused)
    assert await night.table(closed)

    await manager.press(manager.private, "Close the table")
    assert await night.table(kept) and not await night.table(closed)
    assert f"<#{closed.id}>" not in words(manager.private)
    assert labels(manager.private) == ["1 · Love Letter"]
