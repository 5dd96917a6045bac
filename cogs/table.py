"""`/table`: leaving, and what a host can do."""

from contextlib import suppress
from functools import partial

import discord
from discord import Interaction, app_commands

from bot.delivery.interactions.answers import Answer, Board
from bot.delivery.interactions.calls import call_from
from bot.delivery.transport.servers import name_of
from bot.host import commands as c
from bot.host.calls import Call
from bot.host.pauses import LONGEST_EXTENSION
from bot.screens.confirmations import ask_to_end, ask_to_kick
from bot.screens.settings.open_tables import ShowTables
from cogs.base import HostCog, suggestion
from engine.asks import names_matching, seat_named
from engine.moves import Refusal
from engine.words import N_, _


class TableCommands(HostCog):
    table = app_commands.Group(name="table", description=N_("The table in this channel"))

    @table.command(name="show", description=N_("Bring the board to the bottom of the channel"))
    async def show_board(self, interaction: Interaction) -> None:
        async def board(call: Call) -> Answer:
            return Board(await self.host.find(call))

        await self.serve(interaction, board)

    @table.command(
        name="list", description=N_("Your tables in this server, or all for its managers")
    )
    async def list_tables(self, interaction: Interaction) -> None:
        await self.show_page(interaction, ShowTables())

    @table.command(description=N_("Leave the table. In a game, a computer minds your seat"))
    async def leave(self, interaction: Interaction) -> None:
        await self.order(interaction, c.Leave())

    @table.command(description=N_("Host: stop the clocks"))
    async def pause(self, interaction: Interaction) -> None:
        await self.order(interaction, c.Pause())

    @table.command(description=N_("Host: go on after a pause"))
    async def resume(self, interaction: Interaction) -> None:
        await self.order(interaction, c.Resume())

    @table.command(description=N_("Host: give a discussion more time"))
    @app_commands.describe(minutes=N_("How much more: two minutes, unless you say"))
    async def extend(
        self, interaction: Interaction, minutes: app_commands.Range[int, 1, LONGEST_EXTENSION] = 2
    ) -> None:
        await self.order(interaction, c.Extend(minutes))

    @table.command(description=N_("Host: end a discussion now"))
    async def skip(self, interaction: Interaction) -> None:
        await self.order(interaction, c.Skip())

    @table.command(description=N_("Host: remove a player, who cannot come back to this table"))
    @app_commands.describe(player=N_("Who"))
    async def kick(self, interaction: Interaction, player: str) -> None:
        async def kick(call: Call) -> Answer:
            table = await self.host.find(call)
            return ask_to_kick(table, call, seat_named(table, player))

        await self.serve(interaction, kick)

    @kick.autocomplete("player")
    async def _players(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        with suppress(Refusal):
            table = await self.host.find(call_from(interaction, self.host.now()))
            return [suggestion(name) for name in names_matching(typed, table.names)[:25]]
        return []

    @table.command(name="host", description=N_("Host: make someone else the host"))
    @app_commands.describe(player=N_("Who"))
    async def make_host(self, interaction: Interaction, player: discord.User) -> None:
        async def make_host(call: Call) -> Answer:
            if player.bot:
                raise Refusal(_("The host must be a person."))
            return await self.obey(call, c.MakeHost(player.id, name_of(player)))

        await self.serve(interaction, make_host)

    @table.command(description=N_("Host: stop the game, to deal again or close the table"))
    async def end(self, interaction: Interaction) -> None:
        await self.serve(interaction, partial(ask_to_end, self.host))
