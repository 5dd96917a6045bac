import discord
import pytest

from bot.demo.reading import words
from bot.host.table import Phase
from engine.clocks import Pace
from engine.computer import Level
from tests.night import labels


async def test_the_opener_is_seated_and_hosts(night):
    host = night.guest("Opener")
    await host.slash("werewolf start")
    assert "**Players (1):** **Opener**" in words(host.board)
    assert "needs 4 more players" in words(host.board)
    assert labels(host.board) == [
        "Join",
        "Leave",
        "Start",
        "Add computer",
        "Settings",
        "How to play",
    ]
    assert len(host.sees()) == 1


@pytest.mark.parametrize("typed", ["Love Letter", " LOVELETTER ", '"love-letter"'])
async def test_a_game_is_found_however_it_is_typed(night, typed):
    await night.guest().slash("play", game=typed)
    assert (await night.table()).game_key == "loveletter"


async def test_an_unknown_game_is_refused_with_the_list(night):
    answer = night.private_answer(await night.guest().slash("play", game="chess"))
    assert "no game called “chess”" in answer and "werewolf" in answer
    assert await night.table() is None


async def test_joining_opens_the_dm_once_and_sends_nothing(night):
    requests = night.requests()
    _, friend = await night.lobby("loveletter", 2)
    await friend.press(friend.board, "Leave")
    await night.offline.restart()
    await friend.press(friend.board, "Join")
    assert sum(request.path == "/users/@me/channels" for request in requests()) == 2
    assert not friend.dms


async def test_joining_twice_gives_one_seat(night):
    _, friend = await night.lobby("loveletter", 2)
    assert "already" in night.private_answer(await friend.press(friend.board, "Join"))
    assert len((await night.table()).chairs) == 2


@pytest.mark.parametrize("label", ["Start", "Add computer", "Settings"])
async def test_only_the_host_or_a_manager_runs_the_lobby(night, label):
    _, friend = await night.lobby("loveletter", 2)
    before = await night.table()
    assert "Only the host" in night.private_answer(await friend.press(friend.board, label))
    assert await night.table() == before
    manager = night.guest(manage_guild=True)
    await manager.press(manager.board, "Start")
    assert (await night.table()).phase is Phase.PLAYING


async def test_settings_reach_the_game(night):
    chosen = ["Tokens to win: 1", "Pace: relaxed", "Computers: easy"]
    [host] = await night.lobby("loveletter", 1, 2, settings=chosen)
    assert "Pace: relaxed · Computers: easy · Tokens to win: 1" in words(host.board)
    await host.press(host.board, "Start")
    table = await night.table()
    assert (table.match.state.goal, table.match.setup.pace) == (1, Pace.RELAXED)
    assert (table.level, table.match.main_timer.length) == (Level.EASY, 180)


async def test_a_computer_gives_way_to_a_person(night):
    [host] = await night.lobby("loveletter", 1, 3)
    assert "full" in night.private_answer(await host.press(host.board, "Add computer"))
    await night.guest("Late").press(host.board, "Join")
    assert (await night.table()).names == ["P0", "Late", "Cogbot", "Widgetbot"]


async def test_rules_that_do_not_fit_are_explained_and_do_not_start(night):
    [host] = await night.lobby("werewolf", 1, 4, settings=["Werewolves: 3"])
    assert "would win at the deal" in words(host.board)
    assert "would win at the deal" in night.private_answer(await host.press(host.board, "Start"))
    assert (await night.table()).phase is Phase.LOBBY


async def test_the_host_need_not_sit(night):
    host, *_ = await night.lobby("loveletter", 3, settings=["Host without playing"])
    await host.press(host.board, "Start")
    table = await night.table()
    assert (table.names, table.host.id, table.phase) == (["P1", "P2"], host.id, Phase.PLAYING)
    assert not host.dms


async def test_the_role_of_host_passes_on_and_an_empty_lobby_closes(night):
    host, friend = await night.lobby("loveletter", 2)
    await host.press(host.board, "Leave")
    assert (await night.table()).host.id == friend.id
    await friend.slash("table leave")
    assert await night.table() is None
    assert "Everyone has left" in words(host.board) and not labels(host.board)


