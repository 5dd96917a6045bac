"""Rooms as threads, by way of King and Assassin."""

import re

import discord
import pytest
from simcord.backend.errors import BackendError

from bot.delivery.layout.components import fingerprint
from bot.demo.reading import pressables, words
from bot.host.table import Phase
from engine.games.kingassassin.pieces import Point, Send, ShowRoom
from tests.night import alerts, labels


@pytest.fixture
async def people(night):
    return await night.game("kingassassin", 6)


def threads(night):
    return sorted(night.channel.threads, key=lambda thread: thread.name)


def members(night, thread):
    return set(night.env.backend.channels[thread.id].thread_members) - {night.bot.user.id}


async def assert_threads_are_the_rooms(night):
    table = await night.table()
    wanted = {
        table.game.screens.room_name(room): {
            table.sitters[s].id for s in room.seats if s in table.sitters
        }
        for room in table.rooms
    }
    found = [(thread.name, members(night, thread)) for thread in threads(night)]
    assert found == sorted(wanted.items())


def room_of(night, guest):
    [thread] = night.offline.threads_of(guest.id)
    return night.again(guest, thread)


async def test_each_round_has_fresh_private_threads_and_none_is_left(night, people):
    seen = set()
    for minutes in 3, 2, 1:
        await assert_threads_are_the_rooms(night)
        assert all(f"<#{thread.id}>" in words(people[0].board) for thread in threads(night))
        seen |= {thread.id for thread in threads(night)}
        for guest in people:
            await night.make(guest, ShowRoom())
        await night.wait(minutes * 60 + 31)
    assert (await night.table()).phase is Phase.RESULT
    assert len(seen) == 6 and threads(night) == []
    made = [r.json for r in night.env.http_requests if r.path.endswith("/threads")]
    assert {(thread["type"], thread["invitable"]) for thread in made} == {(12, False)}


async def test_warnings_and_the_bell_come_on_the_second(night, people):
    thread = room_of(night, people[0]).channel
    for wait, expected in (120, "minute"), (30, "Thirty"), (20, "Ten"), (10, "🔔"):
        count = len(night.said(thread))
        await night.wait(wait - 0.01)
        assert len(night.said(thread)) == count
        await night.wait(0.01)
        assert expected in night.said(thread)[-1]


async def test_the_leader_is_called_at_the_bell(night, people):
    first, leader, _ = (people[seat] for seat in (await night.table()).rooms[0].seats)
    await night.make(first, Point(people.index(leader)))
    await night.wait(180)
    assert any("name 1 hostage now" in message.content for message in leader.dms)
    assert not any("hostage now" in message.content for message in first.dms)


async def test_a_leaders_alert_is_private_even_if_they_play_in_the_room(night, people):
    first, leader, _ = (people[seat] for seat in (await night.table()).rooms[0].seats)
    inside = room_of(night, leader)
    await night.make(first, Point(people.index(leader)))
    await inside.press(inside.board, "My hand")
    await night.wait(180)
    assert len(alerts(leader.dms)) == 1 and not alerts(first.dms)
    for place in night.channel, *threads(night):
        assert not alerts(night.offline.messages(place.id, None))
    await night.wait(31)
    assert not alerts(leader.dms)


async def test_nothing_from_one_room_is_sent_to_the_other_or_the_channel(night):
    people = await night.game("kingassassin", 10)
    ours, theirs = (await night.table()).rooms
    actors, thread = (
        [people[seat] for seat in ours.seats],
        room_of(night, people[ours.seats[0]]).channel,
    )
    requests = night.requests()
    for guest in actors:
        inside = night.again(guest, thread)
        await inside.slash("kingassassin showroom")
        await inside.slash("kingassassin point", player=actors[1].name)
    assert "⭐" in words(night.again(actors[0], thread).board)
    allowed = {thread.id, *(guest.member.user.dm_channel.id for guest in actors)}
    interactions = night.env.backend.interactions.values()
    channels = {i.token: i.channel_id for i in interactions}
    for request in requests():
        _, kind, first, second, *_ = request.path.split("/")
        assert (int(first) if kind == "channels" else channels[second]) in allowed
    assert not any("⭐" in words(m) for seat in theirs.seats for m in people[seat].dms)


