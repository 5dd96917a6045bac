"""When discord.py drops a private name, the bot says what is lost and games go on."""

import asyncio
from types import SimpleNamespace

import discord
import pytest
from discord.http import Route

from bot.delivery.transport import private_names, rest
from bot.delivery.transport.watchdog import GatewayWatchdog
from bot.demo.reading import words


def rest_client(night):
    return rest.RestClient(night.bot, night.bot.scheduler, per_second=50)


async def test_the_installed_discord_py_has_the_names_that_requests_use(night, caplog):
    rest_client(night)
    assert "has no" not in caplog.text


async def test_without_the_webhook_adapter_presses_are_still_answered(night, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.delattr(discord.webhook.async_, "async_context")
        night.bot.delivery.rest._token_request = private_names.token_request(night.bot)
    assert "answers will share the bot's rate limits" in caplog.text

    people = await night.game("coup", 3)
    guest, move = await night.next_move(people)
    before, requests = words(guest.panel), night.requests()
    await night.make(guest, move)
    assert requests()[0].path.endswith("/callback") and words(guest.panel) != before


@pytest.fixture
def slow_discord(night, monkeypatch):
    """Every request outlasts its timeout, having met a global rate limit."""

    async def request(route, **options):
        limit_is_over.clear()
        for _ in range(5):
            await asyncio.sleep(0)
        limit_is_over.set()
        return "late"

    limit_is_over = asyncio.Event()
    monkeypatch.setattr(rest, "REQUEST_TIMEOUT", 0)
    monkeypatch.setattr(night.bot.http, "request", request)
    monkeypatch.setattr(night.bot.http, "_global_over", limit_is_over, raising=False)
    return limit_is_over


async def test_a_request_given_up_does_not_block_the_rest(night, slow_discord):
    with pytest.raises(rest.Failure):
        await rest_client(night).call(Route("GET", "/gateway"))
    assert slow_discord.is_set()


async def test_with_no_way_to_unblock_them_it_is_waited_for(night, slow_discord, caplog):
    del night.bot.http._global_over
    assert await rest_client(night).call(Route("GET", "/gateway")) == "late"
    assert "a request that hangs will be waited for" in caplog.text


def client_with(**socket):
    socket = SimpleNamespace(open=True, close=None, send_heartbeat=None, **socket)
    return SimpleNamespace(_get_websocket=lambda shard_id: socket)


@pytest.mark.parametrize(
    ("client", "missing"),
    [
        (SimpleNamespace(), "_get_websocket"),
        (client_with(), "_keep_alive"),
        (client_with(_keep_alive=SimpleNamespace(beat=None)), "_keep_alive._last_recv"),
    ],
)
async def test_without_its_socket_the_watchdog_leaves_the_gateway_alone(client, missing, caplog):
    await GatewayWatchdog(client, 0, manager=None, scheduler=None).watch()
    assert f"has no {missing}, so a silent gateway will take a minute" in caplog.text
