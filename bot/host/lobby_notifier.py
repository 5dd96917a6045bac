"""Pings those who have asked to hear of new lobbies."""

import asyncio
from contextlib import suppress

from bot.host.calls import Call
from bot.host.seating.lobby import MOST_IN_A_LOBBY
from bot.host.table import Table
from bot.host.tables.manager import TableManager
from bot.store import servers
from bot.store.database import Database, Unsaved
from engine.moves import Refusal
from engine.phrases import phrase

COOL_DOWN_HOURS = 1
MOST_PINGED = 40


class LobbyNotifier:
    def __init__(self, database: Database, manager: TableManager) -> None:
        self._database = database
        self._tables = manager
        self._one_at_a_time = asyncio.Lock()

    async def notify(self, table: Table, call: Call) -> None:
        if call.place and call.place.is_private_thread:
            return  # A mention would let them in.
        # The lobby is open, whether or not anyone can be told.
        with suppress(Unsaved, Refusal):
            if due := await self._claim(table):
                mentions = " ".join(f"<@{user_id}>" for user_id in due)
                news = phrase("A lobby for **{game}** is open.", game=phrase(table.game.title))
                advice = phrase("`/notify` chooses your games, or turns these pings off.")
                async with self._tables.changing(table.id) as table:
                    table.announce("🔔 ", news, f" {mentions}\n-# ", advice, pings=due)

    async def _claim(self, table: Table) -> tuple[int, ...]:
        """Those to ping, whose cool-down now begins."""
        database, guild_id, now = self._database, table.guild_id, table.updated_at
        rested, present = now - COOL_DOWN_HOURS * 60 * 60, table.member_ids
        async with self._one_at_a_time:
            enough = MOST_PINGED + MOST_IN_A_LOBBY
            waiting = await servers.unpinged_since(
                database, guild_id, rested, enough, table.game_key
            )
            due = tuple(user_id for user_id in waiting if user_id not in present)[:MOST_PINGED]
            if due:
                await database.commit(*servers.mark_pinged(guild_id, due, now))
        return due
