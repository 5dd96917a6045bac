"""A server's moderators ban, kick, time out and shut out players, and lock threads."""

from datetime import timedelta

import discord
import pytest
from simcord import ChannelHandle
from simcord.backend.models import Overwrite

from bot.demo.reading import pressables, words
from bot.host.moderation.access import FRESH, TRUSTED
from bot.host.table import Phase

SLOW = ["Pace: days"]


def time_out(night, guest, minutes=10):
    until = (night.env.now() + timedelta(minutes=minutes)).isoformat()
    night.env.backend.edit_member(night.guild.id, guest.id, {"timed_out_until": until})


def kick(night, guest):
    night.guild.remove_member(guest.member)


def deny(night, target_id, kind=1, **permissions):
    denied = discord.Permissions(**permissions).value
    night.env.backend.set_overwrite(night.channel.id, Overwrite(target_id, kind, 0, denied))


def hide(night, guest):
    deny(night, guest.id, view_channel=True)


def mute(night, guest):
    deny(night, guest.id, send_messages=True)


def look_ups(requests):
    return [r for r in requests if r.method == "GET" and "/members/" in r.path]


async def on_turn(night, **lobby):
    guests = await night.game("coup", 3, settings=SLOW, **lobby)
    [seat] = (await night.table(guests[0].channel)).match.awaited()
    return guests.pop(seat), guests


async def is_sitting(night, guest):
    return guest.id in [person.id for person in (await night.table(guest.channel)).sitters.values()]


async def steps(night, guest):
    return (await night.table(guest.channel)).match.progress.moment


def told(guest):
    return "\n".join(map(words, guest.dms))


async def income(guest):
    return await guest.member.user.slash("coup income")


ACTS = {
    "press": lambda guest: guest.use(guest.panel, first_move(guest)),
    "slash": income,
    "line": lambda guest: guest.member.user.send_dm("hello"),
}


def first_move(guest):
    return next(p for p in pressables(guest.panel) if "Income" in p.label)


@pytest.mark.parametrize(
    ("restrict", "act", "why"),
    [
        (time_out, "press", "timed out"),
        (time_out, "slash", "timed out"),
        (time_out, "line", "timed out"),
        (kick, "press", "no longer in that server"),
        (hide, "press", "no longer have access"),
        (mute, "slash", "may not write"),
    ],
)
async def test_a_restricted_player_cannot_act_from_their_dm_and_play_goes_on(
    night, restrict, act, why
):
    player, _ = await on_turn(night)
    before = await steps(night, player)
    restrict(night, player)
    await night.wait(FRESH + 1)

    await ACTS[act](player)
    assert why in told(player)
    assert await steps(night, player) == before and not await is_sitting(night, player)
    assert why not in "".join(night.said()) and "cannot play just now" in night.said()[-1]
    await night.wait(30)
    assert await steps(night, player) > before


async def test_a_press_in_the_server_is_judged_at_once_and_the_seat_is_kept(night):
    player, _ = await on_turn(night)
    requests = night.requests()
    time_out(night, player)
    [result] = await night.arrive(night.held_press(player, player.board, "My hand"))
    assert "timed out" in night.private_answer(result) and not await is_sitting(night, player)

    await night.wait(601)
    await player.press(player.board, "Join")
    assert await is_sitting(night, player) and not look_ups(requests())


async def test_a_ban_takes_the_seat_and_the_hosts_powers_at_once(night):
    host, heir, _ = await night.game("coup", 3)
    requests = night.requests()
    night.env.backend.apply_ban(night.guild.id, host.id, None)
    await night.env.settle()
    table = await night.table()
    assert table.host.id == heir.id and host.id not in table.member_ids
    assert not look_ups(requests())


async def test_a_host_who_is_shut_out_cannot_close_the_table_from_another_channel(night):
    host, *_ = await night.game("coup", 3)
    elsewhere = night.again(host, night.guild.create_text_channel("general"))
    await elsewhere.slash("table list")
    await elsewhere.press(elsewhere.private, "1 · Coup")
    hide(night, host)
    refused = await elsewhere.press(elsewhere.private, "Close the table")
    assert "no longer have access" in night.private_answer(refused)
    assert (await night.table()).stop_vote is None and not await is_sitting(night, host)


async def test_a_standing_order_stops_with_its_player(night):
    guests = await night.game("coup", 3, settings=SLOW)
    table = await night.table()
    [seat] = table.match.awaited()
    mover, ordering = guests[seat], guests[seat - 1]
    await ordering.press(ordering.panel, "Options")
    options = ordering.dms[-1]
    for order in table.game.standing_orders:
        await ordering.press(options, order.label)
    assert (await night.table()).orders_of(table.seat_of(ordering.id))
    time_out(night, ordering)
    await night.wait(FRESH + 1)
    await mover.slash("coup aid")
    await night.wait(30)
    table = await night.table()
    assert not table.chairs[table.seat_of(ordering.id)].moved_by_order
    assert not await is_sitting(night, ordering) and "timed out" in told(ordering)


