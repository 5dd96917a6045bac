"""Mutes in voice those whom a game wants silent, and always undoes it.

Discord keeps a mute after its person has hung up, and changes it only while they are in a call.
So each mute is saved before it is made, and is undone at the first chance, in any later run.
"""

import asyncio
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord
from discord.http import Route

from bot.delivery.transport.refusals.failures import Failure
from bot.delivery.transport.rest import RestClient
from bot.host.host import Host
from bot.host.table import Table
from bot.store import mutes
from bot.store.database import Unsaved
from bot.timing import Scheduler
from engine.phrases import phrase

MEMBER = "/guilds/{guild_id}/members/{user_id}"
RETRY_SECONDS = 30
PATIENCE_AT_SHUTDOWN = 5


class _Wish(NamedTuple):
    host_id: int
    user_ids: frozenset[int]


class Mutes:
    def __init__(
        self, client: discord.Client, host: Host, rest: RestClient, scheduler: Scheduler
    ) -> None:
        self._client = client
        self._host = host
        self._rest = rest
        self._scheduler = scheduler
        self._wishes: dict[int, dict[int, _Wish]] = {}
        """By server, and then by table."""
        self._made: dict[int, set[int]] = {}
        self._overruled: dict[int, set[int]] = {}
        """Those whom a moderator has unmuted, or Discord would not mute. They are left alone."""
        self._busy: set[int] = set()
        self._warned: set[int] = set()

    async def load(self) -> None:
        self._made = await mutes.load(self._host.database)

    def table_changed(self, table: Table) -> None:
        sitters = table.sitters.items() if table.is_live else ()
        silent = frozenset(p.id for seat, p in sitters if table.running.state.muted(seat))
        wish = _Wish(table.host.id, silent) if silent else None
        if wish == self._wishes.get(table.guild_id, {}).get(table.id):
            return
        wishes = self._wishes.setdefault(table.guild_id, {})
        if wish:
            wishes[table.id] = wish
        else:
            del wishes[table.id]
        self.review(table.guild_id)

    def voice_changed(self, guild_id: int, user_id: int, was_unmuted: bool) -> None:
        if was_unmuted and user_id in self._made.get(guild_id, ()):
            self._overruled.setdefault(guild_id, set()).add(user_id)
            self._scheduler.spawn(self._forget(guild_id, user_id))
        self.review(guild_id)

    def review(self, guild_id: int, after: float = 0) -> None:
        if self._wishes.get(guild_id) or self._made.get(guild_id):
            when = self._scheduler.now() + after
            self._scheduler.at(when, (self, guild_id), partial(self._put_right, guild_id))

    async def undo_all(self) -> None:
        """Nobody should have to stay silent until the bot is back."""
        self._wishes = {}
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_AT_SHUTDOWN):
                for guild_id in [id_ for id_, muted in self._made.items() if muted]:
                    await self._put_right(guild_id)

    async def _put_right(self, guild_id: int) -> None:
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return
        if guild_id in self._busy:
            self.review(guild_id, after=1)
            return
        self._busy.add(guild_id)
        try:
            await self._apply(guild)
        except (Failure, Unsaved):
            self.review(guild_id, after=RETRY_SECONDS)
        finally:
            self._busy.discard(guild_id)

    async def _apply(self, guild: discord.Guild) -> None:
        calls = [*guild.voice_channels, *guild.stage_channels]
        states = {user_id: state for call in calls for user_id, state in call.voice_states.items()}
        wanted = await self._wanted(guild, states)
        self._overruled[guild.id] = overruled = self._overruled.get(guild.id, set()) & wanted
        made = self._made.setdefault(guild.id, set())
        for user_id in (made - wanted) & states.keys():
            if await self._set(guild.id, user_id, mute=False):
                await self._forget(guild.id, user_id)
        for user_id in wanted - made - overruled:
            # Someone who is muted already was muted by a moderator, who decides when that ends.
            if not states[user_id].mute:
                await self._host.database.commit(mutes.save(guild.id, user_id))
                made.add(user_id)
                if not await self._set(guild.id, user_id, mute=True):
                    overruled.add(user_id)
                    await self._forget(guild.id, user_id)

    async def _wanted(
        self, guild: discord.Guild, states: dict[int, discord.VoiceState]
    ) -> set[int]:
        """Only players who are in their host's call."""
        wanted: set[int] = set()
        for table_id, wish in list(self._wishes.get(guild.id, {}).items()):
            call = states[wish.host_id].channel if wish.host_id in states else None
            if call and call.permissions_for(guild.me).mute_members:
                wanted |= wish.user_ids & call.voice_states.keys() & states.keys()
            elif call and table_id not in self._warned:
                self._warned.add(table_id)
                lack = phrase(
                    "I need **Mute Members** in {channel} to mute anyone. "
                    "The game goes on without it.",
                    channel=call.mention,
                )
                await self._host.warn_host(table_id, lack)
        return wanted

    async def _set(self, guild_id: int, user_id: int, *, mute: bool) -> bool:
        """Returns whether Discord did it."""
        route = Route("PATCH", MEMBER, guild_id=guild_id, user_id=user_id)
        try:
            await self._rest.call(route, {"mute": mute})
        except Failure as failure:
            if failure.is_transient:
                raise
            return False
        return True

    async def _forget(self, guild_id: int, user_id: int) -> None:
        self._made[guild_id].discard(user_id)
        with suppress(Unsaved):
            await self._host.database.commit(mutes.forget(guild_id, user_id))
