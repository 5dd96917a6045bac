"""Notices a gateway that has gone silent, which discord.py alone takes a minute to do."""

import asyncio
import logging
from contextlib import suppress
from time import perf_counter

import discord

from bot.delivery.transport.private_names import ShardSocket, shard_socket
from bot.host.tables.manager import TableManager
from bot.timing import Scheduler

LOOK_EVERY = 0.25
QUIET = 1
"""A socket this quiet is sent a heartbeat: at most half of the 120 frames a minute allowed."""
UNANSWERED = 1
"""With no answer in this long, the clocks stop."""
DEAD = 10
"""With none in this long, the socket is replaced."""

log = logging.getLogger(__name__)


class GatewayWatchdog:
    """One shard's. It probes only while a clock is within an hour of running out."""

    def __init__(
        self,
        client: discord.AutoShardedClient,
        shard: int,
        manager: TableManager,
        scheduler: Scheduler,
    ) -> None:
        self._client = client
        self._shard = shard
        self._tables = manager
        self._scheduler = scheduler

    async def watch(self) -> None:
        current_socket = shard_socket(self._client, self._shard)
        while current_socket:
            await asyncio.sleep(LOOK_EVERY)
            socket = current_socket()
            wanted = socket.is_open and self._tables.outages.clocks_are_short
            if wanted and perf_counter() - socket.last_heard > QUIET:
                with suppress(OSError, discord.ConnectionClosed):
                    await self._probe(socket)

    async def _probe(self, socket: ShardSocket) -> None:
        last_heard = socket.last_heard

        async def goes_unanswered(seconds: float) -> bool:
            # Looks are counted, and not time, so that a bot that was only busy does not give up.
            for _ in range(round(seconds / LOOK_EVERY)):
                await asyncio.sleep(LOOK_EVERY)
                if socket.last_heard > last_heard or not socket.is_open:
                    return False
            return True

        await socket.send_heartbeat()
        if not await goes_unanswered(UNANSWERED):
            return
        log.warning("Shard %s has gone silent, so its clocks stand still", self._shard)
        since = self._scheduler.now() - (perf_counter() - last_heard)
        self._tables.outages.begin(self._shard, self._client.shard_count or 1, since)
        if await goes_unanswered(DEAD):
            await socket.close_and_resume()
        elif socket.is_open:
            await self._tables.reconnected(self._shard)
