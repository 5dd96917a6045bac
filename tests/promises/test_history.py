"""A server with a past looks the same to its people after an upgrade, and its tables play on."""

import shutil
from dataclasses import replace

import pytest
from simcord.backend.models import Message

from bot.demo.reading import parts, words
from bot.host.table import Phase
from bot.standings.achievements import achievements_of
from bot.store import achievements, servers
from engine.clocks import Pace
from tests.promises.friends import friends
from tests.promises.releases import RELEASES, recorded


def attachments(screen):
    for part in parts(screen["components"]):
        for media in (item["media"] for item in part.get("items", ())):
            filename = media["url"].rpartition("/")[2]
            yield media | {"id": media["attachment_id"], "filename": filename, "size": 1}


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
async def night(request, tmp_path, logged_errors):
    """The bot starts on the release's database, among the messages that the release left."""
    history = recorded(request.param, "history")
    async with friends(tmp_path / "empty.db") as night:
        night.history, night.left = history, {}
        for name, screen in history["screens"].items():
            message = night.left[name] = Message(
                author_id=night.bot.user.id,
                timestamp=night.env.now().isoformat(),
                attachments=list(attachments(screen)),
                **screen,
            )
            night.env.backend.messages.setdefault(message.channel_id, {})[message.id] = message
        database = shutil.copy(request.param / "history.db", tmp_path / "history.db")
        night.offline.settings = replace(night.offline.settings, database=database)
        await night.offline.restart(after=history["now"] - night.offline.now + 60)
        await night.wait(10)
        yield night


since_plans = pytest.mark.parametrize(
    "night",
    [release for release in RELEASES if not release.name.startswith("1.0.")],
    ids=lambda folder: folder.name,
    indirect=True,
)
SOLO_GAMES_UNRANKED = {
    "🥈 **Ann** · won 3 of 17": "🥈 **Ann** · won 3 of 15",
    "`1` **Ann** · won 0 of 2": "No games between people have been finished here yet.",
}
"""Release 1.0.0 ranked the two games of Four Letters that Ann played alone."""


async def test_standings_say_all_that_they_said(night):
    people = {guest.name: guest for guest in night.at("spare", 9)}
    for asked in night.history["standings"]:
        guest = people[asked["by"]]
        await guest.slash(asked["command"], **asked["options"])
        shown = words(guest.private if asked["command"] == "stats" else guest.board).splitlines()
        said = [SOLO_GAMES_UNRANKED.get(line, line) for line in asked["text"].splitlines()]
        assert [line for line in said if line not in shown] == [], shown
        await night.wait(0.25)


async def test_settings_are_kept(night):
    settings = await servers.settings(night.bot.database, night.guild.id)
    assert (settings.pace, settings.removes_dead_talk) == (Pace.RELAXED, True)
    assert set(settings.channels) == {channel.id for channel in night.channels.values()}
    [ann] = night.at("spare")
    assert await servers.is_subscribed(night.bot.database, night.guild.id, ann.id)
    await ann.slash("play", game="uno")
    assert await night.table(ann.channel) is None
    await night.game("coup", night.at("spare", 3))
    setup = (await night.table(ann.channel)).match.setup
    assert (setup.pace, setup.options.rules) == (Pace.RELAXED, "published")


async def test_the_notice_that_was_owed_is_sent_and_no_other(night):
    notice, *later = night.said(night.channels["unsent"])
    assert f"<@{night.people['Bob'].id}> has left" in notice
    assert notice not in later
    for name in ("result", "lobby", "running", "deserted", "whispers"):
        assert night.said(night.channels[name]) == []


async def test_a_game_is_played_on_from_its_old_panel(night):
    players = night.at("running", 2)
    before = (await night.table(players[0].channel)).match.progress.steps
    panel = night.left["mover's panel"]
    await players[0].press(panel, "Income +1")
    assert (await night.table(players[0].channel)).match.progress.steps > before

    async def make(guest, move):
        """They sit at other tables too, each with a panel in the same DM."""
        table = await night.table(guest.channel)
        screens = (dm for dm in guest.dms if not dm.content)
        panels = [dm for dm in screens if f":{table.id:x}:" in str(dm.components)]
        await guest.make(move, table, lambda: panels[-1])

    assert (await night.play(players, make)).phase is Phase.RESULT


async def test_the_other_tables_go_on_from_their_old_boards(night):
    [*_, cat] = night.at("lobby", 3)
    await cat.press(night.left["lobby"], "Join")
    lobby = await night.table(cat.channel)
    assert lobby.seat_of(cat.id) == 2
    assert "Duke" in words(cat.board)

    [ann] = night.at("result")
    await ann.press(night.left["result"], "Recap")
    assert "Bob" in words(ann.private)

    [ann] = night.at("deserted")
    await ann.press(night.left["deserted"], "Join")
    assert (await night.table(ann.channel)).is_live

    [ann] = night.at("whispers")
    await ann.press(night.left["whispers"], "My hand")
    assert "Werewolf" in words(ann.private)
    assert len((await night.table(ann.channel)).whispers) == 2


async def test_a_wolf_whispers_from_the_old_panel(night):
    people = night.at("whispers", 9)
    table = await night.table(people[0].channel)
    wolves = [guest for guest in people if table.seat_of(guest.id) in table.whispers[0].seats]
    panel = night.left["wolf's panel"]
    [wolf] = [guest for guest in wolves if any(dm.id == panel.id for dm in guest.dms)]
    form = await wolf.press(panel, "Whisper")
    await wolf.fill_in(panel, form, ["still here"])
    assert (await night.table(wolf.channel)).whispers[-1].line.endswith("still here")


@since_plans
async def test_a_planned_night_goes_on_from_its_old_invitation(night):
    ann, bob, cat = night.at("spare", 3)
    await cat.press(night.left["invitation"], "Yes")
    await night.wait(2 * 60 * 60)
    assert (await night.table(ann.channel)).game_key == "farkle"
    [call] = [said for said in night.said(ann.channel) if "Game night is starting" in said]
    assert all(f"<@{guest.id}>" in call for guest in (ann, bob, cat))
    await ann.slash("night list")
    assert "Every week" in words(ann.private)
    await ann.slash("night timezone")
    assert "**Berlin**" in words(ann.private)


@since_plans
async def test_achievements_and_a_chosen_language_are_kept(night):
    people = [guest.id for guest in night.guests]
    earned = await achievements.earned(night.bot.database, night.guild.id, people)
    assert [*map(list, sorted(earned))] == night.history["achievements"] != []
    assert all(key in {each.key for each in achievements_of(game)} for _, game, key in earned)
    _, bob = night.at("spare", 2)
    night.offline.locales = {bob.id: "fr"}
    await bob.slash("night list")
    assert "Planned nights" in words(bob.private)
