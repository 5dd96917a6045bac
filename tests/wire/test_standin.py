"""The stand-in is as strict as it claims, and the audit notices what it is meant to."""

import asyncio

import aiohttp
import pytest

from tests.wire.limits import Limits, Rate
from tests.wire.people import Attempt, Party
from tests.wire.standin import API, StandIn
from tests.wire.world import ANSWER_WITHIN, COMMAND, TOKEN_LIFE

HELLO = {"content": "hello"}
AN_HOUR = Limits(*(Rate(rate.requests, 3600) for rate in Limits()))
"""The real counts, in windows that no machine is slow enough to outlast."""


@pytest.fixture
async def standin():
    async with StandIn.running(AN_HOUR) as standin:
        yield standin


@pytest.fixture
async def ask(standin):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {standin.token}"}) as session:

        async def ask(method, path, body=None):
            async with session.request(method, standin.url + API + path, json=body) as response:
                return response, await response.json()

        yield ask


@pytest.fixture
def host(standin):
    return Party(standin.world, "uno", 1).host


async def test_the_sixth_post_in_a_channel_is_too_many(ask, host):
    posts = [await ask("POST", f"/channels/{host.channel.id}/messages", HELLO) for _ in range(6)]
    assert [response.headers["X-RateLimit-Remaining"] for response, _ in posts] == list("432100")
    response, body = posts[-1]
    assert (response.status, body["global"], len(host.channel.messages)) == (429, False, 5)


async def test_the_fifty_first_request_meets_the_global_limit(ask, standin):
    await asyncio.gather(*(ask("GET", "/users/@me") for _ in range(51)))
    assert standin.limited == {"global": 1}


async def test_a_repeated_nonce_gives_back_the_first_message(ask, host):
    body, path = HELLO | {"nonce": "n", "enforce_nonce": True}, f"/channels/{host.channel.id}"
    (_, first), (_, second) = [await ask("POST", f"{path}/messages", body) for _ in range(2)]
    assert first["id"] == second["id"] and len(host.channel.messages) == 1


async def test_an_interaction_has_three_seconds_and_then_five_edits_and_fifteen_minutes(
    ask, standin, host
):
    late, prompt = (standin.world.interact(host.user, host.channel, COMMAND, {}) for _ in range(2))
    late.made_at -= ANSWER_WITHIN
    prompt.made_at += 3600

    async def answer(to):
        path = f"/interactions/{to.id}/{to.token}/callback"
        return (await ask("POST", path, {"type": 4, "data": HELLO}))[1].get("code")

    async def edit():
        return (await ask("PATCH", f"/webhooks/1/{prompt.token}/messages/@original", HELLO))[0]

    assert [await answer(late), await answer(prompt), await answer(prompt)] == [10062, None, 40060]
    assert [(await edit()).status for _ in range(4)] == [200] * 4
    prompt.made_at -= 3600 + TOKEN_LIFE
    assert [(await edit()).status for _ in range(2)] == [401, 429]
    assert standin.paid == 0


async def test_the_audit_notices_what_is_lost_doubled_or_stale(evening):
    party = await evening.dealt("loveletter", "Tokens to win: 1")
    await party.play(pause=0.02)
    await evening.all_is_well()
    await evening.bot.stop()
    mover, other = sorted(party.people, key=lambda person: -len(person.attempts))
    other.attempts.extend([Attempt(mover.attempts[0].data, accepted=True)] * 9)
    mover.attempts.clear()
    evening.world.posted.update(list(evening.world.posted))
    party.board.components = []
    faults = "\n".join(await evening.audit.faults(party))
    for fault in "is not saved", "did not make", "and posted 2", "the board is stale":
        assert fault in faults
