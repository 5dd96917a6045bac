"""Muting in voice, which is always undone."""

from unittest.mock import AsyncMock

import discord
import pytest
from simcord.backend.models import Overwrite


@pytest.fixture
async def village(night):
    """Three people and two computers. The first two people are in one call."""
    night.call = night.guild.create_voice_channel("call")
    people = await night.lobby("werewolf", 3, 2, settings=["Mute in voice: night"])
    for guest in people[:2]:
        await guest.member.join_voice(night.call)
    await people[2].member.join_voice(night.guild.create_voice_channel("elsewhere"))
    return people


def muted(night, people):
    return [night.env.backend.get_member(night.guild.id, guest.id).mute for guest in people]


async def start(night, people):
    await people[0].press(people[0].board, "Start")
    await night.wait(1)


async def moderator_sets(night, guest, mute):
    night.env.backend.edit_member(night.guild.id, guest.id, {"mute": mute})
    await night.wait(1)


async def test_only_those_in_the_hosts_call_are_muted_and_a_pause_undoes_it(night, village):
    await start(night, village)
    assert muted(night, village) == [True, True, False]
    await village[0].slash("table pause")
    assert muted(night, village) == [False] * 3
    await village[0].slash("table resume")
    await village[1].slash("table leave")
    assert muted(night, village) == [True, False, False]
    await night.end(village[0])
    assert muted(night, village) == [False] * 3


async def test_someone_who_has_hung_up_is_unmuted_when_next_in_voice(night, village):
    await start(night, village)
    await village[1].member.leave_voice()
    await village[0].slash("table pause")
    await night.offline.restart()
    assert muted(night, village) == [False, True, False]
    await village[1].member.join_voice(night.call)
    await night.wait(1)
    assert muted(night, village) == [False] * 3
    assert await night.bot.database.rows("SELECT * FROM mutes") == []


async def test_mutes_that_a_kill_left_behind_are_undone(night, village):
    await start(night, village)
    night.bot.mutes.undo_all = AsyncMock()  # A kill leaves no time for it.
    await night.offline.restart()
    assert muted(night, village) == [True, True, False]
    await village[0].slash("table pause")
    await night.wait(1)
    assert muted(night, village) == [False] * 3


async def test_a_moderators_mute_is_never_undone(night, village):
    await moderator_sets(night, village[1], True)
    await start(night, village)
    await moderator_sets(night, village[0], False)
    assert muted(night, village) == [False, True, False]
    await moderator_sets(night, village[0], True)
    await village[0].slash("table pause")
    assert muted(night, village) == [True, True, False]


async def test_without_the_permission_the_host_is_told_and_the_game_goes_on(night, village):
    denied = discord.Permissions(mute_members=True).value
    night.env.backend.set_overwrite(night.call.id, Overwrite(night.bot.user.id, 1, 0, denied))
    await start(night, village)
    assert muted(night, village) == [False] * 3
    assert sum("Mute Members" in message.content for message in village[0].dms) == 1
    assert (await night.table()).is_live