async def test_no_mention_in_a_thread_names_an_outsider(night, people):
    rosters, requests = {}, night.requests()
    await people[0].slash("table leave")
    for _ in range(50):
        for thread in threads(night):
            rosters.setdefault(thread.id, members(night, thread))
        await night.wait(10)
    sent = [
        (int(r.path.split("/")[2]), str(r.json))
        for r in requests()
        if r.path.startswith("/channels")
    ]
    in_threads = [(channel, body) for channel, body in sent if channel in rosters]
    assert len(in_threads) > 20
    for channel, body in in_threads:
        assert set(map(int, re.findall(r"<@!?(\d+)>", body))) <= rosters[channel]


async def test_a_handover_closes_the_leavers_room_to_them(night, people):
    await people[1].slash("table leave")
    assert night.offline.threads_of(people[1].id) == []
    await people[1].press(people[1].board, "Join")
    await assert_threads_are_the_rooms(night)


async def test_a_restart_mid_round_keeps_the_threads_and_the_time_left(night, people):
    await night.wait(100)
    before = [thread.id for thread in threads(night)]
    await night.offline.restart(after=500)
    assert [thread.id for thread in threads(night)] == before
    assert f"<t:{round(night.offline.now) + 80}:R>" in words(room_of(night, people[0]).board)


@pytest.mark.parametrize(
    "failing", ["DELETE /channels/*", "POST */threads", "PUT */thread-members/*"]
)
async def test_a_restart_mid_exchange_leaves_no_stray_thread(night, people, failing):
    await night.wait(180)
    night.env.inject_error(*failing.split(), status=503, times=None)
    await night.wait(31)
    assert all(len(night.offline.threads_of(guest.id)) <= 1 for guest in people)
    night.env.backend.faults.clear()
    await night.offline.restart(after=5)
    await assert_threads_are_the_rooms(night)


async def test_a_thread_whose_making_was_never_confirmed_is_found_again(night, monkeypatch):
    make = night.env.backend.create_thread

    def make_and_fail(*args, **kwargs):
        make(*args, **kwargs)
        raise BackendError(503, 0, "lost on the way back")

    with monkeypatch.context() as patch:
        patch.setattr(night.env.backend, "create_thread", make_and_fail)
        await night.game("kingassassin", 6)
    await night.offline.restart(after=5)
    await assert_threads_are_the_rooms(night)


async def test_an_unconfirmed_thread_of_the_first_release_is_known_by_its_mark(night):
    night.env.inject_error("POST", "*/threads", status=503, times=None)
    await night.game("kingassassin", 6)
    table = await night.table()
    room = night.bot.delivery.deliveries[table.id].rooms[0]
    room.slot.thread_name = ""
    name = f"Great Hall · round 1 · {fingerprint((table.id, room.key))[:4]}"
    old = night.env.backend.create_thread(night.channel.id, name, night.bot.user.id, type=12)
    night.env.backend.faults.clear()
    await night.wait(5)
    assert len(threads(night)) == 2 and len(members(night, old)) == 3


async def test_an_earlier_games_thread_of_the_same_name_is_never_taken_for_a_room(night):
    name = "🏰 Great Hall, round 1"
    old = night.env.backend.create_thread(night.channel.id, name, night.bot.user.id, type=12)
    await night.wait(60)
    night.env.inject_error("POST", "*/threads", status=503, times=2)
    await night.game("kingassassin", 6)
    await night.wait(5)
    assert [thread.name for thread in threads(night)] == ["🌹 Rose Garden, round 1", name, name]
    assert not members(night, old)


async def test_a_deleted_thread_is_made_again(night, people):
    night.env.backend.delete_channel(threads(night)[0].id)
    await night.wait(5)
    await assert_threads_are_the_rooms(night)


async def test_rooms_that_are_not_ready_hold_the_game_up_for_45_seconds_only(night):
    night.env.inject_error("POST", "*/threads", status=503, times=None)
    people = await night.game("kingassassin", 6)
    await night.wait(44)
    assert (await night.match()).awaits_delivery
    await night.wait(1)
    room = (await night.table()).rooms[0]
    first, leader, hostage = room.seats
    await night.make(people[first], Point(leader))
    await night.wait(180)
    assert any("🔔" in message.content for message in people[first].dms)
    await night.make(people[leader], Send((hostage,)))
    await night.wait(31)
    assert hostage in (await night.table()).rooms[1].seats


