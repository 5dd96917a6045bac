"""What happens on Discord apart from interactions."""

import discord
from discord.ext import commands

from bot.delivery.sync.greeting import greet
from bot.host.play.outages import WHOLE_BOT
from cogs.base import HostCog

listener = commands.Cog.listener
RULINGS = (
    discord.AuditLogAction.kick,
    discord.AuditLogAction.member_update,
    discord.AuditLogAction.member_role_update,
)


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
        await self.bot.delivery.thread_deleted(deleted.thread_id, deleted.parent_id)

    @listener()
    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(deleted.channel_id, {deleted.message_id})

    @listener()
    async def on_raw_bulk_message_delete(self, deleted: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(deleted.channel_id, deleted.message_ids)

    async def _deleted(self, channel_id: int, message_ids: set[int]) -> None:
        parent_id = getattr(self.bot.get_channel(channel_id), "parent_id", None)
        await self.bot.delivery.messages_deleted(channel_id, parent_id, message_ids)

    @listener("on_guild_channel_update")
    @listener("on_guild_role_update")
    async def on_permissions(self, _: object, changed: discord.Role | discord.TextChannel) -> None:
        self.host.access.permissions_changed(changed.guild.id)
        self.bot.delivery.retry(changed.guild.id)
        self.bot.mutes.review(changed.guild.id)

    @listener()
    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        locked = update.data["thread_metadata"].get("locked", False)
        await self.host.access.set_locked(update.thread_id, locked)

    @listener()
    async def on_member_ban(self, guild: discord.Guild, user: discord.abc.User) -> None:
        await self.host.access.banned(guild.id, user.id)

    @listener()
    async def on_audit_log_entry_create(self, entry: discord.AuditLogEntry) -> None:
        # The bot's own mutes and moves in voice are in the log too.
        if entry.action in RULINGS and entry.target and entry.user_id != entry.guild.me.id:
            await self.host.access.ruled_on(entry.guild.id, int(entry.target.id))

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.host.removed_from(guild.id)

    @listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.bot.delivery.guild_joined(guild.id)
        if not self.host.tables.directory.in_guild(guild.id):  # It is back, and not new.
            await greet(guild, self.bot.database, self.bot.delivery.rest)


class Voice(HostCog):
    @listener()
    async def on_voice_state_update(
        self, member: discord.Member, before: discord.VoiceState, after: discord.VoiceState
    ) -> None:
        was_unmuted = before.mute and not after.mute and after.channel is not None
        self.bot.mutes.voice_changed(member.guild.id, member.id, was_unmuted)

    @listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.bot.mutes.review(guild.id)


class Talk(HostCog):
    @listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.bot.user:
            await self.bot.typed_messages.serve(message)
