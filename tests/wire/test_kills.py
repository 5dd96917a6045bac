"""`kill -9` at random moments, while people open lobbies, join and play."""

import asyncio
import random
import signal

import pytest

from engine.games import catalogue
from tests.wire.evening import Evening
from tests.wire.people import moves_on
from tests.wire.process import until
from tests.wire.shapes import SCHEMA

SHORTER = {"loveletter": ["Tokens to win: 1"], "fourletters": ["Rounds: 2"]}
LONGEST_GAME = 25 * 60


async def survive(evening, keys, *, kills, longest_life, pause):
    """Each game is played again and again, by new people, until the killing stops."""

    async def kill():
        chance, bot = random.Random(str(keys)), evening.bot
        for number in range(1, kills + 1):
            await asyncio.sleep(chance.uniform(0, longest_life))
            assert await bot.stop(signal.SIGKILL) == -signal.SIGKILL
            # Some lives are cut short while the bot is still starting.
            await (bot.launch() if number % 10 == 5 else bot.start())

    async def play(key):
        quick = [] if catalogue()[key].timed else ["Pace: quick"]
        while not killing.done():
            party = await evening.dealt(key, *SHORTER.get(key, ()), *quick)
            await party.play(pause=pause, patience=LONGEST_GAME)

    async with asyncio.TaskGroup() as group:
        killing = group.create_task(kill())
        for key in keys:
            group.create_task(play(key))
    await evening.all_is_well()
    assert await evening.audit.rows("PRAGMA integrity_check") == [("ok",)]
    assert " ERROR " not in evening.bot.output
    assert evening.moves_seen


async def test_nothing_is_lost_or_doubled_by_a_few_kills(evening):
    await survive(evening, ["loveletter", "coup", "banana"], kills=3, longest_life=1, pause=0.05)


async def test_a_panel_posted_but_never_recorded_is_not_left_beside_the_next(evening):
    party, bot = await evening.dealt("opentable", size=1), evening.bot
    await evening.all_is_well()
    await bot.stop(signal.SIGKILL)
    await evening.audit.rows("DELETE FROM deliveries")
    await bot.start()
    await party.host.move()
    in_dm = party.host.user.dm.messages.values()
    await until(lambda: sum(bool(moves_on(message)) for message in in_dm) == 1, "one panel")


@pytest.mark.soak
async def test_nothing_is_lost_or_doubled_by_200_kills(tmp_path_factory, report):
    """Six bots share them. The one with the long games is killed least, so that those move."""
    slow = ["kingassassin", "werewolf"]
    rest = [key for key in catalogue() if key not in slow]

    async def share(keys, **plan):
        async with Evening.running(tmp_path_factory.mktemp("kills")) as evening:
            await survive(evening, keys, **plan)
        if SCHEMA.exists():
            assert list(evening.shapes.against_schema()) == []
        report(
            games=", ".join(keys),
            kills=plan["kills"],
            tables=len(evening.parties),
            moves_tried=evening.moves_tried,
            moves_seen=evening.moves_seen,
            plain_messages=evening.world.posted.total(),
            requests=evening.standin.requests.total(),
            rate_limited=dict(evening.standin.limited),
        )

    outcomes = await asyncio.gather(
        share(slow, kills=10, longest_life=40, pause=1),
        *(share(rest[n::5], kills=38, longest_life=4, pause=0.4) for n in range(5)),
        return_exceptions=True,
    )
    if errors := [outcome for outcome in outcomes if outcome]:
        raise ExceptionGroup("Not every bot survived", errors)
