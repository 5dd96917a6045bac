"""Hidden channels, a quarantine on DMs, and a command that Discord made itself."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.delivery.transport.slash_commands import ENTRY_POINT
from bot.demo.reading import words
from bot.store import housekeeping
from tests.night import labels
from tests.scenarios.refusing import Refusing, logged


async def test_only_voice_channels_that_both_can_use_are_offered(night):
    guild = night.guild
    for name in "Hall", "Garden", "___hidden___":
        guild.create_voice_channel(name)
    staff, backend = guild.create_voice_channel("Staff"), night.env.backend
    closed = Overwrite(guild.id, 0, deny=discord.Permissions(view_channel=True).value)
    backend.set_overwrite(staff.id, closed)
    host, *_ = await night.lobby("kingassassin", 6, settings=["Rooms: voice"])
    page = str(host.private.components)
    assert "'Hall'" in page and "'Garden'" in page
    assert "___hidden___" not in page and "Staff" not in page


@pytest.mark.parametrize(("status", "code"), [(400, 40003), (403, 20026)])
async def test_the_bot_is_stopped_from_opening_dms(night, monkeypatch, caplog, status, code):
    refusing = Refusing(monkeypatch, lambda r: r.is_a("POST /users/@me/channels"), status, code)
    people = await night.game("werewolf", 5)
    await night.wait(91)
    assert len(refusing.refused) == 1 and len(logged(caplog, "quarantine")) == 1
    assert sum("not letting me start DMs" in text for text in night.said()) == 1
    assert not any("I cannot DM you" in text for text in night.said())
    assert "Day 1" in words(people[0].board) and "My hand" in labels(people[0].board)


async def test_an_entry_point_command_is_kept_through_a_sync(night, monkeypatch):
    def omits_it(request):
        is_sync = request.is_a("PUT /applications/*/commands")
        return is_sync and not any(command["type"] == ENTRY_POINT for command in request.json)

    def register(guild_id, sent):
        backend.commands[guild_id] = {(c["name"], c["type"]): c for c in sent}
        return sent

    backend, launch = night.env.backend, {"name": "launch", "type": ENTRY_POINT}
    monkeypatch.setattr(backend, "register_commands", register)
    register(None, [launch])
    Refusing(monkeypatch, omits_it, 400, 50240)
    await night.bot.database.commit(housekeeping.save_note("commands", "older"))
    await night.offline.restart()
    assert backend.commands[None]["launch", ENTRY_POINT] == launch
    assert ("play", 1) in backend.commands[None]
