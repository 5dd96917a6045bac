"""A busy bot answers first, and does not make more work for itself by being late."""

import asyncio
import time
from functools import partial

import pytest

from bot.delivery.sync.destinations.panels import WATCHERS_WAIT
from bot.delivery.sync.ledger_writer import BATCH_SECONDS
from bot.delivery.transport.send_queue import SendQueue
from bot.demo.reading import words
from bot.timing import Scheduler, just_wait
from engine.games.coup.pieces import Act, Deed
from engine.games.loveletter.pieces import Card, Play
from engine.games.werewolf.pieces import Done, Vote
from engine.mechanics.turns import Turns
from tests.bot.village import on_turn, sleep_through


@pytest.fixture
def patient(monkeypatch):
    """So that a busy machine does not make an answer look held up."""
    monkeypatch.setattr("bot.delivery.transport.send_queue.LONGEST_WAIT", 60)


async def test_a_move_is_answered_before_anyone_else_is_told(night, patient):
    people = await night.game("uno", 3)
    await on_turn(night, people)
    requests = night.requests()
    await night.make(*await night.next_move(people))
    answers = [request.path.endswith("/callback") for request in requests()]
    assert answers == sorted(answers, reverse=True) and not answers[-1]


async def test_in_a_long_queue_the_next_players_panel_goes_first(night, patient, monkeypatch):
    monkeypatch.setattr("bot.delivery.transport.send_queue.LONG_QUEUE", 0)
    people = await night.game("coup", 4)
    player, *_ = await on_turn(night, people)
    requests = night.requests()
    await night.make(player, Act(Deed.INCOME))
    following, *_ = await on_turn(night, people)
    first, *rest = (r for r in requests() if r.method == "PATCH")
    assert str(following.member.user.dm_channel.id) in first.path and len(rest) == 3


async def test_a_busy_bot_edits_turns_at_once_and_watchers_later(night, monkeypatch):
    monkeypatch.setattr("bot.delivery.sync.activity.BUSY_TABLES", 1)
    people = await night.game("coup", 4, settings=["Pace: days"])
    player, *_ = await on_turn(night, people)
    before = {guest: words(guest.panel) for guest in people}
    board = words(player.board)
    await night.make(player, Act(Deed.INCOME))
    following, *_ = await on_turn(night, people)
    assert {guest for guest in people if words(guest.panel) != before[guest]} == {player, following}
    assert words(player.board) != board
    await night.wait(WATCHERS_WAIT)
    assert all(words(guest.panel) != before[guest] for guest in people)


async def test_a_busy_bot_shows_a_watcher_their_new_secret_at_once(night, monkeypatch):
    monkeypatch.setattr("bot.delivery.sync.activity.BUSY_TABLES", 1)
    first, _, _, robbed = await night.game("loveletter", 4)
    hands = [[Card.HANDMAID, Card.KING], [Card.GUARD], [Card.GUARD], [Card.PRINCESS]]
    await night.arrange(hands=hands, turns=Turns(4, 0), deck=[Card.GUARD] * 6)
    await night.make(first, Play(Card.KING, 3))
    assert "Handmaid" in words(robbed.panel)


async def test_an_answer_that_is_held_up_does_not_hold_up_other_messages():
    send_queue, sent = SendQueue(Scheduler(time.time, just_wait)), asyncio.Queue()
    with send_queue.answering(1):
        for number in range(3):
            send_queue.add(lambda number=number: sent.put(number))
        for _ in range(10):
            await asyncio.sleep(0)
        assert sent.empty()
        async with asyncio.timeout(60):
            assert [await sent.get() for _ in range(3)] == [0, 1, 2]


async def test_a_job_that_jumps_the_queue_does_not_stop_it(monkeypatch):
    send_queue, sent = SendQueue(Scheduler(time.time, just_wait)), asyncio.Queue()
    old, urgent = partial(sent.put, "old"), partial(sent.put, "urgent")
    with send_queue.answering(1):
        for job, patience in (old, 0), (urgent, 3600):
            monkeypatch.setattr("bot.delivery.transport.send_queue.LONGEST_WAIT", patience)
            send_queue.add(job)
        send_queue.promote(urgent)
        async with asyncio.timeout(60):
            assert [await sent.get() for _ in range(2)] == ["urgent", "old"]


async def test_a_panel_drawn_during_a_sync_that_fails_is_never_shown(night, logged_errors):
    people = await night.game("coup", 3)
    player, *_ = await on_turn(night, people)
    before = words(player.panel).splitlines()
    # A deferred constraint is checked only at the very end of a commit.
    await night.bot.database.commit(
        ("CREATE TABLE trap (id REFERENCES tables DEFERRABLE INITIALLY DEFERRED)", ()),
        ("CREATE TRIGGER spring AFTER INSERT ON log BEGIN INSERT INTO trap VALUES (0); END", ()),
    )
    await night.make(player, Act(Deed.INCOME))
    [news] = [line for line in words(player.panel).splitlines() if line not in before]
    assert "could not save" in news and "cannot be saved" in logged_errors.pop()


async def test_ledgers_are_saved_soon_after_their_moves_and_not_with_them(night):
    people = await night.game("uno", 2)
    await night.make(*await night.next_move(people))
    sql = "SELECT tables.revision - deliveries.revision FROM tables, deliveries"
    assert (await night.bot.database.row(sql))[0] > 0
    await night.wait(BATCH_SECONDS)
    assert (await night.bot.database.row(sql))[0] == 0


async def shown_late(night, seconds):
    """A move whose board keeps failing for about so long. Returns the clock as it was set."""
    people = await night.game("loveletter", 3, settings=["Pace: relaxed"])
    night.env.inject_error("PATCH", "*", status=503, times=None)
    await night.make(*await night.next_move(people))
    timer = (await night.match()).next_timer
    await night.wait(seconds)
    night.env.backend.faults.clear()
    await night.wait(10)
    return timer


async def test_a_slight_delay_leaves_the_countdown_alone_but_is_not_the_players_loss(night):
    timer = await shown_late(night, 8)
    assert (await night.match()).next_timer == timer
    await night.wait(timer.due + 7 - night.offline.now)
    assert (await night.match()).next_timer == timer
    await night.wait(12)
    assert (await night.match()).next_timer.since > timer.due


async def test_a_clock_that_starts_later_gets_no_overtime(night):
    *early, last = people = await night.game("werewolf", 5)
    await sleep_through(night, early)
    night.env.inject_error("PATCH", "*", status=503, times=None)
    await night.make(last, Done())
    await night.wait(18)
    night.env.backend.faults.clear()
    await night.wait(15)
    for voter in people[:3]:
        await night.make(voter, Vote(4))
    await night.wait(11)
    assert (await night.match()).state.living == [0, 1, 2, 3]


async def test_a_long_delay_moves_the_countdown(night):
    timer = await shown_late(night, 40)
    assert (await night.match()).next_timer.deadline >= timer.deadline + 40
