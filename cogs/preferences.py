"""What a server, or a person, wants of the bot."""

from discord import Interaction, app_commands

from bot.screens.settings.alerts import ShowOptions
from bot.screens.settings.language import ShowLanguage
from bot.screens.settings.personal import Notify, ShowPrivacy
from bot.screens.settings.server import ShowServer
from cogs.base import HostCog
from engine.words import N_


class Preferences(HostCog):
    @app_commands.command(description=N_("Choose this server's channels, games and defaults"))
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.guild_only()
    async def settings(self, interaction: Interaction) -> None:
        await self.show_page(interaction, ShowServer())

    @app_commands.command(description=N_("Get a ping when a lobby opens, or stop getting one"))
    @app_commands.guild_only()
    async def notify(self, interaction: Interaction) -> None:
        await self.show_page(interaction, Notify())

    @app_commands.command(description=N_("Choose when you are told that it is your move"))
    async def alerts(self, interaction: Interaction) -> None:
        await self.show_page(interaction, ShowOptions())

    @app_commands.command(description=N_("Have routine moves made for you, or stop that"))
    async def orders(self, interaction: Interaction) -> None:
        await self.show_page(interaction, ShowOptions())

    @app_commands.command(description=N_("Choose the language of your hand and your DMs"))
    async def language(self, interaction: Interaction) -> None:
        await self.show_page(interaction, ShowLanguage())

    @app_commands.command(description=N_("See, export or erase what is stored about you"))
    async def privacy(self, interaction: Interaction) -> None:
        await self.show_page(interaction, ShowPrivacy())
