"""`/night`, from the first question to the lobby."""

import json
import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.demo.reading import pressables, words
from bot.host.plans import limits
from bot.host.table import Phase
from tests.bot.test_privacy import NAME, erase, traces
from tests.night import labels, submit
from tests.pseudo import pseudo_language, unmarked

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60
BERLIN = ZoneInfo("Europe/Berlin")


async def plan(guest, when="in 2 hours", **options):
    return await guest.slash("night plan", when=when, timezone="Berlin", **options)


async def planned(night, people=3, **options):
    """The first has planned a night, and the others have said yes."""
    planner, *others = guests = [night.guest() for _ in range(people)]
    await plan(planner, **options)
    for guest in others:
        await guest.press(invitation(night), "Yes")
    return guests


def invitations(night):
    messages = night.offline.messages(night.channel.id, None)
    return [message for message in messages if "Vote on games" in labels(message)]


def invitation(night):
    [only] = invitations(night)
    return only


def start(night):
    return int(re.search(r"<t:(\d+):F>", words(invitation(night)))[1])


def told(night, text):
    """Who was pinged, by each message that says this."""
    messages = night.offline.messages(night.channel.id, None)
    return [set(m.mention_user_ids) for m in messages if text in (m.content or "")]


def ids(*guests):
    return {guest.id for guest in guests}


def events(night):
    return list(night.env.backend.get_guild(night.guild.id).scheduled_events.values())


async def stored(night):
    """How many plans and answers."""
    sql = "SELECT (SELECT count(*) FROM plans), (SELECT count(*) FROM rsvps)"
    return tuple(await night.bot.database.row(sql))


async def vote(night, guest, *keys):
    await guest.press(invitation(night), "Vote on games")
    await guest.use(guest.private, pressables(guest.private)[0], keys)


async def change(night, guest, *presses):
    await guest.press(invitation(night), "Change")
    for label in presses:
        await guest.press(guest.private, label)


async def wait_until(night, time):
    await night.wait(time - night.offline.now)


def next_change_of_clocks(night, month):
    """The last Sunday of March or October, at least two weeks off."""
    day = datetime.fromtimestamp(night.offline.now, BERLIN).date() + timedelta(weeks=2)
    while not (day.month == month and day.day > 24 and day.weekday() == 6):
        day += timedelta(days=1)
    return datetime(day.year, day.month, day.day, tzinfo=BERLIN)


async def skip_to(night, time):
    await night.offline.restart(after=time.timestamp() - night.offline.now)


async def test_a_night_from_its_invitation_to_its_game(night):
    ann, ben, cat, dan, eve = (night.guest(name) for name in ("Ann", "Ben", "Cat", "Dan", "Eve"))
    await plan(ann)
    for guest, answer in ((ben, "Yes"), (cat, "Yes"), (dan, "Maybe"), (eve, "No")):
        await guest.press(invitation(night), answer)
    await vote(night, ann, "coup", "uno")
    await vote(night, dan, "coup")
    await vote(night, eve, "uno")
    shown = words(invitation(night))
    assert "**Yes (3)** · Ann, Ben, Cat" in shown and "**Maybe (1)** · Dan" in shown
    assert "**Coup** · 2 votes" in shown and "**Uno** · 1 vote" in shown

    begins = start(night)
    await wait_until(night, begins - 31 * MINUTE)
    assert not night.said()
    await wait_until(night, begins - 1)
    assert told(night, "Game night starts") == [ids(ann, ben, cat, dan)]
    assert await night.table() is None

    await night.wait(2)
    assert told(night, "Game night is starting, with **Coup**") == [ids(ann, ben, cat)]
    assert not invitations(night) and await stored(night) == (0, 0)
    for guest in (ben, ann, cat):
        await guest.press(guest.board, "Join")
    await ben.press(ben.board, "Start")
    assert (await night.table()).phase is Phase.PLAYING


async def test_a_game_that_cannot_seat_everyone_does_not_win(night):
    ann, *_ = await planned(night, 5)
    await vote(night, ann, "bridge")
    assert "the game would be" in words(invitation(night))
    await night.wait(2 * HOUR + 1)
    assert 5 in (await night.table()).game.seats


