import pytest

from bot.demo.reading import words
from bot.host.table import Phase
from engine.clocks import DAY
from engine.games import catalogue
from engine.games.werewolf.pieces import Choose, Done, Vote
from tests.bot.village import DONE, on_turn, sleep_through
from tests.night import but_alerts, labels


async def test_in_the_lobby(night):
    [host] = await night.lobby("loveletter", 1)
    board = host.board
    await night.offline.restart(after=20 * 60)
    await night.guest().press(board, "Join")
    await host.press(board, "Start")
    assert (await night.table()).phase is Phase.PLAYING


async def test_at_night(night):
    first, *others = people = await night.game("werewolf", 5)
    await night.make(first, Choose(None))
    await night.make(first, Done())
    state, panels = (await night.match()).state, [guest.panel for guest in others]
    await night.offline.restart(after=600)
    assert (await night.match()).state == state
    for guest, panel in zip(others, panels, strict=True):
        await guest.press(panel, DONE)
    await night.wait_out_the_clock()
    assert "Day 1" in night.said()[-1]
    assert all(len(but_alerts(guest.dms)) == 1 for guest in people)


async def test_during_a_vote(night):
    people = await night.game("werewolf", 5)
    await sleep_through(night, people)
    for voter in people[:2]:
        await night.make(voter, Vote(4))
    board = people[2].board
    await night.offline.restart(after=3600)
    await people[2].press(board, "P4")
    await night.wait(11)
    assert (await night.match()).state.living == [0, 1, 2, 3]


@pytest.mark.parametrize("key", [key for key, game in catalogue().items() if game.computers])
async def test_mid_game_in_every_game(night, key):
    game = catalogue()[key]
    people = await night.game(key, 1, max(game.seats[0], 3) - 1)
    before = await night.play(people, until=lambda table: table.match.progress.steps >= 1)
    await night.offline.restart(after=300)
    after = await night.table()
    assert game.steady or after.match.state == before.match.state
    later = await night.play(
        people, until=lambda t: t.match.progress.moment > after.match.progress.moment
    )
    assert later.match.progress.steps > after.match.progress.steps and later.paused_at is None


async def test_clocks_stand_still_while_the_bot_is_down(night):
    people = await night.game("loveletter", 2)
    slow, _ = await on_turn(night, people)
    await night.wait(30)
    await night.offline.restart(after=3600)
    assert f"<t:{int(night.offline.now) + 30}:R>" in words(slow.board)
    await night.wait(29)
    assert "ran out of time" not in words(slow.board)
    await night.wait(2.1)
    assert "ran out of time" in words(slow.board)


async def test_a_clock_about_to_run_out_resumes_with_a_margin(night):
    await night.game("loveletter", 2)
    await night.wait(58)
    await night.offline.restart(after=10)
    assert (await night.match()).main_timer.deadline == night.offline.now + 15


async def test_a_slow_game_makes_up_for_every_outage_it_slept_through(night):
    host, _ = await night.game("loveletter", 2, settings=["Pace: days"])
    for _ in range(2):
        await night.offline.restart(after=3 * 3600)
    await night.wait(DAY - 60)
    assert "ran out of time" not in words(host.board)
    await night.wait(3600)
    assert "ran out of time" in words(host.board)


async def test_clocks_stand_still_while_the_gateway_is_down(night):
    [host] = await night.game("loveletter", 1, 1)
    before = await night.match()
    night.offline.dispatch("shard_disconnect", 0)
    await night.wait(300)
    assert (await night.match()).state == before.state
    night.offline.dispatch("shard_resumed", 0)
    await night.env.settle()
    assert f"<t:{int(night.offline.now) + 60}:R>" in words(host.board)


async def test_clocks_stand_still_while_the_machine_sleeps(night):
    host, _ = await night.game("loveletter", 2)
    night.env.backend.advance_clock(600)
    await night.wait(1)
    assert "ran out of time" not in words(host.board)
    assert (await night.match()).main_timer.deadline == pytest.approx(night.offline.now + 59, abs=1)


async def test_nothing_is_sent_or_synced_for_what_is_current(night):
    people = await night.game("werewolf", 5)
    await sleep_through(night, people)
    await night.lobby("uno", 2, channel=night.guild.create_text_channel("other"))
    requests = night.requests()
    await night.offline.restart()
    assert [request.method for request in requests() if request.method != "GET"] == []


async def test_commands_are_synced_again_when_they_have_changed(night):
    await night.bot.database.commit(("UPDATE notes SET value = 'old' WHERE name = 'commands'", ()))
    requests = night.requests()
    await night.offline.restart()
    assert sum(request.method == "PUT" for request in requests()) == 1


async def test_what_was_saved_but_never_told_is_told_once(night):
    people = await night.game("werewolf", 5)
    night.env.inject_error("POST", f"/channels/{night.channel.id}/messages", status=503, times=None)
    await sleep_through(night, people)
    assert not any("Day 1" in line for line in night.said())
    night.env.backend.faults.clear()
    for _ in range(2):
        await night.offline.restart(after=5)
    assert sum("Day 1" in line for line in night.said()) == 1
    assert "Day 1" in words(people[0].board)


async def test_removal_from_the_server_pauses_a_game_and_closes_no_dm_for_good(night):
    host, _ = people = await night.game("werewolf", 2, 3)
    guild = night.bot.get_guild(night.guild.id)
    path = f"/channels/{host.member.user.dm_channel.id}/messages/*"
    night.env.inject_error("PATCH", path, status=403, code=50278)
    night.offline.dispatch("guild_remove", guild)
    await night.wait(600)
    night.offline.dispatch("guild_join", guild)
    await night.env.settle()
    assert all("removed from this server" in words(guest.panel) for guest in people)
    await host.slash("table resume")
    assert "Night 1" in words(host.board) and DONE in labels(host.panel)
