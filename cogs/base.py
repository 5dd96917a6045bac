"""What every cog is given."""

from collections.abc import Collection
from contextlib import AbstractContextManager

from discord import Interaction, app_commands
from discord.ext import commands

from bot.app import GameNight
from bot.delivery.interactions.answers import Answer, Board, Done, Hand, Work
from bot.host.calls import Call
from bot.host.commands import Command, End
from bot.host.play.moves import seat_for
from bot.host.table import Phase
from bot.host.tables.unplayable import Unplayable
from bot.screens.pages import Page
from bot.store import servers
from engine.asks import matching
from engine.games import by_title, find
from engine.text import shortened
from engine.words import _, in_language


class HostCog(commands.Cog):
    def __init__(self, bot: GameNight) -> None:
        self.bot = bot
        self.host = bot.host

    async def serve(self, interaction: Interaction, work: Work) -> None:
        await self.bot.interactions.serve(interaction, work)

    async def show_page(self, interaction: Interaction, page: Page) -> None:
        await self.serve(interaction, lambda call: page.show(self.host, call))

    async def order(self, interaction: Interaction, command: Command) -> None:
        await self.serve(interaction, lambda call: self.obey(call, command))

    async def obey(self, call: Call, command: Command) -> Done:
        try:
            table = await self.host.find(call)
        except Unplayable as missing:
            if not isinstance(command, End):
                raise
            return Done(missing.table, await self.host.close_unplayable(missing.table, call))
        return Done(*await self.host.command(table.id, call, command))

    async def hand_of(self, call: Call) -> Hand:
        table = await self.host.find(call, lambda table: table.phase is Phase.PLAYING)
        if table.match is None:
            table.require_game()
        seat_for(table, call.person.id)
        return Hand(table)

    async def open_lobby(self, call: Call, game: str) -> Answer:
        return Board(await self.host.open(call, find(game)))


def suggestion(text: str, value: str = "") -> app_commands.Choice[str]:
    return app_commands.Choice(name=shortened(text, 100), value=(value or text)[:100])


def in_readers_language(interaction: Interaction[GameNight]) -> AbstractContextManager[None]:
    """For autocomplete, which is not served as other interactions are."""
    languages = interaction.client.host.languages
    return in_language(languages.of(interaction.user.id, str(interaction.locale)))


async def suggest_games(
    interaction: Interaction[GameNight], typed: str
) -> list[app_commands.Choice[str]]:
    with in_readers_language(interaction):
        return _games_like(typed)


async def suggest_allowed_games(
    interaction: Interaction[GameNight], typed: str
) -> list[app_commands.Choice[str]]:
    settings = await servers.settings(interaction.client.database, interaction.guild_id or 0)
    with in_readers_language(interaction):
        return _games_like(typed, settings.games_off)


def _games_like(typed: str, but: Collection[str] = ()) -> list[app_commands.Choice[str]]:
    return [
        suggestion(
            _("{game} ({seats} players)", game=_(game.title), seats=game.seat_range), game.key
        )
        for game in by_title()
        if game.key not in but and matching(typed, [_(game.title), game.title, game.key])
    ][:25]
