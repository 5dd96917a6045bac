"""The only module that uses discord.py's private names.

Each is looked for once, as the bot starts. If a release has dropped it, the caller is given
`None` or a public substitute, and one line in the log says what is lost.
"""

import logging
from collections.abc import Awaitable, Callable
from functools import cache
from operator import attrgetter
from typing import Any, TypeAlias

import aiohttp
import discord
from discord.http import Route

TokenRequest: TypeAlias = Callable[..., Awaitable[Any]]
"""Takes what `HTTPClient.request` does: a route, then `json`, `form`, `files` and `params`."""

RESUMABLE = 4000

log = logging.getLogger(__name__)


def token_request(client: discord.Client) -> TokenRequest:
    """Sends plain JSON with an interaction's token, outside the bot's own rate limits."""
    loss = "answers will share the bot's rate limits"
    if not _has(discord, "webhook.async_.async_context", loss):
        return lambda route, **options: client.http.request(route, **options)

    @cache
    def session() -> aiohttp.ClientSession:
        return discord.Webhook.partial(0, "", client=client).session

    def request(route: Route, *, json: Any = None, form: Any = None, **options: Any) -> Any:
        adapter = discord.webhook.async_.async_context.get()
        return adapter.request(route, session(), payload=json, multipart=form, **options)

    return request


def global_limit_release(client: discord.Client) -> Callable[[], None] | None:
    """A request cancelled while it waits out a global 429 blocks all others, until this is run."""
    if not _has(client.http, "_global_over", "a request that hangs will be waited for"):
        return None

    def release() -> None:
        if limit_is_over := client.http._global_over:
            limit_is_over.set()

    return release


class ShardSocket:
    """One connection to the gateway. discord.py offers no way to send a heartbeat early."""

    def __init__(self, socket: Any) -> None:
        self._socket = socket
        self._keep_alive = socket._keep_alive

    @property
    def is_open(self) -> bool:
        return bool(self._keep_alive and self._socket.open)

    @property
    def last_heard(self) -> float:
        """By `time.perf_counter`."""
        return float(self._keep_alive._last_recv)

    async def send_heartbeat(self) -> None:
        await self._socket.send_heartbeat(self._keep_alive.beat())

    async def close_and_resume(self) -> None:
        await self._socket.close(RESUMABLE)


def shard_socket(client: discord.Client, shard: int) -> Callable[[], ShardSocket] | None:
    """Gives the current socket of a shard that has connected."""
    loss = "a silent gateway will take a minute to notice"
    if not _has(client, "_get_websocket", loss):
        return None
    socket = client._get_websocket(shard_id=shard)
    names = ["open", "close", "send_heartbeat", "_keep_alive"]
    # Between two connections there is no keep-alive to look into.
    if getattr(socket, "_keep_alive", None):
        names += ["_keep_alive._last_recv", "_keep_alive.beat"]
    if not all(_has(socket, name, loss) for name in names):
        return None
    return lambda: ShardSocket(client._get_websocket(shard_id=shard))


def _has(owner: object, name: str, loss: str) -> bool:
    try:
        attrgetter(name)(owner)
    except AttributeError:
        log.warning("discord.py %s has no %s, so %s", discord.__version__, name, loss)
        return False
    return True
