"""`/settings`, `/notify`, and splitting a lobby."""

import discord
import pytest

from bot.demo.reading import words
from bot.host import lobby_notifier
from bot.host.table import Phase
from bot.store import servers
from engine.clocks import Pace
from engine.games.werewolf.pieces import Role
from tests.bot.evenings import bananas, count, tick
from tests.bot.village import holding, sleep_through
from tests.night import choose_setting, labels


async def configure(night, *presses):
    manager = night.guest(manage_guild=True)
    await manager.slash("settings")
    for label in presses:
        await choose_setting(manager, label)
    return manager


def without(night, *permissions):
    overwrite = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
    return night.guild.create_text_channel("barred", overwrites={night.guild.me: overwrite})


async def thread_in(night, guest, kind=discord.ChannelType.public_thread):
    made = night.env.backend.create_thread(guest.channel.id, "thread", guest.id, type=kind.value)
    await night.env.settle()
    return next(thread for thread in guest.channel.threads if thread.id == made.id)


async def test_a_settings_control_needs_manage_server_whoever_presses_it(night):
    manager, guest = await configure(night), night.guest()
    [pressed] = await night.arrive(night.held_press(guest, manager.private, "Default pace: days"))
    assert "Manage Server" in night.private_answer(pressed)
    await guest.slash("play", game="loveletter")
    assert (await night.table()).pace is Pace.NORMAL


async def test_games_are_kept_to_the_allowed_channels_and_their_threads(night):
    elsewhere = night.guest(channel=night.guild.create_text_channel("general"))
    manager = await configure(night, "Channels", "#games")
    for guest in (elsewhere, night.again(elsewhere, await thread_in(night, elsewhere))):
        refusal = night.private_answer(await guest.slash("loveletter start"))
        assert f"games are played in <#{night.channel.id}>" in refusal
    in_thread = night.again(manager, await thread_in(night, manager))
    await in_thread.slash("play", game="loveletter")
    assert await night.table(in_thread.channel)

    await manager.press(manager.private, "✅ #games")
    await elsewhere.slash("play", game="loveletter")
    assert await night.table(elsewhere.channel)


async def test_every_channel_of_a_large_server_can_be_chosen(night):
    for number in range(30):
        night.guild.create_text_channel(f"c{number}")
    manager = await configure(night, "Channels", "Next ▶", "#c29")
    assert "✅ #c29" in labels(manager.private)
    await manager.press(manager.private, "Allow every channel")
    assert "any channel" in words(manager.private)


async def test_a_game_that_is_off_is_not_offered_and_cannot_be_opened(night):
    manager, guest = await configure(night), night.guest()
    await tick(manager, manager.private, "Allowed games", ["banana", "loveletter"])
    assert "switched off" in night.private_answer(await guest.slash("play", game="uno"))
    await guest.slash("play")
    assert labels(guest.private)[-3:] == ["For 30 people", "Love Letter", "Win, Lose, Banana"]
    offered = await guest.member.autocomplete(night.channel, "play", "game", "")
    assert len(offered) == 2

    await bananas(night, [guest], "WIN")
    assert "Love Letter" in labels(guest.board)
    assert "Uno" not in labels(guest.board)
    await tick(manager, manager.private, "Allowed games", ["uno"])
    for label in ("Love Letter", "Rematch"):
        assert "switched off" in night.private_answer(await guest.press(guest.board, label))
    assert (await night.table()).phase is Phase.RESULT


async def test_lobbies_start_with_the_servers_pace_and_house_rules(night):
    manager = await configure(night, "Default pace: relaxed", "Love Letter", "Tokens to win: 2")
    await night.offline.restart()
    await manager.slash("play", game="loveletter")
    assert "Pace: relaxed · Tokens to win: 2" in words(manager.board)
    await bananas(night, [manager], "WIN")
    await manager.press(manager.board, "Love Letter")
    assert "Tokens to win: 2" in words(manager.board)


async def test_a_default_rule_that_the_game_no_longer_has_is_ignored(night):
    stale = servers.amend(night.guild.id, rules={"loveletter": {"gone": "on", "tokens": "99"}})
    await night.bot.database.commit(stale)
    await night.lobby("loveletter", 1)
    assert (await night.table()).chosen == {}


async def with_one_dead(night):
    people = await night.game("werewolf", 6)
    victim = (await holding(night, people, Role.VILLAGER))[0]
    await sleep_through(night, people, victim)
    assert (await night.match()).state.silenced(people.index(victim))
    return victim, people


async def test_the_deads_messages_are_removed_only_where_the_server_asks(night):
    victim, people = await with_one_dead(night)
    await victim.member.send(night.channel, "first")
    await configure(night, "Remove the dead's messages")
    await victim.member.send(night.channel, "second")
    await next(guest for guest in people if guest is not victim).member.send(night.channel, "third")
    assert {"first", "second", "third"} & set(night.said()) == {"first", "third"}


