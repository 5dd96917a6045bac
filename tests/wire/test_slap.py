"""A race in real time, which a busy machine could spoil, so it is a soak."""

import asyncio

import pytest

from bot.demo.reading import words
from engine.games.slap.pieces import Took
from tests.wire.process import until


@pytest.mark.soak
async def test_the_first_slap_wins_though_it_arrives_half_a_second_after_a_later_one(evening):
    party, world = await evening.dealt("slap", "Speed: fast"), evening.world
    quick, slow = party.people
    for person in party.people:
        await person.choose(party.board, "Ready")
    await until(lambda: "\n# J" in words(party.board), "a Jack")

    held, emit = [], world.emit
    world.emit = lambda *event: held.append(event)
    first = asyncio.create_task(quick.choose(party.board, "Slap!"))
    await asyncio.sleep(0)
    world.emit = emit
    await asyncio.sleep(0.1)
    await slow.choose(party.board, "Slap!")
    await asyncio.sleep(0.5)
    [event] = held
    emit(*event)
    await first

    await until(lambda: " took " in words(party.board), "the pile to be taken")
    match = (await evening.audit.table(party)).match
    [took] = [entry.event for entry in match.history if isinstance(entry.event, Took)]
    assert took.seat == 0 and took.margin >= 0.1