async def test_thirty_people_can_play(night):
    people = [night.guest(f"{n:02}".ljust(32, "w")) for n in range(30)]
    await night.game("kingassassin", people)
    await assert_threads_are_the_rooms(night)
    assert "My hand" in labels(room_of(night, people[29]).board)


class TestTheLobby:
    def without(self, night, **denied):
        overwrite = discord.PermissionOverwrite(**dict.fromkeys(denied, False))
        return night.guild.create_text_channel("barred", overwrites={night.guild.me: overwrite})

    async def test_names_a_missing_permission(self, night):
        channel = self.without(night, create_private_threads=True)
        [host] = await night.lobby("kingassassin", 1, 5, channel=channel)
        answer = night.private_answer(await host.press(host.board, "Start"))
        assert "I need **Create Private Threads**" in answer

    async def test_names_the_wrong_kind_of_channel(self, night):
        [host] = await night.lobby(
            "kingassassin", 1, 5, channel=night.guild.create_voice_channel("v")
        )
        assert "ordinary text channel" in night.private_answer(
            await host.press(host.board, "Start")
        )

    async def test_needs_no_thread_permission_in_person(self, night):
        channel = self.without(night, create_private_threads=True, manage_threads=True)
        [host] = await night.game(
            "kingassassin", 1, 5, channel=channel, settings=["Rooms: in-person"]
        )
        assert "Stand in the" in words(host.panel) and not channel.threads
        await night.wait(120)
        assert "minute" in host.dms[-1].content

    async def test_warns_that_the_rooms_must_not_hear_each_other(self, night):
        [host] = await night.lobby("kingassassin", 1)
        assert "must not hear each other" in words(host.board)

    async def test_warns_of_a_player_who_can_see_both_rooms(self, night):
        host, _ = await night.lobby(
            "kingassassin", [night.guest(), night.guest("Mod", manage_threads=True)]
        )
        assert "**Mod** can see every private thread" in words(host.board)


async def test_with_voice_players_are_moved_or_given_a_link(night):
    voices = [night.guild.create_voice_channel(name) for name in "ab"]
    host, *_, absent = people = await night.lobby("kingassassin", 6, settings=["Rooms: voice"])
    assert "two voice channels" in words(host.board)
    menu = next(p for p in pressables(host.private) if p.is_checklist)
    await host.use(host.private, menu, [str(voice.id) for voice in voices])
    for guest in people[:-1]:
        await guest.member.join_voice(voices[0])
    await host.press(host.board, "Start")
    for room, voice in zip((await night.table()).rooms, voices, strict=True):
        for guest in (people[seat] for seat in room.seats):
            if guest is absent:
                link = f"<@{absent.id}>, your room talks in <#{voice.id}>"
                assert link in night.said(room_of(night, absent).channel)[-1]
            else:
                assert night.guild.voice_states()[guest.id].channel_id == voice.id


class TestMovingBack:
    @pytest.fixture
    async def people(self, night):
        self.call, self.elsewhere, *rooms = map(night.guild.create_voice_channel, "abcd")
        host, *_ = people = await night.lobby("kingassassin", 3, 3, settings=["Rooms: voice"])
        menu = next(p for p in pressables(host.private) if p.is_checklist)
        await host.use(host.private, menu, [str(room.id) for room in rooms])
        for guest in people:
            await guest.member.join_voice(self.call)
        await host.press(host.board, "Start")
        assert set(self.where(night, people)) <= {room.id for room in rooms}
        return people

    def where(self, night, people):
        return [night.guild.voice_states()[guest.id].channel_id for guest in people]

    async def test_at_the_end_but_not_from_another_call(self, night, people):
        await night.wait(7 * 60)
        await people[2].member.join_voice(self.elsewhere)
        await night.wait(40)
        assert (await night.table()).phase is Phase.RESULT
        assert self.where(night, people) == [self.call.id, self.call.id, self.elsewhere.id]

    async def test_after_a_stop_that_a_restart_interrupts(self, night, people):
        await night.offline.restart(after=5)
        night.env.inject_error("PATCH", "/guilds/*/members/*", status=503, times=None)
        await night.end(people[0])
        assert self.call.id not in self.where(night, people)
        night.env.backend.faults.clear()
        await night.offline.restart(after=5)
        assert self.where(night, people) == [self.call.id] * 3
