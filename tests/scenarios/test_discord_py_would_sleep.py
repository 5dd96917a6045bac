"""Responses on which discord.py sleeps, through its real limiter and the loopback stand-in."""

import asyncio
from types import SimpleNamespace

import pytest
from discord.http import Route

from bot.app import create_bot
from bot.delivery.layout.components import plain
from bot.delivery.transport.refusals.failures import Failure
from bot.delivery.transport.threads import PublicThreads
from tests.wire.limits import Limits, Rate
from tests.wire.people import Party
from tests.wire.standin import API, StandIn


@pytest.fixture
async def wire(settings, monkeypatch):
    async with StandIn.running(Limits()) as standin:
        monkeypatch.setattr(Route, "BASE", standin.url + API)
        bot, host = create_bot(settings), Party(standin.world, "uno", 1).host
        await bot.http.static_login(standin.token)
        yield SimpleNamespace(standin=standin, rest=bot.delivery.rest, host=host)
        await bot.http.close()


async def post(wire, nonce="1"):
    return await wire.rest.post(wire.host.channel.id, plain("hello"), nonce)


async def failure_of(request):
    with pytest.raises(Failure) as caught:
        await request
    return caught.value


async def test_a_success_that_empties_a_limit_for_minutes_is_a_success(wire):
    wire.standin.limiter.limits = Limits(channel=Rate(1, 300))
    assert (await post(wire)).id in wire.host.channel.messages
    assert (await failure_of(post(wire, "2"))).wait > 200
    assert not wire.standin.limited


async def test_a_thread_that_was_made_is_not_orphaned(wire):
    wire.standin.limiter.limits = Limits(overall=Rate(1, 300))
    assert await PublicThreads(wire.rest).open(wire.host.channel.id, "Table 2")


async def test_a_long_global_wait_is_not_cut_short(wire):
    wire.standin.limiter.shut_for(300)
    for request in post(wire), wire.rest.call(Route("GET", "/gateway/bot")):
        assert (await failure_of(request)).wait > 200
    assert wire.standin.limited == {"global": 1}


async def test_a_ban_in_html_stops_every_request(wire):
    wire.standin.banned_for = 3600
    for request in post(wire), wire.rest.call(Route("GET", "/gateway/bot")):
        assert (await failure_of(request)).wait > 3500
    assert wire.standin.limited == {"ban": 1}


async def test_the_cap_on_old_edits_is_reported_at_once_and_not_retried(wire):
    sent = await post(wire)
    wire.standin.limiter.old_messages.add(sent.id)
    failure = await failure_of(wire.rest.edit(wire.host.channel.id, sent.id, plain("hi"), {}))
    assert failure.code == 30046 and wire.standin.limited.total() == 1


async def test_a_first_answer_that_takes_2_4_seconds_is_waited_for(wire, monkeypatch):
    loop, seen = asyncio.get_running_loop(), []
    later = loop.time() + 2.4
    with monkeypatch.context() as patch:

        def take_a_while(request):
            seen.append(request)
            patch.setattr(loop, "time", lambda: later)

        wire.standin.inspectors.append(take_a_while)
        failure = await failure_of(wire.rest.answer(SimpleNamespace(id=1, token="t"), 6, None))
    # It has heard what Discord had to say, which is that there is no such interaction.
    assert (failure.status, len(seen)) == (404, 1)
