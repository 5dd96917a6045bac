"""Nobody can stall a table."""

from bot.demo.reading import pressables, words
from bot.host.table import Phase
from engine.clocks import DAY
from engine.games.werewolf.pieces import Choose, Death, Done, Role
from tests.bot.village import DONE, holding, on_turn, sleep_through, steps
from tests.night import alerts, but_alerts, labels, shows_a_hand


async def test_play_goes_on_when_a_player_leaves_on_their_turn(night):
    people = await night.game("loveletter", 3)
    leaver, *_ = await on_turn(night, people)
    await leaver.slash("table leave")
    assert night.said()[0] == f"<@{leaver.id}> has left. A computer plays on."
    assert not shows_a_hand(leaver.panel) and not leaver.panel.attachments
    await night.wait(0.5)
    before = (await night.match()).progress.moment
    await night.wait(3.5)
    assert (await night.match()).progress.moment == before + 1


async def test_a_seat_can_be_taken_back(night):
    _, friend = await night.game("loveletter", 2)
    await friend.slash("table leave")
    await friend.press(friend.panel, "Take my seat back")
    assert shows_a_hand(friend.panel) and len(but_alerts(friend.dms)) == 1
    assert len((await night.table()).sitters) == 2


async def test_a_slow_player_gets_one_alert_and_then_the_default_move(night):
    people = await night.game("loveletter", 3)
    slow, *_ = await on_turn(night, people)
    [alert] = alerts(slow.dms)
    await night.wait(60)
    assert alerts(slow.dms) == [alert] and night.said() == []
    await night.wait(1)
    assert "ran out of time" in words(slow.board)


async def test_at_the_days_pace_the_ping_comes_at_once(night):
    people = await night.game("loveletter", 2, settings=["Pace: days"])
    slow, _ = await on_turn(night, people)
    assert alerts(slow.dms)
    assert (await night.match()).main_timer.length == DAY


async def test_a_ping_for_a_secret_prompt_is_private(night):
    quick, *slow = await night.game("werewolf", 5)
    await night.make(quick, Done())
    await night.wait(31)
    assert not alerts(quick.sees())
    assert all("waiting for you" in guest.dms[-1].content for guest in slow)
    assert len(quick.dms) == 1


async def test_missing_a_night_and_a_day_hands_the_seat_over(night):
    idle, *others = people = await night.game("werewolf", 5)
    for guest in others:
        await night.make(guest, Done())
    await night.wait(91)
    assert len((await night.table()).sitters) == len(people)
    await night.wait(301)
    assert f"<@{idle.id}> seems to be away. A computer plays on." in night.said()
    table = await night.table()
    assert (list(table.sitters), table.host.id) == ([1, 2, 3, 4], others[0].id)


async def test_a_table_where_nobody_ever_moves_pauses_and_then_closes(night):
    host, _ = await night.game("loveletter", 2)
    await night.wait(10 * 60)
    table = await night.table()
    assert table.paused_at and not table.sitters
    assert "Nobody is left" in words(host.board)
    await night.wait(DAY)
    assert await night.table() is None
    assert not labels(host.board) and not any(labels(message) for message in host.dms)
    assert not await night.bot.database.rows("SELECT * FROM matches")


async def test_coming_back_to_a_deserted_table_resumes_it(night):
    host, friend = await night.game("loveletter", 2)
    await host.slash("table leave")
    await friend.slash("table leave")
    await night.wait(3600)
    await host.press(host.board, "Join")
    table = await night.table()
    assert table.is_live and table.host.id == host.id
    assert table.match.main_timer.deadline == night.offline.now + 60


async def test_the_night_goes_on_when_the_seer_acts_and_is_kicked(night):
    people = await night.game("werewolf", 6)
    [seer] = await holding(night, people, Role.SEER)
    await night.make(seer, Choose((people.index(seer) + 1) % 6))
    await night.make(seer, Done())
    await night.kick(night.guest(manage_guild=True), seer.name.lower())
    assert (await night.match()).state.night and not seer.dms
    for guest in people:
        if guest is not seer:
            await night.make(guest, Done())
    assert "Day 1" in night.said()[-1]
    assert not seer.dms
    await seer.press(seer.board, "Join")
    result = await seer.press(seer.private, "Deal me in next game")
    assert "You were removed" in night.private_answer(result)


async def test_the_last_wolf_leaving_looks_like_anyone_leaving(night):
    _, *people = await night.game("werewolf", 6, settings=["Host without playing"])
    [wolf] = await holding(night, people, Role.WEREWOLF)
    villager = (await holding(night, people, Role.VILLAGER))[0]
    seen = []
    for leaver in wolf, villager:
        await leaver.slash("table leave")
        public = night.said()[-1].replace(str(leaver.id), "?")
        board = words(leaver.board).replace(f"🤖 **{leaver.name}**", f"**{leaver.name}**")
        seen.append((public, board.replace(f"Away: {leaver.name}", "Away: ?")))
        await leaver.press(leaver.board, "Join")
    assert seen[0] == seen[1]
    await wolf.slash("table leave")
    table = await night.play([guest for guest in people if guest is not wolf])
    assert table.phase is Phase.RESULT


