"""Clocks that start on delivery, by way of Zip Zap Zop."""

import asyncio

import pytest
from simcord.http.client import FakeWebhookAdapter

from bot.delivery.sync.destinations.destination import BURIED
from bot.demo.reading import pressables, words
from engine.games.zipzapzop.pieces import Ending, Phase, card_at
from tests.night import labels


@pytest.fixture
async def people(night):
    people = await night.game("zipzapzop", 4)
    for guest in people:
        await guest.slash("zipzapzop ready")
    await night.wait(5)
    return people


async def right_press(night, people, by=None):
    """The player on turn picks someone who holds the next card."""
    state = (await night.match()).state
    card = card_at(len(state.chain) + 1)
    target = next(s for s, hand in enumerate(state.hands) if card in hand and s != state.turn)
    guest = by or people[state.turn]
    button = next(p for p in pressables(guest.board) if people[target].name in p.label)
    return night.forged_press(guest, guest.board, button.custom_id)


async def state(night):
    return (await night.match()).state


async def test_the_answer_to_a_press_is_the_next_board(night, people):
    before, requests = words(people[0].board), night.requests()
    await night.arrive(await right_press(night, people))
    [answer] = [request for request in requests() if "My hand" in str(request.json)]
    assert answer.path.endswith("/callback") and answer.json["type"] == 7
    assert words(people[0].board) != before


async def test_2_9_seconds_is_in_time_and_3_1_is_late(night, people):
    await night.wait(2.9)
    await night.arrive(await right_press(night, people))
    assert (await state(night)).chain[0].seconds == pytest.approx(2.9, abs=0.002)
    await night.wait(3.1)
    await night.arrive(await right_press(night, people))
    assert (await state(night)).ended.ending is Ending.LATE
    slower = next(label for label in labels(people[0].board) if "5" in label)
    await people[2].press(people[2].board, slower)
    assert ((await state(night)).phase, (await state(night)).options.seconds) == (Phase.READY, 5)


async def test_a_board_that_takes_two_seconds_to_be_accepted_costs_nothing(
    night, people, monkeypatch
):
    request = FakeWebhookAdapter.request

    async def slowly(self, route, *args, **kwargs):
        if route.path.endswith("/callback"):
            await night.env.external_wait(asyncio.sleep(2), reason="a slow Discord")
        return await request(self, route, *args, **kwargs)

    with monkeypatch.context() as patch:
        patch.setattr(FakeWebhookAdapter, "request", slowly)
        _, payload = await right_press(night, people)
        night.env.backend.emit("INTERACTION_CREATE", payload)
        await night.wait(2)
    await night.wait(2.9)
    await night.arrive(await right_press(night, people))
    assert len((await state(night)).chain) == 2 and not (await state(night)).ended


async def test_a_press_that_waits_two_seconds_inside_a_busy_bot_costs_nothing(night, people):
    await night.wait(2.9)
    press = await right_press(night, people)
    night.env.backend.advance_clock(2)
    await night.env.settle()
    await night.arrive(press)
    assert len((await state(night)).chain) == 1 and not (await state(night)).ended


async def test_a_press_out_of_turn_is_refused_and_the_run_goes_on(night, people):
    other = people[((await state(night)).turn + 1) % 4]
    [result] = await night.arrive(await right_press(night, people, by=other))
    assert "not your turn" in night.private_answer(result)
    assert (await state(night)).phase is Phase.RUN


async def test_the_board_never_moves_during_a_run(night, people):
    board = people[0].board
    for _ in range(BURIED):
        await people[0].member.send(night.channel, "go!")
    await people[0].slash("table show")
    await night.arrive(await right_press(night, people))
    assert people[0].board is board


async def test_a_run_cut_by_a_restart_is_dealt_again(night, people):
    await night.arrive(await right_press(night, people))
    await night.offline.restart(after=20)
    assert ((await state(night)).phase, (await state(night)).ended) == (Phase.READY, None)
