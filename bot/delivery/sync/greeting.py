"""The one thing that the bot says on joining a server."""

from contextlib import suppress

import discord

from bot.delivery.layout.components import PUBLIC_ACCENT, Layout
from bot.delivery.transport.refusals.failures import Failure
from bot.delivery.transport.rest import RestClient
from bot.screens.guides.reference import greeting
from bot.store import servers
from bot.store.database import Database, Unsaved
from engine.words import in_language


async def greet(guild: discord.Guild, database: Database, rest: RestClient) -> None:
    channels = filter(None, [guild.system_channel, *guild.text_channels])
    channel = next((c for c in channels if c.permissions_for(guild.me).send_messages), None)
    settings = await servers.settings(database, guild.id)
    if channel is None or settings.greeted:
        return
    with in_language(settings.language or str(guild.preferred_locale)):
        payload = Layout().message(greeting(), PUBLIC_ACCENT)
    with suppress(Failure, Unsaved):
        await database.commit(servers.amend(guild.id, greeted=True))
        await rest.budget.spend(urgent=False)
        await rest.post(channel.id, payload, nonce=str(guild.id))
