"""Who has been winning."""

import discord
from discord import Interaction, app_commands

from bot.delivery.interactions.answers import Answer, Public
from bot.host.calls import Call
from bot.screens.standings import ALL_TIME, THIS_MONTH, ShowLeaderboard, ShowStats
from cogs.base import HostCog, suggest_games
from engine.games import find
from engine.words import N_, in_language


class Standings(HostCog):
    @app_commands.command(description=N_("Wins, ratings, streaks and rivals in this server"))
    @app_commands.describe(player=N_("Yours, unless you say"), game=N_("One game, role by role"))
    @app_commands.autocomplete(game=suggest_games)
    @app_commands.guild_only()
    async def stats(
        self, interaction: Interaction, player: discord.User | None = None, game: str | None = None
    ) -> None:
        await self.show_page(interaction, ShowStats((player or interaction.user).id, game or ""))

    @app_commands.command(description=N_("Show everyone this server's best players"))
    @app_commands.describe(
        game=N_("One game's ratings and records"), period=N_("All time, unless you say")
    )
    @app_commands.choices(
        period=[
            app_commands.Choice(name=THIS_MONTH, value="month"),
            app_commands.Choice(name=ALL_TIME, value="all"),
        ]
    )
    @app_commands.autocomplete(game=suggest_games)
    @app_commands.guild_only()
    async def leaderboard(
        self, interaction: Interaction, game: str | None = None, period: str = "all"
    ) -> None:
        async def leaderboard(call: Call) -> Answer:
            page = ShowLeaderboard(find(game).key if game else "", this_month=period == "month")
            with in_language(call.server_language):
                return Public(await page.show(self.host, call))

        await self.bot.interactions.serve(interaction, leaderboard, public=True)