class TestLateArrivals:
    async def test_the_host_lets_one_take_over_a_computer(self, night):
        [host] = await night.game("werewolf", 1, 4)
        late = night.guest("Late")
        await late.press(late.board, "Join")
        await late.press(late.private, "Widgetbot")
        assert not late.dms
        assert "Only the host" in night.private_answer(await late.press(late.board, "Let them in"))
        await host.press(host.board, "Let them in")
        assert (await night.table()).names[2] == "Late"
        assert DONE in labels(late.panel)

    async def test_one_turned_down_is_dealt_in_next_game(self, night):
        [host] = await night.game("loveletter", 1, 1, settings=["Tokens to win: 1"])
        late = night.guest("Late")
        await late.press(late.board, "Join")
        await late.press(late.private, "Cogbot")
        await host.press(host.board, "Next game")
        await night.play([host])
        await host.press(host.board, "Rematch")
        assert (await night.table()).names == ["P0", "Late", "Cogbot"]

    async def test_whoever_has_seen_one_seat_never_gets_another(self, night):
        host, leaver = await night.game("werewolf", 2, 3)
        await leaver.slash("table leave")
        late = night.guest("Late")
        await late.press(late.board, "Join")
        offer = late.private
        assert leaver.name not in labels(offer)
        another = night.forged_press(
            leaver,
            host.board,
            *next((p.custom_id, [p.value]) for p in pressables(offer) if p.label == "Cogbot"),
        )
        assert "already have a seat" in night.private_answer(*await night.arrive(another))
        await leaver.slash("privacy")
        await leaver.press(leaver.private, "Erase…")
        await leaver.press(leaver.private, "Erase everything")
        await leaver.press(leaver.board, "Join")
        assert labels(leaver.private) == ["Deal me in next game"]

    async def test_a_dead_seat_is_not_offered(self, night):
        await night.game("werewolf", 1, 6)
        await night.arrange(living=[0, 2, 3, 4, 5, 6], deaths=[Death(1, 1, by_night=True)])
        late = night.guest("Late")
        await late.press(late.board, "Join")
        assert "Widgetbot" in labels(late.private) and "Cogbot" not in labels(late.private)

    async def test_one_who_was_never_answered_can_open_the_next_lobby(self, night):
        [host] = await night.game("coup", 1, 1)
        late = night.guest("Late")
        await late.press(late.board, "Join")
        await late.press(late.private, "Cogbot")
        await night.play([host])
        await late.slash("play", game="uno")
        assert (await night.table()).names[:2] == ["P0", "Late"]


async def test_a_missed_night_is_not_announced_with_the_dawn(night):
    people = await night.game("werewolf", 7)
    await sleep_through(night, people)
    for _ in "day", "night":
        await night.wait_out_the_clock()
    assert not any("away" in line for line in night.said())


async def test_a_deserted_game_gives_up_its_channel_after_a_while(night):
    [host] = await night.game("loveletter", 1, 1)
    await host.slash("table leave")
    newcomer = night.guest()
    assert "being played" in night.private_answer(await newcomer.slash("play", game="uno"))
    await night.wait(16 * 60)
    await newcomer.slash("play", game="uno")
    assert (await night.table()).game_key == "uno"


async def test_whoever_returns_to_a_paused_and_empty_table_can_resume_it(night):
    host, friend = await night.game("loveletter", 2)
    await host.slash("table pause")
    await host.slash("table leave")
    await friend.slash("table leave")
    await host.press(host.board, "Join")
    await host.slash("table resume")
    assert (await night.table()).is_live


async def test_a_host_who_does_not_sit_stays_host_at_a_rematch(night):
    host, *players = await night.game("coup", 3, settings=["Host without playing"])
    await night.play(players)
    await players[0].press(players[0].board, "Rematch")
    assert (await night.table()).host.id == host.id


class TestTheHostsCommands:
    async def test_a_pause_stops_clocks_computers_and_moves(self, night):
        [host] = await night.game("werewolf", 1, 4)
        done = night.held_press(host, host.panel, DONE)
        await host.slash("table pause")
        assert "paused" in night.private_answer(*await night.arrive(done))
        await night.wait(600)
        assert await steps(night) == 0
        await host.slash("table resume")
        assert f"<t:{int(night.offline.now) + 90}:R>" in words(host.board)

    async def test_extend_and_skip_move_only_a_discussion(self, night):
        host, *_ = people = await night.game("werewolf", 5)
        assert "Only a discussion" in night.private_answer(await host.slash("table skip"))
        await sleep_through(night, people)
        await host.slash("table extend", minutes=3)
        await night.wait(7 * 60)
        assert "Day 1" in words(host.board)
        await host.slash("table skip")
        assert "Night 2" in words(host.board)

    async def test_they_are_refused_to_others(self, night):
        host, friend = await night.game("loveletter", 2)
        for name in "pause", "resume", "extend", "skip", "end":
            assert "Only the host" in night.private_answer(await friend.slash(f"table {name}"))
        result = await friend.slash("table kick", player="P0")
        assert "Only the host" in night.private_answer(result)
        await host.slash("table host", player=friend.member)
        await night.end(friend)
        assert await night.table() is None
        assert not host.dms
