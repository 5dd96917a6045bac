"""The Highwire deck, for use away from any table."""

import secrets
from collections.abc import Callable
from functools import partial

from discord import Interaction, app_commands
from discord.ext import commands

from bot.delivery.interactions.answers import Answer, Public
from bot.host.calls import Call
from cogs.base import HostCog
from engine.chance import Chance
from engine.highwire.deck import Kind
from engine.highwire.screens import drawn_card, drawn_word
from engine.mechanics.dice import MOST_DICE, MOST_SIDES, USUAL_SIDES, rolled_dice
from engine.screen import Screen
from engine.words import N_, in_language

ABOUT = N_("Draw a card, roll dice, or get a word to act out")
PRIVATE = N_("Show it to you alone")


class Deck(HostCog, commands.GroupCog, group_name="deck", group_description=ABOUT):
    @app_commands.command(description=N_("Draw a random card from the Highwire deck"))
    @app_commands.describe(private=PRIVATE)
    async def draw(self, interaction: Interaction, private: bool = False) -> None:
        await self._offer(interaction, drawn_card, private)

    @app_commands.command(description=N_("Roll dice"))
    @app_commands.describe(
        dice=N_("How many, if more than one"),
        sides=N_("Sides on each, if not six"),
        private=PRIVATE,
    )
    async def roll(
        self,
        interaction: Interaction,
        dice: app_commands.Range[int, 1, MOST_DICE] = 1,
        sides: app_commands.Range[int, 2, MOST_SIDES] = USUAL_SIDES,
        private: bool = False,
    ) -> None:
        await self._offer(interaction, partial(rolled_dice, dice, sides), private)

    @app_commands.command(description=N_("Get a word for charades or improv"))
    @app_commands.describe(kind=N_("What kind of word"), private=PRIVATE)
    @app_commands.choices(kind=[app_commands.Choice(name=k.value, value=k.value) for k in Kind])
    async def word(self, interaction: Interaction, kind: str, private: bool = False) -> None:
        await self._offer(interaction, partial(drawn_word, Kind(kind)), private)

    async def _offer(
        self, interaction: Interaction, make: Callable[[Chance], Screen], private: bool
    ) -> None:
        async def answer(call: Call) -> Answer:
            with in_language(call.person.language if private else call.server_language):
                screen = make(Chance(secrets.token_hex()))
            return screen if private else Public(screen)

        await self.serve(interaction, answer)