async def test_an_idle_lobby_closes_and_leaves_nothing_stored(night):
    [host] = await night.lobby("loveletter", 1)
    await night.wait(14 * 60)
    await host.press(host.board, "Add computer")
    await night.wait(14 * 60)
    assert await night.table()
    await night.wait(61)
    assert "idle for 15 minutes" in words(host.board)
    assert not await night.bot.database.rows("SELECT * FROM tables UNION SELECT * FROM deliveries")
    assert not night.bot.delivery.deliveries


async def test_one_table_a_channel(night):
    host, _ = await night.lobby("loveletter", 2)
    stranger = night.guest()
    assert "lobby for Love Letter" in night.private_answer(
        await stranger.slash("play", game="coup")
    )
    await host.slash("play", game="coup")
    await stranger.slash("coup start")
    assert ((await night.table()).game_key, (await night.table()).names) == (
        "coup",
        ["P0", "P1", "P2"],
    )
    await host.press(host.board, "Start")
    assert "being played here" in night.private_answer(await stranger.slash("play", game="uno"))
    assert sum(not m.is_ephemeral and not m.content for m in host.sees()) == 1


async def test_two_people_opening_at_once_share_a_lobby(night):
    data = {"id": "1", "name": "play", "type": 1}
    data["options"] = [{"name": "game", "type": 3, "value": "uno"}]
    guests = [night.guest(), night.guest()]
    await night.arrive(
        *(night.offline.interaction(g.id, night.channel.id, 2, data, None) for g in guests)
    )
    assert (await night.table()).names == ["P0", "P1"]
    assert len(guests[0].sees()) == 1


async def test_a_missing_permission_is_named_before_a_lobby_opens(night):
    muted = {night.guild.me: discord.PermissionOverwrite(send_messages=False)}
    channel = night.guild.create_text_channel("quiet", overwrites=muted)
    result = await night.guest(channel=channel).slash("play", game="werewolf")
    assert "I need **Send Messages**" in night.private_answer(result)
    assert await night.table(channel) is None


async def test_a_game_cannot_be_opened_in_a_dm(night):
    result = await night.guest().member.user.slash("werewolf start")
    assert "in a server" in night.private_answer(result)


async def test_names_are_shown_literally_and_told_apart(night):
    names = ["**x** @everyone <@1> [a](https://e.x)", "Sam", "sam"]
    host, *_ = await night.game("loveletter", [night.guest(name) for name in names])
    assert (await night.table()).names[1:] == ["Sam", "sam (2)"]
    assert "\\*\\*x\\*\\* @\u200beveryone \\<@\u200b1\\>" in words(host.board)
    messages = [
        r.json.get("data", r.json) for r in night.env.http_requests if isinstance(r.json, dict)
    ]
    assert all(m["allowed_mentions"]["parse"] == [] for m in messages if "components" in m)


class TestAfterTheResult:
    @pytest.fixture
    async def people(self, night):
        people = await night.game("loveletter", 2, 1, settings=["Tokens to win: 1"])
        await night.play(people)
        return people

    async def test_rematch_keeps_the_people_and_the_house_rules(self, night, people):
        await people[1].press(people[1].board, "Rematch")
        await people[0].press(people[0].board, "Start")
        table = await night.table()
        assert (table.names, table.match.state.goal) == (["P0", "P1", "Cogbot"], 1)
        assert [bool(labels(dm)) for dm in people[0].dms if dm.components] == [False, True]

    async def test_next_game_offers_the_games_that_fit(self, night, people):
        for _ in range(3):
            await night.guest().press(people[0].board, "Join")
        assert {"Werewolf", "Coup"} <= set(labels(people[0].board))
        assert "Love Letter" in labels(people[0].board), "its Court edition seats them"
        assert "Cards War" not in labels(people[0].board)
        await people[0].press(people[0].board, "Werewolf")
        assert (await night.table()).names == ["P0", "P1", "P2", "P3", "P4"]

    async def test_a_stranger_cannot_choose_for_them(self, night, people):
        result = await night.guest().press(people[0].board, "Rematch")
        assert "for the players" in night.private_answer(result)

    async def test_the_recap_outlives_the_table(self, night, people):
        await night.end(people[0])
        await people[1].press(people[1].board, "Recap")
        assert "the recap" in words(people[1].private)
