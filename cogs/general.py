"""Commands that belong to no one game."""

from discord import Interaction, app_commands

from bot.delivery.interactions.answers import Answer
from bot.host.calls import Call
from bot.screens.guides.games import ShowGames
from bot.screens.guides.reference import ShowManual, ShowManuals, ShowTour, cards_by_name
from cogs.base import HostCog, suggest_allowed_games, suggest_games, suggestion
from engine.asks import matching, pick
from engine.moves import Refusal
from engine.words import N_, in_language


async def suggest_cards(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    with in_language(str(interaction.locale)):
        return list(map(suggestion, matching(typed, sorted(cards_by_name(None)))[:25]))


class General(HostCog):
    @app_commands.command(description=N_("Open a lobby, or see the games"))
    @app_commands.describe(game=N_("Leave this out to see them all"))
    @app_commands.autocomplete(game=suggest_allowed_games)
    @app_commands.guild_only()
    async def play(self, interaction: Interaction, game: str | None = None) -> None:
        if game is None:
            await self.show_page(interaction, ShowGames())
        else:
            await self.serve(interaction, lambda call: self.open_lobby(call, game))

    @app_commands.command(description=N_("Show your secrets and your moves, to you alone"))
    async def hand(self, interaction: Interaction) -> None:
        await self.serve(interaction, self.hand_of)

    @app_commands.command(description=N_("Read a game's manual"))
    @app_commands.describe(
        game=N_("Leave this out for the game at your table"), card=N_("A role or a card to look up")
    )
    @app_commands.autocomplete(game=suggest_games, card=suggest_cards)
    async def rules(
        self, interaction: Interaction, game: str | None = None, card: str | None = None
    ) -> None:
        async def manual(call: Call) -> Answer:
            if card:
                cards = cards_by_name(game)
                return await pick(card, cards, cards).show(self.host, call)
            try:
                key = game or (await self.host.find(call)).game_key
            except Refusal:
                return await ShowManuals().show(self.host, call)
            return await ShowManual(key).show(self.host, call)

        await self.serve(interaction, manual)

    @app_commands.command(description=N_("A short tour of Game Night"))
    async def help(self, interaction: Interaction) -> None:
        await self.show_page(interaction, ShowTour())