async def test_one_look_up_serves_several_presses(night):
    player, _ = await on_turn(night)
    await night.wait(FRESH + 1)
    requests = night.requests()
    for _ in range(4):
        await player.member.user.slash("hand")
        await night.wait(FRESH / 5)
    assert len(look_ups(requests())) == 1


async def test_while_discord_does_not_answer_its_last_word_holds_for_a_time(night):
    player, (other, _) = await on_turn(night)
    time_out(night, other, minutes=60)
    await night.wait(FRESH + 1)
    await other.member.user.slash("hand")
    night.env.inject_error("GET", "/guilds/*/members/*", status=503, code=0, times=None)
    await night.wait(FRESH + 1)
    assert "timed out" in night.private_answer(await other.member.user.slash("hand"))
    assert "not telling" not in night.private_answer(await player.member.user.slash("hand"))

    await night.wait(TRUSTED)
    before = await steps(night, player)
    assert "not telling me" in night.private_answer(await income(player))
    assert await steps(night, player) == before and await is_sitting(night, player)
    await player.slash("coup income")
    assert await steps(night, player) > before


async def test_a_channel_in_which_nobody_may_write_is_played_by_its_buttons(night):
    player, _ = await on_turn(night)
    deny(night, night.guild.id, kind=0, send_messages=True)
    await night.wait(FRESH + 1)
    before = await steps(night, player)
    night.env.backend.set_overwrite(
        night.channel.id, Overwrite(night.bot.user.id, 1, discord.Permissions.text().value, 0)
    )
    await income(player)
    assert await steps(night, player) > before


# Threads


async def thread_in(night, kind=11):
    made = night.env.backend.create_thread(night.channel.id, "game", night.bot.user.id, type=kind)
    await night.env.settle()
    return ChannelHandle(night.env, night.guild, made)


def set_thread(night, thread, **state):
    night.env.backend.edit_channel(thread.id, {}, thread_metadata=state)


def writes_to(thread, requests):
    return [r for r in requests if r.method != "GET" and f"/channels/{thread.id}" in r.path]


async def test_someone_removed_from_a_private_thread_cannot_play_on(night):
    thread = await thread_in(night, kind=12)
    guests = [night.guest(channel=thread) for _ in range(3)]
    members = night.env.backend.get_channel(thread.id).thread_members
    members |= {guest.id: night.env.now().isoformat() for guest in guests}
    await night.game("coup", guests, settings=SLOW)
    del members[guests[1].id]
    await night.wait(FRESH + 1)
    for guest in guests:
        await guest.member.user.slash("hand")
    assert [await is_sitting(night, guest) for guest in guests] == [True, False, True]


@pytest.mark.parametrize("archived", [False, True])
async def test_a_locked_thread_pauses_its_table_until_it_is_unlocked(night, archived):
    thread = await thread_in(night)
    host, *_ = guests = await night.game("coup", 3, channel=thread)
    before, requests = await steps(night, host), night.requests()
    set_thread(night, thread, locked=True, archived=archived)
    await night.wait(3600)
    assert "has locked" in host.dms[-1].content
    for command in ("table resume", "coup income"):
        for guest in guests:
            assert "locked" in night.private_answer(await guest.member.user.slash(command))
    await night.offline.restart()
    await night.wait(60)
    assert await steps(night, host) == before and not writes_to(thread, requests())

    set_thread(night, thread, locked=False, archived=False)
    await night.env.settle()
    assert (await night.table(thread)).is_live and "goes on" in night.said(thread)[-1]


async def test_a_lock_that_the_bot_never_heard_of_is_found_before_it_writes(night):
    thread = await thread_in(night)
    host, *_ = await night.game("coup", 3, channel=thread)
    state = night.env.backend.get_channel(thread.id).thread_metadata
    state.locked = state.archived = True
    requests = night.requests()
    await night.offline.restart(after=60)
    await night.wait(600)
    assert (await night.table(thread)).locked and not writes_to(thread, requests())

    state.locked = state.archived = False
    await night.offline.restart(after=60)
    await host.press(host.board, "My hand")
    assert (await night.table(thread)).is_live


async def test_unlocking_leaves_the_hosts_own_pause_and_a_locked_table_can_be_left(night):
    thread = await thread_in(night)
    host, leaver, _ = await night.game("coup", 3, channel=thread)
    await host.slash("table pause")
    set_thread(night, thread, locked=True)
    await night.env.settle()
    await leaver.member.user.slash("table leave")
    set_thread(night, thread, locked=False)
    await night.env.settle()
    table = await night.table(thread)
    assert table.phase is Phase.PLAYING and not table.is_live and len(table.sitters) == 2


async def test_a_time_out_in_the_audit_log_holds_in_the_dm_at_once(night):
    player, _ = await on_turn(night)
    control, before = first_move(player), await steps(night, player)
    page, moderator = player.panel, night.guest(moderate_members=True)
    time_out(night, player)
    night.env.backend.record_audit_log(
        night.guild.id,
        discord.AuditLogAction.member_update.value,
        target_id=player.id,
        user_id=moderator.id,
    )
    await night.env.settle()
    await night.arrive(night.forged_press(player, page, control.custom_id))
    assert "timed out" in told(player)
    assert await steps(night, player) == before
