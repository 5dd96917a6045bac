"""The answer to one interaction, which is begun within a second whatever else is slow."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import TypeVar

import discord
from discord import InteractionResponseType as Answer
from msgspec.structs import replace

from bot.delivery.layout.components import EPHEMERAL, Json, Payload, ephemeral
from bot.delivery.transport.refusals.drafts import Attached
from bot.delivery.transport.refusals.failures import Code, Failure
from bot.delivery.transport.refusals.fallbacks import Feature
from bot.delivery.transport.rest import TOKEN_LIFE, RestClient, Sent, Token
from bot.timing import Scheduler

DEFER_AFTER = 1
T = TypeVar("T")


class Reply:
    def __init__(
        self,
        interaction: discord.Interaction,
        rest: RestClient,
        scheduler: Scheduler,
        *,
        public: bool = False,
    ) -> None:
        self.interaction = interaction
        retires_at = interaction.created_at.timestamp() + TOKEN_LIFE
        self.token = Token(interaction.token, retires_at, channel_id=interaction.channel_id or 0)
        self.begun = False
        self._rest = rest
        self._deferred_flags = 0 if public else EPHEMERAL
        self._thinking = False
        """A slash command was deferred, so its first message must be an edit."""
        self._one_at_a_time = asyncio.Lock()
        self._deferral = asyncio.get_running_loop().call_later(
            DEFER_AFTER, lambda: scheduler.spawn(self.finish())
        )

    @property
    def pressed(self) -> discord.Message | None:
        return self.interaction.message

    async def acknowledge(self) -> None:
        async with self._one_at_a_time:
            if self.begun:
                return
            if self.pressed:
                kind, data = Answer.deferred_message_update, None
            else:
                kind, data = Answer.deferred_channel_message, {"flags": self._deferred_flags}
            await self._begin(lambda: self._rest.answer(self.interaction, kind.value, data))
            self._thinking = not self.pressed

    async def finish(self) -> None:
        """Whatever has happened, leave no interaction unanswered."""
        self._deferral.cancel()
        with suppress(Failure):
            await self.acknowledge()

    async def update(self, payload: Payload, has: Mapping[str, Attached] = {}) -> Sent:
        """Change the pressed message."""

        async def update() -> Sent:
            async with self._one_at_a_time:
                if self.begun:
                    return await self._rest.edit_through(self.token, payload, has)
                return await self._begin_with(Answer.message_update, payload, has)

        return await self._at_once_or_deferred(update)

    async def send(self, payload: Payload, *, private: bool = True) -> tuple[Sent, Token]:
        """A new message, with the token that edits it. A deferral settles who sees it."""
        send = partial(self._send, payload, private=private)
        return await (self._at_once_or_deferred(send) if private else send())

    async def _at_once_or_deferred(self, answer: Callable[[], Awaitable[T]]) -> T:
        """What Discord refuses as a first answer, it may take after a deferral."""
        fallbacks, channel_id = self._rest.fallbacks, self.token.channel_id
        if Feature.FIRST_ANSWERS in fallbacks.avoided(channel_id):
            await self.acknowledge()
        was_begun = self.begun
        try:
            return await answer()
        except Failure as failure:
            if was_begun or not failure.may_be_about_form:
                raise
            await self.acknowledge()
            result = await answer()
            fallbacks.learn(channel_id, Feature.FIRST_ANSWERS, failure)
            return result

    async def _send(self, payload: Payload, *, private: bool) -> tuple[Sent, Token]:
        async with self._one_at_a_time:
            if self._thinking:
                try:
                    sent = await self._rest.edit_through(self.token, payload, {})
                except Failure as failure:
                    if not failure.may_be_about_form:
                        raise
                    self._thinking = False  # A follow-up ends the thinking too.
                else:
                    self._thinking = False
                    return sent, self.token
            if private:
                payload = ephemeral(payload)
            if not self.begun:
                return await self._begin_with(Answer.channel_message, payload, {}), self.token
            sent = await self._rest.follow_up(self.token, payload)
            return sent, replace(self.token, message=str(sent.id))

    async def open_form(self, form: Json) -> None:
        async with self._one_at_a_time:
            await self._begin(lambda: self._rest.answer(self.interaction, Answer.modal.value, form))

    async def _begin_with(
        self, kind: Answer, payload: Payload, has: Mapping[str, Attached]
    ) -> Sent:
        try:
            return await self._begin(
                lambda: self._rest.answer_with(self.interaction, kind.value, payload, has)
            )
        except Failure as failure:
            if failure.code != Code.ALREADY_ANSWERED:
                raise
        # The first try worked, and its response was lost. An edit finds the message it made.
        flags = payload.body["flags"] & ~EPHEMERAL
        again = replace(payload, body={**payload.body, "flags": flags})
        return await self._rest.edit_through(self.token, again, {})

    async def _begin(self, request: Callable[[], Awaitable[T]]) -> T:
        """There is time for a second try at a first answer, if the first fails quickly."""
        self._deferral.cancel()
        try:
            try:
                result = await request()
            except Failure as failure:
                if not failure.is_transient:
                    raise
                result = await request()
        except Failure as failure:
            self.begun = failure.code == Code.ALREADY_ANSWERED
            raise
        self.begun = True
        return result
