"""Handles what people type: a line in the bot's DM, or talk in a table's channel."""

from contextlib import suppress
from dataclasses import replace

import discord
from msgspec import structs

from bot.delivery.interactions.answers import Answer
from bot.delivery.interactions.calls import call_from_message
from bot.delivery.interactions.handler import InteractionHandler
from bot.delivery.layout.components import Layout, plain
from bot.delivery.sync.manager import DeliveryManager
from bot.delivery.transport.refusals.failures import Failure
from bot.host.calls import Call
from bot.host.host import WhichTable
from bot.host.play.outages import HOUR
from bot.host.seating.names import visible
from bot.host.throttle import Throttle
from bot.store import servers
from engine.moves import Refusal
from engine.phrases import phrase
from engine.words import _, in_language


class MessageHandler:
    def __init__(self, manager: DeliveryManager, interactions: InteractionHandler) -> None:
        self._manager = manager
        self._interactions = interactions
        self._host = manager.host
        self._rest = manager.rest
        self._warnings = Throttle(self._host.now, burst=1, per_second=1 / HOUR, refusal="")

    async def serve(self, message: discord.Message) -> None:
        call = call_from_message(message)
        from_a_person = not (message.author.bot or message.is_system())
        if from_a_person:
            self._host.note_presence(call)
        elif message.guild is None:
            return
        with suppress(Refusal, Failure):
            if message.guild is None:
                language = await self._host.language_of(call.person.id)
                with in_language(language):
                    await self._relay(_speaking(call, language), message)
            elif destination := await self._manager.in_channel(call.channel_id, call.parent_id):
                destination.message_posted_below()
                if from_a_person and await self._host.overhear(call):
                    await self._remove(message, message.guild, destination.table.id)

    async def _remove(self, message: discord.Message, guild: discord.Guild, table_id: int) -> None:
        """Something that the dead have written, where the server wants that removed."""
        if not (await servers.settings(self._host.database, guild.id)).removes_dead_talk:
            return
        channel = message.channel
        if channel.permissions_for(guild.me).manage_messages:
            await self._rest.budget.spend(urgent=True)
            await self._rest.delete(channel.id, message.id)
        else:
            self._warnings.spend(table_id)
            lack = phrase(
                "I need **Manage Messages** in {channel} to remove what the dead write.",
                channel=f"<#{channel.id}>",
            )
            await self._host.warn_host(table_id, lack)

    async def _relay(self, call: Call, message: discord.Message) -> None:
        async def relay(call: Call) -> str:
            if message.flags.forwarded or not visible(message.content):
                raise Refusal(_("Only text that you type counts here, and that had none."))
            table, answer = await self._host.relay(call, message.content)
            (await self._manager.for_table(table)).dm(call.person.id).message_posted_below()
            return answer

        async def relay_when_told_where(call: Call) -> Answer:
            return await relay(call) or _("Sent.")

        # Past the limit there is no answer at all, since each would cost a request.
        self._host.dm_lines.spend(call.person.id)
        try:
            if not (said := await relay(call)):
                return
            answer = plain(said)
        except WhichTable as ambiguous:
            answer = Layout().message(
                self._interactions.ask_which(call, ambiguous, relay_when_told_where)
            )
        except Refusal as refusal:
            answer = plain(str(refusal))
        await self._rest.budget.spend(urgent=False)
        await self._rest.post(call.channel_id, answer, nonce=str(message.id))


def _speaking(call: Call, language: str) -> Call:
    """A move notes its maker's language, which a typed one must not put back to English."""
    return replace(call, person=structs.replace(call.person, language=language))
