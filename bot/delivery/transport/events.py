"""A server's scheduled events."""

from datetime import UTC, datetime

import discord
from discord.http import Route

from bot.delivery.layout.components import Json
from bot.delivery.transport.rest import RestClient

EVENTS = "/guilds/{guild_id}/scheduled-events"
EVENT = EVENTS + "/{event_id}"
LENGTH = 3 * 60 * 60
"""Discord needs an end, at which it closes the event by itself."""


class Events:
    def __init__(self, client: discord.Client, rest: RestClient) -> None:
        self._client = client
        self._rest = rest

    def location(self, guild_id: int, channel_id: int) -> str | None:
        """Nothing where the bot may not make events, or where the channel is private.

        The whole server sees an event.
        """
        guild = self._client.get_guild(guild_id)
        channel = guild and guild.get_channel_or_thread(channel_id)
        if not (guild and channel and guild.me.guild_permissions.create_events):
            return None
        if isinstance(channel, discord.Thread) and (channel.is_private() or not channel.parent):
            return None
        is_public = channel.permissions_for(guild.default_role).view_channel
        return f"#{channel.name}"[:100] if is_public else None

    async def create(self, guild_id: int, name: str, about: str, location: str, at: int) -> int:
        body = {
            "name": name,
            "description": about,
            "entity_type": discord.EntityType.external.value,
            "entity_metadata": {"location": location},
            "privacy_level": discord.PrivacyLevel.guild_only.value,
            **_times(at),
        }
        return int((await self._rest.call(Route("POST", EVENTS, guild_id=guild_id), body))["id"])

    async def move(self, guild_id: int, event_id: int, at: int) -> None:
        route = Route("PATCH", EVENT, guild_id=guild_id, event_id=event_id)
        await self._rest.call(route, _times(at))

    async def delete(self, guild_id: int, event_id: int) -> None:
        await self._rest.call(Route("DELETE", EVENT, guild_id=guild_id, event_id=event_id))


def _times(start: int) -> Json:
    return {
        "scheduled_start_time": datetime.fromtimestamp(start, UTC).isoformat(),
        "scheduled_end_time": datetime.fromtimestamp(start + LENGTH, UTC).isoformat(),
    }