async def test_without_votes_the_night_is_not_given_to_a_game_of_luck(night):
    await planned(night, 2, when="in 5 minutes")
    await night.wait(6 * MINUTE)
    assert (await night.table()).game.rated


async def test_an_empty_lobby_starts_no_game_and_closes_by_itself(night):
    [ann] = await planned(night, 1, when="in 5 minutes")
    await night.wait(6 * MINUTE)
    for label in ("Add computer", "Add computer", "Start"):
        await ann.press(ann.board, label)
    assert (await night.table()).phase is Phase.LOBBY and "Host:" not in words(ann.board)
    await night.wait(20 * MINUTE)
    assert await night.table() is None


async def test_the_channel_reads_the_servers_language_and_each_person_their_own(night):
    ann, ben, manager = night.guest("Ann"), night.guest("Ben"), night.guest(manage_guild=True)
    night.offline.locales |= dict.fromkeys((night.guild.id, ben.id), pseudo_language())
    await plan(ann)
    assert "Planned in" in words(ann.private)
    public = ann.board
    await ben.use(public, pressables(public)[0])
    await night.wait(95 * MINUTE)
    [event], [reminder] = events(night), night.said()
    for text in (words(ben.private), words(ann.board), reminder, event.name, event.description):
        assert not unmarked(text, ["Ann", "Ben"])

    await manager.slash("settings")
    await manager.press(manager.private, "English")
    assert "Yes (2)" in words(invitation(night))
    await night.wait(30 * MINUTE)
    assert told(night, "Game night is starting") == [ids(ann, ben)]


class TestQuestions:
    async def test_the_time_zone_is_asked_for_once(self, night):
        ann = night.guest()
        await ann.slash("night plan", when="tomorrow 20:30")
        assert "Your time zone" in words(ann.private) and not invitations(night)
        await submit(ann, "Type a city", {"City or time zone": "Atlantis"})
        assert "I do not know **Atlantis**" in words(ann.private)
        await ann.use(ann.private, pressables(ann.private)[0], ["Asia/Tokyo"])
        assert f"{datetime.fromtimestamp(start(night), ZoneInfo('Asia/Tokyo')):%H:%M}" == "20:30"
        await night.offline.restart()
        await ann.slash("night plan", when="tomorrow 21:30")
        assert len(invitations(night)) == 2

    async def test_a_country_with_several_zones_is_asked_about(self, night):
        ann = night.guest()
        await ann.slash("night timezone", city="Brasil")
        assert "Which do you mean" in words(ann.private)
        await ann.use(ann.private, pressables(ann.private)[0], ["America/Manaus"])
        await ann.slash("night timezone")
        assert "**Manaus**" in words(ann.private)
        offered = await ann.member.autocomplete(night.channel, "night timezone", "city", "lisb")
        assert [choice["value"] for choice in offered] == ["Europe/Lisbon"]

    async def test_an_ambiguous_time_plans_nothing_until_it_is_settled(self, night):
        ann = night.guest()
        await plan(ann, "8")
        assert await stored(night) == (0, 0)
        [evening] = [label for label in labels(ann.private) if label.endswith("20:00")]
        assert any(label.endswith("08:00") for label in labels(ann.private))
        await ann.press(ann.private, evening)
        assert datetime.fromtimestamp(start(night), BERLIN).hour == 20

    @pytest.mark.parametrize(
        ("month", "hours"), [(3, ["01:30 CET", "03:30 CEST"]), (10, ["02:30 CEST", "02:30 CET"])]
    )
    async def test_an_hour_that_the_clocks_skip_or_repeat(self, night, month, hours):
        await skip_to(night, next_change_of_clocks(night, month) - timedelta(days=2))
        ann = night.guest()
        await plan(ann, "sunday 2:30am")
        assert "The clocks change" in words(ann.private)
        assert [label.split(" · ")[1] for label in labels(ann.private)[:2]] == hours
        await ann.press(ann.private, labels(ann.private)[1])
        assert f"{datetime.fromtimestamp(start(night), BERLIN):%H:%M %Z}" == hours[1]

    async def test_a_time_that_will_not_do_is_explained_and_can_be_typed_again(self, night):
        ann = night.guest()
        for typed, why in {
            "@everyone **soon**": "I cannot read",
            "🎉": "I cannot read",
            "yesterday 8pm": "in the past",
            "in 200 days at 8pm": "180 days ahead",
            "friday " * 500: "at most 48 characters",
        }.items():
            assert why in night.private_answer(await plan(ann, typed))
        await submit(ann, "Type a time", {"When?": "in 2 hours"})
        assert start(night) == pytest.approx(night.offline.now + 2 * HOUR, abs=5)

    async def test_the_longest_time_waits_for_a_managers_zone(self, night):
        await planned(night, 1)
        manager = night.guest(manage_guild=True)
        await change(night, manager)
        await submit(manager, "Change the time", {"When?": "é" * limits.LONGEST_TYPED_TIME})
        assert all(len(control.custom_id) <= 100 for control in pressables(manager.private))
        await submit(manager, "Type a city", {"City or time zone": "Paris"})
        assert "I cannot read" in words(manager.private)