async def test_lacking_manage_messages_is_told_to_the_manager_and_once_to_the_host(night):
    night.channel = without(night, "manage_messages")
    manager = await configure(night, "Remove the dead's messages")
    assert "I need **Manage Messages**" in words(manager.private)
    victim, (host, *_) = await with_one_dead(night)
    for text in ("boo", "BOO"):
        await victim.member.send(night.channel, text)
    assert "BOO" in night.said()
    assert sum("Manage Messages" in words(message) for message in host.dms) == 1


async def subscriber(night):
    guest = night.guest()
    await guest.slash("notify")
    await guest.press(guest.private, "Ping me")
    return guest


async def pinged_by_a_lobby(night, opener):
    requests = night.requests()
    await opener.slash("play", game="loveletter")
    await night.end(opener)
    bodies = [request.json or {} for request in requests()]
    return [int(id_) for b in bodies for id_ in b.get("allowed_mentions", {}).get("users", [])]


async def test_a_lobby_pings_subscribers_but_not_its_opener_and_then_cools_down(night):
    ann, bob, cat = [await subscriber(night) for _ in range(3)]
    await cat.press(cat.private, "Stop")
    assert await pinged_by_a_lobby(night, ann) == [bob.id]
    await night.offline.restart()
    assert await pinged_by_a_lobby(night, ann) == []
    assert await pinged_by_a_lobby(night, bob) == [ann.id]
    await night.wait(lobby_notifier.COOL_DOWN_HOURS * 3600)
    assert await pinged_by_a_lobby(night, ann) == [bob.id]


async def test_a_ping_is_bounded_and_the_rest_are_next(night):
    ids = range(10**18, 10**18 + lobby_notifier.MOST_PINGED + 5)
    await night.bot.database.commit(*(servers.subscribe(night.guild.id, id_) for id_ in ids))
    opener = night.guest()
    first, second = [await pinged_by_a_lobby(night, opener) for _ in range(2)]
    assert len(first) == lobby_notifier.MOST_PINGED
    assert sorted(first + second) == list(ids)


async def test_a_lobby_in_a_private_thread_pings_nobody_into_it(night):
    await subscriber(night)
    opener = night.guest(manage_threads=True)
    thread = await thread_in(night, opener, discord.ChannelType.private_thread)
    assert await pinged_by_a_lobby(night, night.again(opener, thread)) == []


async def test_a_crowded_lobby_splits_into_even_tables_in_threads(night):
    people = await night.lobby("loveletter", 9, settings=["Tokens to win: 2", "Pace: quick"])
    host, other = people[:2]
    assert "Only the host" in night.private_answer(
        await other.press(other.board, "Split into 3 tables")
    )
    await night.arrive(*(night.held_press(host, host.board, "Split into 3 tables") for _ in "ab"))
    threads = night.channel.threads
    assert await night.table() is None
    assert all(f"<#{thread.id}>" in words(host.board) for thread in threads)
    tables = [await night.table(thread) for thread in threads]
    assert [len(table.chairs) for table in tables] == [3, 3, 3]
    assert set().union(*(table.member_ids for table in tables)) == {guest.id for guest in people}
    for thread, table in zip(threads, tables, strict=True):
        assert (table.chosen["tokens"], table.pace) == ("2", Pace.QUICK)
        its_host = night.again(next(g for g in people if g.id == table.host.id), thread)
        await its_host.press(its_host.board, "Start")
        assert (await night.table(thread)).phase is Phase.PLAYING


@pytest.mark.parametrize(
    ("obstacle", "reason"),
    [
        ("permission", "Create Public Threads"),
        ("thread", "ordinary text channel"),
        ("discord", "would not make a thread"),
    ],
)
async def test_a_lobby_that_cannot_split_says_why_and_stays(night, obstacle, reason):
    if obstacle == "permission":
        night.channel = without(night, "create_public_threads")
    elif obstacle == "thread":
        night.channel = await thread_in(night, night.guest())
    else:
        night.env.inject_error(
            "POST", f"/channels/{night.channel.id}/threads", status=400, code=160006
        )
    host, *_ = await night.lobby("banana", 4)
    assert reason in night.private_answer(await host.press(host.board, "Split into 2 tables"))
    assert len((await night.table()).chairs) == 4
    assert not night.channel.threads


async def test_a_split_that_fails_halfway_leaves_no_threads_or_tables(night, logged_errors):
    host, *_ = await night.lobby("banana", 4)
    fail = f"""CREATE TRIGGER fail BEFORE INSERT ON tables
               WHEN new.id != {(await night.table()).id} AND new.revision = 1
               AND (SELECT count(*) FROM tables) = 2 BEGIN SELECT raise(ABORT, 'full'); END"""
    await night.bot.database.commit((fail, ()))
    refused = await host.press(host.board, "Split into 2 tables")
    assert "could not save" in night.private_answer(refused)
    assert "cannot be saved" in logged_errors.pop()
    assert len((await night.table()).chairs) == 4
    assert not night.channel.threads
    assert await count(night, "tables") == 1
