"""What happens on Discord apart from interactions."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.app import GameNight
from bot.delivery.interactions.answers import Answer
from bot.delivery.interactions.calls import call_from_message
from bot.delivery.layout.components import Layout, plain
from bot.delivery.sync.destination import Destination
from bot.delivery.transport.rest import Failure
from bot.host.calls import Call
from bot.host.host import WhichTable
from bot.host.play.outages import HOUR, WHOLE_BOT
from bot.host.throttle import Throttle
from bot.store import servers
from cogs.base import HostCog
from engine.moves import Refusal

listener = commands.Cog.listener


class Connection(HostCog):
    @listener()
    async def on_ready(self) -> None:
        await self.host.tables.reconnected(WHOLE_BOT)

    @listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.host.tables.outages.begin(shard, self.bot.shard_count or 1, self.host.now())

    @listener("on_shard_resumed")
    @listener("on_shard_ready")
    async def on_shard_back(self, shard: int) -> None:
        await self.host.tables.reconnected(shard)


class Channels(HostCog):
    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.host.channel_deleted(channel.id)

    @listener()
    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self.host.channel_deleted(deleted.thread_id)
        with suppress(Refusal):
            if lane := await _lane_in(self, deleted.thread_id, deleted.parent_id):
                lane.lose()

    @listener()
    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        await self._lose(deleted.channel_id, {deleted.message_id})

    @listener()
    async def on_raw_bulk_message_delete(self, deleted: discord.RawBulkMessageDeleteEvent) -> None:
        await self._lose(deleted.channel_id, deleted.message_ids)

    async def _lose(self, channel_id: int, message_ids: set[int]) -> None:
        parent_id = getattr(self.bot.get_channel(channel_id), "parent_id", None)
        with suppress(Refusal):
            lane = await _lane_in(self, channel_id, parent_id)
            if lane and any(map(lane.shows, message_ids)):
                lane.lose()

    @listener("on_guild_channel_update")
    @listener("on_guild_role_update")
    async def on_permissions(self, _: object, changed: discord.Role | discord.TextChannel) -> None:
        self.bot.delivery.retry(changed.guild.id)

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.host.removed_from(guild.id)

    @listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        for table_id in self.host.tables.directory.in_guild(guild.id):
            with suppress(Refusal):
                (
                    await self.bot.delivery.for_table(await self.host.tables.get(table_id))
                ).reopen_dms()
        self.bot.delivery.retry(guild.id)


class Talk(HostCog):
    def __init__(self, bot: GameNight) -> None:
        super().__init__(bot)
        self._warnings = Throttle(self.host.now, burst=1, per_second=1 / HOUR, refusal="")

    @listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author == self.bot.user:
            return
        call = call_from_message(message)
        with suppress(Refusal, Failure):
            if message.guild is None:
                await self._relay(call, message)
            elif lane := await _lane_in(self, call.channel_id, call.parent_id):
                lane.bury()
                if await self.host.overhear(call):
                    await self._remove(message, message.guild, lane.table.id)

    async def _remove(self, message: discord.Message, guild: discord.Guild, table_id: int) -> None:
        """Something that the dead have written, where the server wants that removed."""
        if not (await servers.settings(self.host.database, guild.id)).removes_dead_talk:
            return
        channel, rest = message.channel, self.bot.delivery.rest
        if channel.permissions_for(guild.me).manage_messages:
            await rest.budget.spend(urgent=True)
            await rest.delete(channel.id, message.id)
        else:
            self._warnings.spend(table_id)
            lack = f"I need **Manage Messages** in <#{channel.id}> to remove what the dead write."
            await self.host.warn_host(table_id, lack)

    async def _relay(self, call: Call, message: discord.Message) -> None:
        async def relay(call: Call) -> Answer:
            table = await self.host.relay(call, message.content)
            (await self.bot.delivery.for_table(table)).dm(call.person.id).bury()
            return "Sent."

        # Past the limit there is no answer at all, since each would cost a request.
        self.host.dm_lines.spend(call.person.id)
        try:
            await relay(call)
        except WhichTable as doubt:
            answer = Layout().message(self.bot.interactions.ask_which(call, doubt, relay))
        except Refusal as refusal:
            answer = plain(str(refusal))
        else:
            return
        rest = self.bot.delivery.rest
        await rest.budget.spend(urgent=False)
        await rest.post(call.channel_id, answer, nonce=str(message.id))


async def _lane_in(cog: HostCog, channel_id: int, parent_id: int | None) -> Destination | None:
    manager = cog.host.tables
    table_id = manager.directory.in_channel(channel_id) or manager.directory.in_channel(parent_id)
    if table_id is None:
        return None
    delivery = await cog.bot.delivery.for_table(await manager.get(table_id))
    return delivery.in_channel(channel_id)
