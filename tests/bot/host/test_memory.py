"""What nobody is using leaves memory, and nobody can tell."""

import gc

import pytest

from bot.delivery.layout.custom_ids import Verb
from bot.demo.reading import pressables, words
from bot.host.table import Table
from bot.host.tables.manager import UNUSED
from bot.host.throttle import Throttle
from engine.clocks import DAY
from engine.moves import Refusal
from tests.bot.village import on_turn
from tests.night import labels

SLOW = ["Pace: days"]


def in_memory(night):
    return bool(night.bot.delivery.deliveries)


async def test_an_unused_table_leaves_nothing_behind(night):
    await night.game("uno", 2, settings=SLOW)
    table_id = (await night.table()).id
    await night.wait(UNUSED + 60)
    gc.collect()
    assert not [o for o in gc.get_objects() if isinstance(o, Table) and o.id == table_id]


async def test_it_comes_back_at_a_word_and_sends_nothing(night):
    host, _ = await night.game("uno", 2, settings=SLOW)
    await night.wait(UNUSED + 60)
    requests = night.requests()
    await host.member.send(night.channel, "Whose turn is it?")
    assert in_memory(night) and not requests()


async def test_a_slow_game_is_played_to_its_end_across_many_rests(night):
    people = await night.game("loveletter", 2, 1, settings=[*SLOW, "Tokens to win: 1"])
    rested = []

    async def make(guest, move):
        await night.wait(2 * UNUSED + 60)
        rested.append(not in_memory(night))
        await night.make(guest, move)

    table = await night.play(people, make)
    assert table.match.outcome and rested and all(rested)
    assert "Rematch" in labels(people[0].board)


async def test_its_clock_still_runs_out_on_time(night):
    await night.game("uno", 2, settings=SLOW)
    timer = (await night.match()).next_timer
    await night.wait(DAY - 60)
    assert not in_memory(night) and (await night.match()).next_timer == timer
    await night.wait(65)
    assert (await night.match()).next_timer.since >= timer.deadline


async def test_a_read_that_fails_at_its_deadline_is_tried_again(night, logged_errors):
    await night.game("uno", 2, settings=SLOW)
    timer = (await night.match()).next_timer
    await night.wait(DAY - 60)
    await night.bot.database.commit(("ALTER TABLE log RENAME TO mislaid", ()))
    await night.wait(65)
    await night.bot.database.commit(("ALTER TABLE mislaid RENAME TO log", ()))
    await night.wait(10)
    assert (await night.match()).next_timer.since >= timer.deadline
    assert "cannot be read" in logged_errors.pop()


async def test_a_ledger_that_cannot_be_read_is_waited_for(night, logged_errors):
    host, _ = await night.game("uno", 2, settings=SLOW)
    board, timer = host.board.id, (await night.match()).next_timer
    await night.wait(DAY - 60)
    await night.bot.database.commit(("ALTER TABLE deliveries RENAME TO mislaid", ()))
    requests = night.requests()
    await night.wait(timer.due + 2 - night.offline.now)
    assert "ledger cannot be read" in logged_errors.pop() and not requests()
    await night.bot.database.commit(("ALTER TABLE mislaid RENAME TO deliveries", ()))
    await night.wait(10)
    assert host.board.id == board and "ran out of time" in words(host.board)


async def test_a_half_made_move_keeps_it(night):
    player, *_ = await on_turn(night, await night.game("coup", 3, settings=SLOW))
    first_step = next(p for p in pressables(player.panel) if p.order.startswith(Verb.DRAFT))
    await player.press(player.panel, first_step.label)
    await night.wait(3 * UNUSED)
    assert in_memory(night) and "Back" in labels(player.panel)


async def test_a_message_that_is_still_owed_keeps_it(night):
    people = await night.game("uno", 2, settings=SLOW)
    await night.wait(UNUSED + 60)
    before = words(people[0].board)
    night.env.inject_error(
        "PATCH", f"/channels/{night.channel.id}/*", status=403, code=50013, times=None
    )
    await night.make(*await night.next_move(people))
    await night.wait(2 * UNUSED)
    assert in_memory(night) and words(people[0].board) == before
    night.env.backend.faults.clear()
    await night.wait(3 * 60)
    assert words(people[0].board) != before


def test_a_throttle_remembers_only_those_who_have_just_spent():
    now = 0
    throttle = Throttle(lambda: now, burst=2, per_second=1, refusal="Slow down.")
    for now in range(1000):
        throttle.spend(now)
    assert len(throttle._spent) == 1
    throttle.spend(now)
    with pytest.raises(Refusal):
        throttle.spend(now)