class TestChanges:
    async def test_moving_keeps_the_answers_and_moves_the_reminder_and_the_event(self, night):
        people = ann, _, _ = await planned(night)
        await change(night, ann)
        await submit(ann, "Change the time", {"When?": "in 5 hours"})
        assert told(night, "has moved") == [ids(*people)]
        [event] = events(night)
        assert datetime.fromisoformat(event.scheduled_start_time).timestamp() == start(night)
        await night.wait(4 * HOUR)
        assert not told(night, "Game night starts")
        await night.wait(HOUR + 1)
        assert told(night, "Game night starts") == told(night, "is starting") == [ids(*people)]

    async def test_a_night_becomes_weekly_at_the_time_that_it_has(self, night):
        ann, _ = await planned(night, 2, when="sunday 8pm")
        await change(night, ann)
        await submit(ann, "Change the time", {"When?": "every sunday 8pm"})
        assert "Every week" in words(invitation(night)) and not told(night, "has moved")

    async def test_only_the_planner_or_a_manager_cancels(self, night):
        people = _, ben, _ = await planned(night)
        refused = await ben.press(invitation(night), "Change")
        assert "Only its planner" in night.private_answer(refused)
        late = night.held_press(ben, invitation(night), "Maybe")
        manager = night.guest(manage_guild=True)
        await manager.slash("night list")
        assert "3 people are coming" in words(manager.private)
        for label in (labels(manager.private)[0], "Cancel…", "Cancel the night"):
            await manager.press(manager.private, label)
        assert told(night, "is cancelled") == [ids(*people)]
        assert "no longer planned" in night.private_answer(*await night.arrive(late))
        await night.wait(3 * HOUR)
        assert not (invitations(night) or events(night) or await night.table())
        assert await stored(night) == (0, 0)

    async def test_limits(self, night):
        ann, ben, *managers = (night.guest(manage_guild=number > 1) for number in range(4))
        for hours in (1, 2, 3):
            await plan(ann, f"in {hours} hours")
        assert "One person can have 3" in night.private_answer(await plan(ann))
        taken = re.search(r"<t:\d+:F>", words(ann.board))[0]
        assert "already planned" in night.private_answer(await plan(ben, taken))
        for hours in range(4, 11):
            result = await plan(managers[0], f"in {hours} hours")
        assert "too fast" in night.private_answer(result)
        await plan(managers[1], "in 11 hours")
        assert "A server can have 10" in night.private_answer(await plan(ben))


