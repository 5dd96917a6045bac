"""Presses that are simultaneous, doubled, stale, or not the presser's to make."""

import sqlite3
from contextlib import closing

from bot.delivery.layout import custom_ids
from bot.demo.reading import pressables, words
from bot.store import database
from engine.games.coup.pieces import Act, Deed
from engine.games.loveletter.rules import LoveLetter
from engine.games.loveletter.screens import LoveLetterScreens
from engine.games.werewolf.pieces import Role
from tests.bot.village import DONE, holding, on_turn, sleep_through, steps, vote_out
from tests.night import labels


async def test_twenty_votes_in_one_instant_all_count(night):
    people = await night.game("werewolf", 20)
    await sleep_through(night, people)
    votes = [night.held_press(g, g.board, "P1" if g.name == "P0" else "P0") for g in people]
    requests = night.requests()
    await night.arrive(*votes)
    assert (await night.match()).state.votes == {0: 1} | dict.fromkeys(range(1, 20), 0)
    assert not any(request.path.startswith("/channels") for request in requests())
    shown = words(people[0].board)
    await people[0].slash("table show")
    assert words(people[0].board) == shown


async def test_a_doubled_press_counts_once(night):
    people = await night.game("werewolf", 5)
    twice = [night.held_press(people[0], people[0].panel, DONE) for _ in range(2)]
    await night.arrive(*twice)
    assert (await night.match()).state.choices == {0: None}
    assert "You chose nobody" in words(people[0].panel)


async def test_an_interaction_delivered_twice_counts_once(night):
    [host] = await night.lobby("werewolf", 1)
    press = night.held_press(host, host.board, "Add computer")
    await night.arrive(press, press)
    assert len((await night.table()).chairs) == 2


async def test_a_press_from_the_last_phase_is_refused_with_the_current_panel(night):
    people = await night.game("werewolf", 7)
    await sleep_through(night, people)
    voter, accused = (await holding(night, people, Role.VILLAGER))[:2]
    await night.wait(1)
    vote = next(p for p in pressables(voter.board) if p.label == accused.name)
    await vote_out(night, people, accused)
    before = await steps(night)
    stale = night.forged_press(voter, voter.board, vote.custom_id, [vote.value])
    answer = night.private_answer(*await night.arrive(stale))
    assert "Too late" in answer and "Night 2" in answer
    assert await steps(night) == before


async def test_naming_a_dead_player_is_refused(night):
    people = await night.game("werewolf", 7)
    voter, victim = (await holding(night, people, Role.VILLAGER))[:2]
    await sleep_through(night, people, victim)
    result = await voter.slash("werewolf vote", player=victim.name)
    assert "That player is dead" in night.private_answer(result)
    assert "The dead cannot" in night.private_answer(await victim.press(victim.board, voter.name))
    assert (await night.match()).state.votes == {}


async def test_a_slash_command_made_before_the_prompt_opened_is_refused(night):
    people = await night.game("werewolf", 5)
    await night.wait(89.5)
    data = {"id": "1", "name": "werewolf", "type": 1, "options": [{"name": "spare", "type": 1}]}
    early = night.offline.interaction(people[0].id, night.channel.id, 2, data, None)
    await night.wait(2)
    assert "Too late" in night.private_answer(*await night.arrive(early))
    assert (await night.match()).state.votes == {}


async def test_a_press_made_in_time_beats_the_timeout(night):
    first, *_ = await night.game("werewolf", 5)
    await night.wait(89.9)
    press = night.held_press(first, first.panel, DONE)
    await night.wait(0.9)
    await night.arrive(press)
    assert (await night.match()).state.choices == {0: None}


async def test_someone_not_seated_can_neither_move_nor_look(night):
    await night.game("werewolf", 5, computers=1)
    await night.wait(91)
    stranger, before = night.guest(), await steps(night)
    for label in "Nobody: spare everyone", "My hand", "Claim a role":
        result = await stranger.press(stranger.board, label)
        assert "not playing at this table" in night.private_answer(result)
    assert "not playing" in night.private_answer(await stranger.slash("hand"))
    assert await steps(night) == before


async def test_a_control_acts_for_whoever_presses_it(night):
    first, second, *_ = await night.game("werewolf", 5)
    borrowed = next(p for p in pressables(first.panel) if p.label == DONE)
    await night.arrive(night.forged_press(second, second.panel, borrowed.custom_id))
    assert (await night.match()).state.choices == {1: None}


async def test_two_challenges_in_one_instant_give_one_challenge(night):
    people = await night.game("coup", 3)
    claimant, *others = await on_turn(night, people)
    await claimant.slash("coup tax")
    await night.arrive(*(night.held_press(guest, guest.board, "Challenge") for guest in others))
    challenges = [
        e for e in (await night.match()).history if type(e.event).__name__ == "Challenged"
    ]
    assert len(challenges) == 1
    assert "Too late" in words(others[1].private)


async def test_a_move_that_cannot_be_saved_did_not_happen_and_costs_no_time(
    night, settings, monkeypatch, logged_errors
):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    await night.offline.restart()
    first, *_ = await night.game("werewolf", 5)
    with closing(sqlite3.connect(settings.database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        await first.press(first.panel, DONE)
        assert "did not happen" in words(first.panel)
        await night.wait(200)
    assert "database is locked" in logged_errors.pop()
    await night.wait(10)
    assert "Night 1" in words(first.board)
    await first.press(first.panel, DONE)
    assert (await night.match()).state.choices == {0: None}


async def test_an_error_in_the_rules_pauses_that_table_alone(night, monkeypatch, logged_errors):
    elsewhere = await night.game("werewolf", 5, channel=night.guild.create_text_channel("two"))
    host, _ = people = await night.game("loveletter", 2)
    before = (await night.match()).state

    def crash(self, seat, move, step):
        self.hands[seat].clear()
        raise KeyError("bug")

    with monkeypatch.context() as patch:
        patch.setattr(LoveLetter, "play", crash)
        await night.wait(61)
    assert "paused at its last saved move" in logged_errors.pop()
    assert "Something went wrong" in night.said()[-1]
    assert (await night.match()).state == before
    assert (await night.table(elsewhere[0].channel)).is_live
    await host.slash("table resume")
    await night.make(*await night.next_move(people))
    assert (await night.match()).state != before


async def test_a_screen_that_cannot_be_drawn_pauses_its_table(night, monkeypatch, logged_errors):
    host, _ = await night.game("loveletter", 2)
    monkeypatch.setattr(LoveLetterScreens, "board", lambda self, scene: 1 / 0)
    await night.wait(61)
    assert all("cannot be shown" in error for error in logged_errors) and logged_errors
    assert (await night.table()).paused_at
    await night.end(host)
    assert await night.table() is None and not labels(host.board)
    logged_errors.clear()


async def test_a_draft_that_cannot_be_drawn_is_refused_and_pauses_nothing(night):
    player, *_ = await on_turn(night, await night.game("coup", 3))
    table = await night.table()
    needs_no_target = custom_ids.order(custom_ids.Verb.DRAFT, Act(Deed.SWAP))
    forged = custom_ids.address(table.id, table.stamp, None, 0) + needs_no_target
    await night.arrive(night.forged_press(player, player.panel, forged))
    assert "no longer works" in words(player.panel) and "Back" not in labels(player.panel)
    assert (await night.table()).is_live
