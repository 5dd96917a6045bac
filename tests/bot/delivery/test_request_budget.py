"""Requests are scarce: which are saved, and which go first when they run short."""

import pytest

from bot.delivery.sync.destinations.boards import PAID_EDITS, UNREAD_WAIT
from bot.delivery.transport.budget import Budget
from bot.delivery.transport.rest import TOKEN_LIFE
from bot.demo.reading import words
from engine.games.loveletter.pieces import Card, Play
from engine.mechanics.turns import Turns
from tests.night import but_alerts, labels

SECONDS_A_REQUEST = 100
"""Longer than SimCord will wait in real time."""


def paid(requests):
    return [r for r in requests() if not r.path.startswith(("/interactions", "/webhooks"))]


@pytest.fixture
async def starved(night, monkeypatch):
    """Four people who have pressed nothing, so that every edit waits for a request."""
    monkeypatch.setattr("bot.host.moderation.access.FRESH", float("inf"))  # Nobody is looked up.
    people = await night.game("loveletter", 4)
    hands = [[Card.HANDMAID, Card.KING], [Card.HANDMAID], [Card.GUARD], [Card.PRINCESS]]
    await night.arrange(hands=hands, turns=Turns(4, 0), deck=[Card.GUARD] * 6)
    budget = Budget(night.bot.scheduler, per_second=1 / SECONDS_A_REQUEST, burst=1)
    with night.env._bot_scope():  # Outside it, the bot's clock would read the real time.
        await budget.spend(urgent=True)
    night.bot.delivery.rest.budget = budget
    return people


async def served_next(night, people):
    requests = night.requests()
    await night.wait(SECONDS_A_REQUEST)
    [request] = paid(requests)
    return next(p for p in people if str(p.member.user.dm_channel.id) in request.path)


async def test_a_turn_and_a_secret_go_before_the_news(night, starved):
    first, second, _, robbed = starved
    await night.make(first, Play(Card.KING, 3))
    # Two hands to bring up to date, and a message for the player who has no token to send it by.
    assert {await served_next(night, starved) for _ in range(3)} == {second, robbed}
    assert "Handmaid (4)" in labels(second.panel)
    assert "Handmaid" in words(robbed.panel)


async def test_a_waiting_panel_moves_up_when_its_turn_comes(night, starved):
    first, second, third, _ = starved
    await night.make(first, Play(Card.HANDMAID))
    assert await served_next(night, starved) is second
    await night.make(second, Play(Card.HANDMAID))
    assert await served_next(night, starved) is third
    assert "King ×1" in labels(third.panel)


async def outlive_the_boards_token(night, people):
    """Everyone keeps their own hand awake, and leaves the board alone."""
    for guest in people:
        await guest.press(guest.board, "My hand")

    async def make(guest, move):
        await guest.make(move, await night.table(), lambda: guest.hand)

    expiry = night.offline.now + TOKEN_LIFE
    await night.play(people, make, pause=40, until=lambda _: night.offline.now > expiry)
    return make


async def test_a_board_that_keeps_costing_requests_is_posted_again_as_an_answer(night):
    people = await night.game("uno", 2, settings=["Pace: relaxed"])
    make = await outlive_the_boards_token(night, people)
    old_board, hands = people[0].board.id, [guest.private.id for guest in people]
    for _ in range(PAID_EDITS + 1):
        await make(*await night.next_move(people))
    boards = [m.id for m in but_alerts(people[0].sees()) if "My hand" in labels(m)]
    assert boards == [people[0].board.id]
    assert people[0].board.id != old_board

    requests, shown = night.requests(), words(people[0].board)
    await make(*await night.next_move(people))
    assert words(people[0].board) != shown
    assert [guest.private.id for guest in people] == hands
    assert not paid(requests)


@pytest.fixture
async def unread(night):
    """Two people playing from their DMs, whose board has begun to cost requests."""
    people = await night.game("uno", 2, settings=["Pace: days"])
    await night.wait(TOKEN_LIFE + 1)
    for _ in range(PAID_EDITS + 1):
        await night.make(*await night.next_move(people))
    await night.wait(UNREAD_WAIT)
    return people


async def board_is_current(night):
    delivery = await night.bot.delivery.for_table(await night.table())
    return delivery.board.writer.reads_as(delivery.board.wanted())


async def test_a_board_that_nobody_reads_gathers_moves_into_one_edit(night, unread):
    requests = night.requests()
    for _ in range(4):
        await night.make(*await night.next_move(unread))
    await night.wait(UNREAD_WAIT)
    edits = [r for r in paid(requests) if str(night.channel.id) in r.path]
    assert 0 < len(edits) <= 2 and await board_is_current(night)


async def test_a_board_is_kept_current_once_someone_talks_under_it(night, unread):
    await night.make(*await night.next_move(unread))
    await unread[0].member.send(night.channel, "Who is winning?")
    for _ in range(3):
        assert await board_is_current(night)
        await night.make(*await night.next_move(unread))


async def test_a_restart_does_not_leave_a_gathering_board_behind(night, unread):
    for _ in range(2):
        await night.make(*await night.next_move(unread))
    requests = night.requests()
    await night.offline.restart(after=1)
    assert any(str(night.channel.id) in request.path for request in paid(requests))


async def test_a_secret_move_is_never_answered_with_a_board(night):
    people = await night.game("werewolf", 5)
    guest, move = await night.next_move(people)
    board = guest.board.id
    await guest.press(guest.board, "My hand")
    destination = (await night.bot.delivery.for_table(await night.table())).board
    destination.slot.message.token, destination._paid_edits = None, PAID_EDITS
    assert destination.is_costly
    await guest.make(move, await night.table(), lambda: guest.hand)
    assert guest.board.id == board


async def test_a_restart_moves_countdowns_and_sends_nothing_else(night):
    people = await night.game("loveletter", 2)
    for guest in people:
        await guest.press(guest.board, "My hand")
    await night.offline.restart(after=30)
    requests = night.requests()
    await night.offline.restart(after=30)
    edits = [request for request in requests() if request.method == "PATCH"]
    assert len(edits) == 3
    assert all(request.path.startswith("/webhooks") for request in edits)


async def test_a_table_that_closes_as_the_next_one_opens_is_forgotten(night):
    [host] = await night.lobby("uno", 1)
    with night.bot.delivery.expecting_board(night.channel.id):
        await night.end(host)
    assert not night.bot.delivery.deliveries