class TestEveryWeek:
    @pytest.mark.parametrize("month", [3, 10])
    async def test_it_keeps_its_hour_when_the_clocks_change(self, night, month):
        await skip_to(night, next_change_of_clocks(night, month) - timedelta(days=3))
        await planned(night, 2, when="every friday 8pm")
        first = start(night)
        await wait_until(night, first + 1)
        assert await night.table() and not invitations(night)
        await night.offline.restart(after=13 * HOUR)
        assert abs(start(night) - first - 7 * DAY) == HOUR
        assert f"{datetime.fromtimestamp(start(night), BERLIN):%a %H:%M}" == "Fri 20:00"
        assert "Who is coming?" in words(invitation(night))

    async def test_a_week_is_skipped_and_then_every_week_is_cancelled(self, night):
        people = ann, _ = await planned(night, 2, weekly=True)
        first = start(night)
        await change(night, ann, "Skip this week")
        assert told(night, "There is no game night") == [ids(*people)]
        assert start(night) == pytest.approx(first + 7 * DAY, abs=HOUR) and len(events(night)) == 1
        await change(night, ann, "Cancel…", "Cancel every week")
        assert await stored(night) == (0, 0) and not events(night)

    async def test_it_stops_when_nobody_comes(self, night):
        [ann] = await planned(night, 1, weekly=True)
        await ann.press(invitation(night), "No")
        for _ in range(limits.MOST_EMPTY_WEEKS):
            await night.offline.restart(after=start(night) - night.offline.now)
            await night.wait(MINUTE)
        assert told(night, "no longer repeats") == [set()]
        assert await stored(night) == (0, 0) and not await night.table()


class TestRestarts:
    async def test_nothing_is_repeated_and_a_missed_reminder_comes_late(self, night):
        people = await planned(night)
        await night.offline.restart(after=100 * MINUTE)
        await night.wait(MINUTE)
        await night.offline.restart()
        await people[1].press(invitation(night), "No")
        await night.wait(20 * MINUTE)
        await night.offline.restart()
        assert told(night, "Game night starts") == [ids(*people)]
        assert told(night, "is starting") == [ids(people[0], people[2])]
        assert len(events(night)) == 1

    async def test_a_missed_start_opens_the_lobby_late(self, night):
        people = await planned(night)
        await night.offline.restart(after=2 * HOUR + 50 * MINUTE)
        await night.wait(MINUTE)
        assert told(night, "is starting") == [ids(*people)] and not told(night, "night starts")
        assert (await night.table()).phase is Phase.LOBBY

    async def test_a_long_outage_pings_nobody_and_the_next_week_goes_on(self, night):
        await planned(night, weekly=True)
        first = start(night)
        await night.offline.restart(after=15 * DAY)
        await night.wait(MINUTE)
        assert told(night, "I was offline") == [set()] and not await night.table()
        assert start(night) == pytest.approx(first + 21 * DAY, abs=HOUR)


class TestObstacles:
    async def test_a_busy_channel_keeps_its_game(self, night):
        people = await planned(night, when="in 5 minutes")
        await night.game("coup", 2, settings=["Pace: days"])
        await night.wait(6 * MINUTE)
        assert told(night, "already a table here") == [ids(*people)]
        assert (await night.table()).phase is Phase.PLAYING

    async def test_a_deleted_invitation_comes_back_with_its_answers(self, night):
        await planned(night)
        deleted = invitation(night)
        night.env.backend.delete_message(night.channel.id, deleted.id)
        await night.wait(1)
        assert invitation(night).id != deleted.id and "Yes (3)" in words(invitation(night))

    @pytest.mark.parametrize("while_down", [False, True])
    async def test_a_deleted_channel_ends_it(self, night, while_down):
        await planned(night, weekly=True)
        if while_down:
            await night.bot.close()
        night.env.backend.delete_channel(night.channel.id)
        if while_down:
            await night.offline.restart()
        await night.wait(100 * MINUTE if while_down else 1)
        assert await stored(night) == (0, 0) and not events(night)

    async def test_it_goes_on_without_a_planner_who_has_left(self, night):
        ann, ben, cat = await planned(night)
        night.guild.remove_member(ann.member)
        await night.wait(2 * HOUR + 1)
        assert told(night, "Game night starts") == told(night, "is starting") == [ids(ben, cat)]
        await cat.press(cat.board, "Join")
        assert (await night.table()).host.id == cat.id

    async def test_removal_from_the_server_deletes_its_plans(self, night):
        await planned(night, weekly=True)
        night.offline.dispatch("guild_remove", night.bot.get_guild(night.guild.id))
        await night.wait(3 * HOUR)
        assert await stored(night) == (0, 0) and not night.said()

    async def test_so_does_removal_while_the_bot_is_down(self, night):
        await planned(night, weekly=True)
        await night.bot.close()
        del night.env.backend.guilds[night.guild.id]
        await night.offline.restart()
        assert await stored(night) == (0, 0)

    async def test_a_reminder_that_discord_fails_to_take_is_sent_again(self, night):
        people = await planned(night)
        night.env.inject_error("POST", f"/channels/{night.channel.id}/messages", status=503)
        await night.wait(95 * MINUTE)
        assert told(night, "Game night starts") == [ids(*people)]


