"""Discord's interactions and messages as the host's calls."""

from collections.abc import Mapping
from dataclasses import dataclass

import discord

from bot.delivery.transport.servers import knows_permissions, member_in, name_of
from bot.host.calls import Call, Person
from bot.host.members import Member
from engine.words import N_, _, language_for

PERMISSIONS = {
    "attach_files": N_("Attach Files"),
    "connect": N_("Connect"),
    "create_private_threads": N_("Create Private Threads"),
    "create_public_threads": N_("Create Public Threads"),
    "manage_messages": N_("Manage Messages"),
    "manage_threads": N_("Manage Threads"),
    "move_members": N_("Move Members"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "view_channel": N_("View Channel"),
}
"""As Discord's settings name them."""


@dataclass(frozen=True)
class Channel:
    interaction: discord.Interaction

    @property
    def hosts_threads(self) -> bool:
        channel = self.interaction.channel
        return channel is not None and channel.type is discord.ChannelType.text

    @property
    def is_private_thread(self) -> bool:
        channel = self.interaction.channel
        return channel is not None and channel.type is discord.ChannelType.private_thread

    def lacking(self, *permissions: str) -> list[str]:
        granted = self.interaction.app_permissions
        return [_(PERMISSIONS[name]) for name in permissions if not getattr(granted, name)]

    def caller_in(self, channel_id: int) -> Member | None:
        user, here = self.interaction.user, self.interaction.channel
        if not isinstance(user, discord.Member):
            return None
        if isinstance(here, discord.abc.GuildChannel | discord.Thread) and here.id == channel_id:
            return member_in(here, user, self.interaction.permissions)
        there = user.guild.get_channel_or_thread(channel_id)
        if there is None or not knows_permissions(there):
            return None
        return member_in(there, user, there.permissions_for(user))

    def people_in_voice(self) -> int:
        voice = getattr(self.interaction.user, "voice", None)
        return len(voice.channel.voice_states) if voice and voice.channel else 0

    def voice_channels(self) -> Mapping[int, str]:
        """Those that both the caller and the bot can see and join."""
        guild, user = self.interaction.guild, self.interaction.user
        if guild is None or not isinstance(user, discord.Member):
            return {}
        return {
            channel.id: channel.name
            for channel in guild.voice_channels
            if not _is_hidden(channel)
            and all(channel.permissions_for(member).connect for member in (user, guild.me))
        }

    def chat_channels(self) -> Mapping[int, str]:
        guild, user = self.interaction.guild, self.interaction.user
        if guild is None or not isinstance(user, discord.Member):
            return {}
        channels: list[discord.abc.GuildChannel]
        channels = [*guild.text_channels, *guild.forums, *guild.voice_channels]
        visible = (c for c in channels if c.permissions_for(user).view_channel)
        return {channel.id: channel.name for channel in visible if not _is_hidden(channel)}


def _is_hidden(channel: discord.abc.GuildChannel) -> bool:
    """Discord lists the channels that the bot may not see, all under one name."""
    return channel.name == "___hidden___"


def call_from(interaction: discord.Interaction, now: float, table_id: int = 0) -> Call:
    user, allowed, in_server = interaction.user, interaction.permissions, interaction.guild_id
    person = Person(
        user.id,
        name_of(user),
        sees_all_threads=allowed.manage_threads,
        can_use_threads=allowed.send_messages_in_threads or not in_server,
        language=language_for(str(interaction.locale)),
    )
    return Call(
        person,
        made_at=min(now, interaction.created_at.timestamp()),
        channel_id=interaction.channel_id or 0,
        guild_id=interaction.guild_id,
        parent_id=getattr(interaction.channel, "parent_id", None),
        manages_server=allowed.manage_guild,
        place=Channel(interaction),
        table_id=table_id,
        server_language=language_for(str(interaction.guild_locale or interaction.locale)),
        locale=str(interaction.locale),
        server_locale=str(interaction.guild_locale or interaction.locale),
    )


def call_from_message(message: discord.Message) -> Call:
    return Call(
        Person(message.author.id, name_of(message.author)),
        made_at=message.created_at.timestamp(),
        channel_id=message.channel.id,
        guild_id=message.guild.id if message.guild else None,
        parent_id=getattr(message.channel, "parent_id", None),
    )
