"""Commands that belong to no one game."""

from discord import Interaction, app_commands

from bot.app import GameNight
from bot.delivery.interactions.answers import Answer
from bot.host.calls import Call
from bot.screens.guides.games import ShowGames
from bot.screens.guides.reference import ShowCard, ShowManual, ShowManuals, ShowTour, cards_by_name
from cogs.base import HostCog, in_readers_language, suggest_allowed_games, suggest_games, suggestion
from engine.asks import matching, pick
from engine.games import find
from engine.moves import Refusal
from engine.words import ENGLISH, N_, in_language


async def suggest_cards(
    interaction: Interaction[GameNight], typed: str
) -> list[app_commands.Choice[str]]:
    english = _in_english(None)
    also = {english[name] for name in matching(typed, english)}
    with in_readers_language(interaction):
        cards = cards_by_name(None)
    found = {*matching(typed, cards), *(name for name in cards if cards[name] in also)}
    return list(map(suggestion, sorted(found)[:25]))


def _in_english(game: str | None) -> dict[str, ShowCard]:
    key = find(game).key if game else None
    with in_language(ENGLISH):
        return cards_by_name(key)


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
                return await pick(card, cards, _in_english(game) | cards).show(self.host, call)
            try:
                key = game or (await self.host.find(call)).game_key
            except Refusal:
                return await ShowManuals().show(self.host, call)
            return await ShowManual(key).show(self.host, call)

        await self.serve(interaction, manual)

    @app_commands.command(description=N_("A short tour of Game Night"))
    async def help(self, interaction: Interaction) -> None:
        await self.show_page(interaction, ShowTour())
