"""Things go wrong in the middle of games. Nobody's time runs out, and afterwards all is current."""

import asyncio
from collections.abc import Callable
from contextlib import contextmanager
from typing import NamedTuple

import discord
import pytest

from bot.delivery.transport import rest
from engine.inputs import Expired, Resumed
from tests.wire.evening import Evening
from tests.wire.people import labelled
from tests.wire.process import PATIENCE, until
from tests.wire.routes import CALLBACK

LONGEST_RECONNECTION = 5 * 60
"""discord.py waits up to twice as long after each attempt that fails."""


@contextmanager
def tokens_expired(evening):
    evening.world.expire_tokens()
    yield


@contextmanager
def channel_hidden(evening):
    [guild] = evening.world.guilds.values()
    before = guild.permissions
    evening.world.permit(guild, discord.Permissions.none())
    evening.world.expire_tokens()
    yield
    evening.world.permit(guild, before)


@contextmanager
def bot_removed(evening):
    [guild] = evening.world.guilds.values()
    evening.world.remove_bot(guild)
    yield
    evening.world.invite_bot(guild)


class Fault(NamedTuple):
    cause: Callable
    has_bitten: Callable
    stops_clocks: bool = False


def logged(words):
    return lambda evening: words in evening.bot.output


def refused(code):
    return lambda evening: evening.standin.refused[code]


def failing(evening):
    evening.standin.delay = 0.05
    return evening.standin.failing(0.1)


FAULTS = {
    "failing requests": Fault(failing, lambda evening: evening.standin.faults.total() > 1),
    "gateway down": Fault(lambda e: e.standin.gateway.down(), logged("reconnect"), True),
    "gateway silent": Fault(lambda e: e.standin.gateway.silent(), logged("gone silent"), True),
    "expired tokens": Fault(tokens_expired, refused(50027)),
    "full disk": Fault(lambda e: e.bot.disk_full(), logged("cannot be saved"), True),
    "locked database": Fault(lambda e: e.bot.database_locked(), logged("is locked"), True),
    "lost permission": Fault(channel_hidden, refused(50001)),
    "removal": Fault(bot_removed, refused(50278), True),
}


async def endure(evening, fault, seconds, tables):
    guild, resting = evening.world.add_guild(), asyncio.Event()
    parties = [await evening.dealt(*table, "Pace: quick", guild=guild) for table in tables]

    async def everyone_moves_again():
        before = [party.moves_seen for party in parties]
        await until(
            lambda: all(
                p.moves_seen > n or p.finished for p, n in zip(parties, before, strict=True)
            ),
            "play to go on",
            LONGEST_RECONNECTION,
        )

    async with asyncio.TaskGroup() as group:
        patience = seconds + PATIENCE + LONGEST_RECONNECTION
        for party in parties:
            group.create_task(party.play(enough=resting.is_set, patience=patience))
        await everyone_moves_again()
        with fault.cause(evening):
            await asyncio.sleep(seconds)
            await until(lambda: fault.has_bitten(evening), "the fault to be felt")
        for party in parties if fault.cause is bot_removed else ():
            await party.resume()
        await everyone_moves_again()
        resting.set()
    for party in parties:
        log = await evening.audit.log(await evening.audit.table(party))
        assert not [given for given in log if isinstance(given, Expired)]
        assert not fault.stops_clocks or any(isinstance(given, Resumed) for given in log)
    await evening.all_is_well()
    assert evening.bot.process.returncode is None


async def endure_each(folders, seconds, tables):
    """Each fault has a bot of its own, and they all wait at once."""

    async def one(name):
        try:
            async with Evening.running(folders.mktemp("fault")) as evening:
                await endure(evening, FAULTS[name], seconds, tables)
        except Exception as error:
            error.add_note(f"The fault was: {name}")
            return error
        return evening

    evenings = dict(zip(FAULTS, await asyncio.gather(*map(one, FAULTS)), strict=True))
    if errors := [error for error in evenings.values() if isinstance(error, Exception)]:
        raise ExceptionGroup("Not every fault was endured", errors)
    return evenings


async def test_a_few_seconds_of_each_fault(tmp_path_factory):
    await endure_each(tmp_path_factory, 2.5, [("loveletter", "Tokens to win: 7")])


@pytest.mark.soak
async def test_a_minute_of_each_fault(tmp_path_factory, report):
    """The clocks of these games allow 10 to 30 seconds."""
    tables = [("loveletter", "Tokens to win: 7"), ("uno", "Points to win: 500")]
    for name, evening in (await endure_each(tmp_path_factory, 60, tables)).items():
        standin = evening.standin
        report(
            fault=name,
            moves_seen=evening.moves_seen,
            requests=standin.requests.total(),
            failed=dict(standin.faults),
            refused=dict(standin.refused),
            lines_logged=len(evening.bot.lines),
        )


async def test_an_answer_whose_response_is_lost_does_not_leave_two_boards(evening):
    party, standin = evening.party("uno"), evening.standin
    with standin.failing(1, ["lost"], lambda r: r.path == CALLBACK and not standin.faults):
        await party.gather()
    await party.start()
    await evening.all_is_well()
    assert not any(labelled(message, "Start") for message in party.channel.messages.values())


@pytest.mark.soak
async def test_a_long_global_rate_limit_does_not_silence_the_bot_for_good(evening):
    party, limiter = evening.party("loveletter"), evening.standin.limiter
    await party.gather()
    limiter.shut_for(rest.REQUEST_TIMEOUT + 3)
    await party.start()
    await evening.all_is_well()
    assert evening.standin.limited["global"]
