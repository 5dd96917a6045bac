"""What a server allows: who may act in a channel, and whether a thread is locked."""

import aiohttp
import discord
from discord.http import Route

from bot.delivery.transport.refusals.failures import Failure
from bot.delivery.transport.rest import RestClient
from bot.host.members import Member, Restriction
from bot.host.seating.names import visible

CHANNEL = "/channels/{channel_id}"
MEMBER = "/guilds/{guild_id}/members/{member_id}"
UNKNOWN_MEMBER = 10007


def name_of(user: discord.User | discord.Member) -> str:
    """The first of their names that shows as something."""
    return visible(user.display_name) or visible(user.global_name or "") or user.name


def member_in(
    channel: discord.abc.GuildChannel | discord.Thread,
    user: discord.Member,
    allowed: discord.Permissions,
) -> Member:
    restriction = None
    if not allowed.view_channel:
        restriction = Restriction.CANNOT_SEE
    elif user.is_timed_out() and not allowed.administrator:
        restriction = Restriction.TIMED_OUT
    elif not _may_write(channel, allowed) and not _is_read_only(channel):
        restriction = Restriction.CANNOT_WRITE
    return Member(name_of(user), restriction)


def _may_write(
    channel: discord.abc.GuildChannel | discord.Thread, allowed: discord.Permissions
) -> bool:
    in_thread = isinstance(channel, discord.Thread)
    return allowed.send_messages_in_threads if in_thread else allowed.send_messages


def _is_read_only(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    """Everyone plays by the buttons in such a channel, so nobody has been singled out."""
    if not knows_permissions(channel):
        return True
    everyone = channel.permissions_for(channel.guild.default_role)
    return everyone.view_channel and not _may_write(channel, everyone)


def knows_permissions(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    orphan = isinstance(channel, discord.Thread) and channel.parent is None
    return not (orphan or channel.guild.unavailable)


class Servers:
    def __init__(self, client: discord.Client, rest: RestClient) -> None:
        self._client = client
        self._rest = rest

    async def member(self, guild_id: int, channel_id: int, user_id: int) -> Member | None:
        guild = self._client.get_guild(guild_id)
        route = Route("GET", MEMBER, guild_id=guild_id, member_id=user_id)
        if guild is None or guild.unavailable or self._rest.waits.left(route) > 0:
            return None
        try:
            return await self._member(guild, channel_id, user_id)
        except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
            gone = isinstance(error, discord.NotFound) and error.code == UNKNOWN_MEMBER
            return Member(restriction=Restriction.NOT_IN_SERVER) if gone else None

    async def _member(self, guild: discord.Guild, channel_id: int, user_id: int) -> Member:
        await self._rest.budget.spend_first()
        user = await guild.fetch_member(user_id)
        channel = guild.get_channel_or_thread(channel_id)
        if channel is None:  # An archived thread.
            await self._rest.budget.spend(urgent=True)
            channel = await guild.fetch_channel(channel_id)
        allowed = channel.permissions_for(user)
        if isinstance(channel, discord.Thread) and channel.is_private():
            await self._rest.budget.spend(urgent=True)
            try:
                await channel.fetch_member(user_id)
            except discord.NotFound:
                allowed.view_channel = allowed.view_channel and allowed.manage_threads
        return member_in(channel, user, allowed)

    def is_known_unlocked(self, channel_id: int) -> bool:
        channel = self._client.get_channel(channel_id)
        return channel is not None and not getattr(channel, "locked", False)

    async def is_locked(self, guild_id: int, channel_id: int) -> bool | None:
        """Discord is asked only about an archived thread, which a message would reopen."""
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return None
        if channel := guild.get_channel_or_thread(channel_id):
            return isinstance(channel, discord.Thread) and channel.locked
        return await self._ask_if_locked(channel_id)

    async def reopen_unless_locked(self, thread_id: int) -> None:
        if await self._ask_if_locked(thread_id) is False:
            route = Route("PATCH", CHANNEL, channel_id=thread_id)
            await self._rest.call(route, {"archived": False})

    async def _ask_if_locked(self, channel_id: int) -> bool | None:
        try:
            channel = await self._rest.call(Route("GET", CHANNEL, channel_id=channel_id))
        except Failure as failure:
            if failure.is_transient:
                raise
            return None
        return bool(channel.get("thread_metadata", {}).get("locked"))
