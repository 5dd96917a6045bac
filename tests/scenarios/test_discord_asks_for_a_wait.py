"""Every wait is honoured, however long, and costs no player any time."""

import pytest
from discord.http import Route

from bot.delivery.transport.refusals import waits
from bot.delivery.transport.refusals.failures import Failure
from bot.demo.reading import words
from tests.scenarios.refusing import Refusing, asking_to_wait, logged, told


async def test_the_address_is_banned_for_an_hour(night, monkeypatch, caplog):
    people = await night.game("loveletter", 2)
    elsewhere = night.guild.create_text_channel("other")
    await night.game("loveletter", 2, channel=elsewhere)
    asking_to_wait(monkeypatch, lambda r: r.method == "PATCH", 3600, Content_Type="text/html")
    await night.make(*await night.next_move(people))
    stamps = [(await night.table(channel)).stamp for channel in (night.channel, elsewhere)]
    requests = night.requests()
    await night.wait(3599)
    assert not requests()
    await night.wait(5)
    assert [(await night.table(c)).stamp for c in (night.channel, elsewhere)] == stamps
    assert "plays the" in words(people[0].board)
    assert len(logged(caplog, "banned")) == 1
    await night.wait(120)
    assert (await night.table(elsewhere)).stamp != stamps[1]


async def test_a_global_wait_leaves_interactions_free(night, monkeypatch):
    people = await night.game("loveletter", 2)
    asking_to_wait(monkeypatch, lambda r: r.is_a("* /channels/*"), 300, X_RateLimit_Global="true")
    await night.make(*await night.next_move(people))
    stamp, requests = (await night.table()).stamp, night.requests()
    await night.wait(290)
    await people[0].slash("hand")
    assert requests() and not any(r.path.startswith("/channels") for r in requests())
    assert (await night.table()).stamp == stamp


async def test_the_host_hears_what_the_board_is_waiting_for(night, monkeypatch):
    people = await night.game("loveletter", 2, settings=["Pace: days"])
    await night.wait(3600)
    asking_to_wait(monkeypatch, lambda r: r.is_a(f"PATCH /channels/{night.channel.id}/*"), 600)
    await night.make(*await night.next_move(people))
    until = round(night.offline.now + 600)
    await night.wait(599)
    assert "plays the" not in words(people[0].board)
    await night.wait(2)
    assert "plays the" in words(people[0].board)
    assert sum(f"wait until <t:{until}:T>" in text for text in told(people[0])) == 1


async def test_refusals_stop_far_short_of_the_ban(night, monkeypatch, caplog):
    discord = Refusing(monkeypatch, lambda request: True, 403, 50001)
    rest = night.bot.delivery.rest

    async def ask(channel_id):
        with night.offline.as_the_bot(), pytest.raises(Failure):
            await rest.call(Route("GET", "/channels/{channel_id}", channel_id=channel_id))

    for _ in range(1100):
        await ask(1)
    assert len(discord.refused) == waits.CAUTIOUS_AT
    for channel_id in range(6000):
        await ask(channel_id)
    assert len(discord.refused) == waits.STOP_AT
    assert len(logged(caplog, "clear of a ban")) == 1
    await night.wait(waits.INVALID_WINDOW + 1)
    await ask(1)
    assert len(discord.refused) == waits.STOP_AT + 1
