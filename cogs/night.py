"""`/night`: planning a game night ahead."""

import asyncio
from functools import partial

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.app import GameNight
from bot.delivery.interactions import planning
from bot.host.plans.times import zones
from bot.screens.plans.actions import PlanFor, PlanIn
from bot.screens.plans.pages import ShowPlans, ShowTimeZone
from bot.screens.plans.questions import clock_in
from cogs.base import HostCog, suggestion
from engine.words import N_

listener = commands.Cog.listener


async def suggest_zones(
    interaction: Interaction[GameNight], typed: str
) -> list[app_commands.Choice[str]]:
    now = interaction.client.host.now()
    return [
        suggestion(f"{zones.city_of(zone)} · {clock_in(zone, now)} · {zone}", zone)
        for zone in await asyncio.to_thread(zones.suggested, typed, now)
    ]


class Night(HostCog):
    night = app_commands.Group(
        name="night", description=N_("Plan a game night ahead"), guild_only=True
    )

    @night.command(description=N_("Plan a game night in this channel"))
    @app_commands.describe(
        when=N_("Such as friday 8pm, tomorrow 20:30 or in 2 hours"),
        weekly=N_("Repeat it every week"),
        timezone=N_("Your city or time zone. I remember it"),
    )
    @app_commands.autocomplete(timezone=suggest_zones)
    async def plan(
        self, interaction: Interaction, when: str, weekly: bool = False, timezone: str = ""
    ) -> None:
        work = partial(planning.plan_for, self.host, PlanFor(when, weekly), timezone)
        await self.serve(interaction, work)

    @night.command(name="list", description=N_("See this server's planned nights, or change one"))
    async def list_plans(self, interaction: Interaction) -> None:
        await self.show_page(interaction, ShowPlans())

    @night.command(description=N_("See or change your time zone"))
    @app_commands.describe(city=N_("Your city or time zone. I remember it"))
    @app_commands.autocomplete(city=suggest_zones)
    async def timezone(self, interaction: Interaction, city: str = "") -> None:
        if city.strip():
            await self.serve(interaction, partial(planning.respond, self.host, PlanIn(place=city)))
        else:
            await self.show_page(interaction, ShowTimeZone())

    @listener()
    async def on_ready(self) -> None:
        planner = self.host.planner
        for guild_id in planner.calendar.guild_ids:
            if self.bot.get_guild(guild_id) is None:  # The bot was removed while it was down.
                await planner.removed_from(guild_id)
        planner.calendar.review()

    @listener("on_guild_channel_update")
    @listener("on_guild_role_update")
    async def on_permissions(self, _: object, changed: discord.Role | discord.TextChannel) -> None:
        self.host.planner.calendar.review(changed.guild.id)

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.host.planner.channel_deleted(channel.guild.id, channel.id)

    @listener()
    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self.host.planner.channel_deleted(deleted.guild_id, deleted.thread_id)

    @listener()
    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        await self.bot.plans.messages_deleted(deleted.guild_id or 0, {deleted.message_id})

    @listener()
    async def on_raw_bulk_message_delete(self, deleted: discord.RawBulkMessageDeleteEvent) -> None:
        await self.bot.plans.messages_deleted(deleted.guild_id or 0, deleted.message_ids)

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.host.planner.removed_from(guild.id)