class TestEvents:
    async def test_a_refused_event_changes_nothing_else(self, night):
        night.env.inject_error("POST", "/guilds/*/scheduled-events", status=403, code=50013)
        people = await planned(night)
        await night.wait(2 * HOUR + 1)
        assert not events(night) and told(night, "is starting") == [ids(*people)]

    async def test_none_is_asked_for_without_the_permission(self, night):
        backend, requests = night.env.backend, night.requests()
        without = discord.Permissions.all()
        without.update(administrator=False, create_events=False)
        for role in night.bot.get_guild(night.guild.id).me.roles:
            allowed = role.permissions.value & without.value
            backend.edit_role(night.guild.id, role.id, {"permissions": allowed})
        await planned(night)
        assert not [request for request in requests() if "scheduled-events" in request.path]

    async def test_a_private_channels_night_is_kept_from_the_rest_of_the_server(self, night):
        ann, outsider = night.guest(), night.guest(channel=night.guild.create_text_channel("hall"))
        view = discord.Permissions(view_channel=True).value
        for target, kind, allowed, denied in (
            (night.guild.id, 0, 0, view),
            (ann.id, 1, view, 0),
            (night.bot.user.id, 1, view, 0),
        ):
            night.env.backend.set_overwrite(
                night.channel.id, Overwrite(target, kind, allowed, denied)
            )
        await plan(ann)
        await outsider.slash("night list")
        assert invitations(night) and not events(night)
        assert "Nothing is planned" in words(outsider.private)


class TestPrivacy:
    async def test_plans_answers_votes_and_the_zone_are_exported_and_erased(self, night):
        zeb, ann = night.guest(NAME), night.guest("Ann")
        await plan(zeb, weekly=True)
        await vote(night, zeb, "coup")
        await ann.press(invitation(night), "Yes")
        await zeb.slash("privacy")
        assert "Your time zone" in words(zeb.private) and "1 night" in words(zeb.private)
        await zeb.press(zeb.private, "Export")
        [file] = zeb.private.attachments
        data = json.loads(night.env.backend.cdn.get(file["url"]))
        assert data["time_zones"] == [{"zone": "Europe/Berlin"}] and data["plans"][0]["weekly"]
        assert [(r["answer"], r["votes"]) for r in data["rsvps"]] == [("yes", '["coup"]')]

        await erase(zeb)
        assert not traces(night, zeb)
        assert NAME not in words(invitation(night)) and "No votes" in words(invitation(night))
        await night.wait(2 * HOUR + 1)
        assert told(night, "is starting") == [ids(ann)] and not traces(night, zeb)

    async def test_a_lobby_that_nobody_has_joined_yet_outlasts_its_planner(self, night):
        zeb, ann = night.guest(NAME), night.guest("Ann")
        await plan(zeb, "in 5 minutes")
        await ann.press(invitation(night), "Yes")
        await night.wait(6 * MINUTE)
        await erase(zeb)
        assert not traces(night, zeb)
        await ann.press(ann.board, "Join")
        assert (await night.table()).host.id == ann.id

    async def test_a_night_that_nobody_else_wants_goes_with_its_planner(self, night):
        zeb = night.guest(NAME)
        await plan(zeb)
        await erase(zeb)
        assert await stored(night) == (0, 0) and not (invitations(night) or events(night))
