"""The bot on SimCord. Every use of SimCord's private names is in this file."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from typing import Any, TypeVar
from unittest.mock import patch

import simcord
from discord import Locale
from simcord import interactions
from simcord.backend import serializers
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Message
from simcord.interactions import base_payload
from simcord.preview import Preview

from bot.app import GameNight, create_bot
from bot.art import icon_png
from bot.delivery.transport.emojis import UPLOAD_EVERY
from bot.host.table import Table
from bot.host.tables import persistence
from bot.settings import Settings
from engine.icons import Icon
from engine.words import language_for

T = TypeVar("T")
NO_RATE_LIMIT = 1_000_000
"""SimCord has none, and its clock stands still while a burst is sent."""


@contextmanager
def trusting_previewed_pictures() -> Iterator[None]:
    """A preview starts a process to check each picture, and drops any past the eighth in its queue.

    Ours are many and of our own drawing, so they are decoded in this process.
    """
    from simcord.preview import _media

    async def decode(worker: object, key: str, blob: bytes, **options: object) -> object:
        return _media._process_media(blob, 0.0)

    with patch.object(_media.MediaWorker, "validate", decode):
        yield


def locale_of(language: str) -> str:
    """The first of Discord's locales that is served in this language."""
    return next((each.value for each in Locale if language_for(each.value) == language), language)


class Offline:
    env: simcord.Env
    bot: GameNight

    def __init__(self, settings: Settings, locale: str = "en-US") -> None:
        self.settings = replace(settings, emojis=False)
        """Only a browser can show emojis, so there are none until `upload_emojis`."""
        self.locale = locale
        self.locales: dict[int, str] = {}
        """By id: the people and servers whose Discord is set to another."""

    @classmethod
    @asynccontextmanager
    async def running(cls, settings: Settings, locale: str = "en-US") -> AsyncIterator["Offline"]:
        # Its default poll of 50 ms would allow only 19 presses a second.
        defaults: Any = simcord.Env._settle_internal.__kwdefaults__
        defaults["idle"] = 0.0005
        offline = cls(settings, locale)
        offline.bot = create_bot(offline.settings, idle=offline._idle)
        offline.env = simcord.Env(offline.bot, shard_count=1, settle_timeout=60)
        try:
            with patch.object(interactions, "base_payload", offline._payload):
                await offline.env.start()
                yield offline
        finally:
            await offline.bot.close()
            await offline.env.shutdown()

    def _payload(self, backend: Any, **about: Any) -> tuple[Any, dict[str, Any]]:
        """SimCord's own says that every person and server is in en-US."""
        record, payload = base_payload(backend, **about)
        payload["locale"] = self.locales.get(about["user_id"], self.locale)
        if about["guild_id"] is not None:
            payload["guild_locale"] = self.locales.get(about["guild_id"], self.locale)
        return record, payload

    async def restart(self, after: float = 0) -> None:
        await self.bot.close()
        await self.env.advance_time(after)
        self.bot = create_bot(self.settings, idle=self._idle)
        await self.env.restart_bot(self.bot)

    async def upload_emojis(self, icons: Sequence[Icon]) -> dict[str, tuple[str, bytes]]:
        """Returns the `assets` that a preview needs, as SimCord keeps no emoji's picture."""
        with self.env._bot_scope():
            self.bot.icons.start(icons)
        await self.env.settle()
        await self.env.advance_time(UPLOAD_EVERY * (len(icons) + 1))
        ready = self.bot.icons.ready
        files = {f"{ready[icon.key].id}.png": icon for icon in icons if icon.key in ready}
        return {f"{CDN_BASE}/emojis/{name}": (name, icon_png(icon)) for name, icon in files.items()}

    def _idle(self, awaitable: Awaitable[T], *, reason: str) -> Awaitable[T]:
        return self.env.external_wait(awaitable, reason=reason)

    @contextmanager
    def as_the_bot(self) -> Iterator[None]:
        """The bot's code, called from outside, would otherwise read the real clock."""
        with self.env._bot_scope():
            yield

    def dispatch(self, event: str, *arguments: object) -> None:
        """An event of discord.py's own, such as a disconnection, which SimCord never causes."""
        with self.env._bot_scope():
            self.bot.dispatch(event, *arguments)

    def close_dms(self, member: simcord.MemberActor) -> None:
        path = f"/channels/{member.user.dm_channel.id}/messages"
        self.env.inject_error("POST", path, status=403, code=50007, times=None)

    @staticmethod
    def before_each_poll(preview: Preview, update: Callable[[], Awaitable[None]]) -> None:
        """Run `update` whenever the page asks for news, which is twice a second.

        It takes turns with the page's presses: SimCord does one thing at a time, and a page
        whose press arrives during another takes no more presses until it is reloaded.
        """
        server: Any = preview._server
        poll, press, turn = server._state, server._action, asyncio.Lock()

        async def update_and_poll(request: Any) -> Any:
            if server._authorized(request, context=request.headers.get("X-Simcord-Context")):
                async with turn:
                    await update()
            return await poll(request)

        async def press_in_turn(request: Any) -> Any:
            async with turn:
                return await press(request)

        server._state, server._action = update_and_poll, press_in_turn

    @property
    def now(self) -> float:
        return self.env.now().timestamp()

    async def table(self, channel_id: int) -> Table | None:
        """As it is saved. Asking the host could start its work outside the simulation."""
        table_id = self.bot.host.tables.directory.in_channel(channel_id)
        return await persistence.load(self.bot.database, table_id) if table_id else None

    def messages(self, channel_id: int, viewer_id: int | None) -> list[Message]:
        """What someone can scroll through, oldest first."""
        stored = self.env.backend.messages.get(channel_id, {})
        visible = (message for message in stored.values() if message.visible_to(viewer_id))
        return sorted(visible, key=lambda message: message.id)

    def threads_of(self, user_id: int) -> list[simcord.ChannelHandle]:
        guild, channels = self.env.guild, self.env.backend.channels.values()
        joined = (c for c in channels if c.is_thread and user_id in c.thread_members)
        return [simcord.ChannelHandle(self.env, guild, channel) for channel in joined]

    def handle(self, message: Message) -> simcord.ResponseMessage:
        return simcord.ResponseMessage(self.env, message)

    def interaction(
        self, user_id: int, channel_id: int, kind: int, data: Mapping[str, Any], on: Message | None
    ) -> tuple[simcord.InteractionResult, dict[str, Any]]:
        """An interaction that has been made but not sent, and so can be late, doubled or forged."""
        backend = self.env.backend
        guild_id = backend.get_channel(channel_id).guild_id
        record, payload = interactions.base_payload(
            backend,
            type=kind,
            channel_id=channel_id,
            guild_id=guild_id,
            user_id=user_id,
            data=dict(data),
        )
        if on:
            payload["message"] = dict(serializers.message_payload(backend, on))
            record.source_message_id = on.id
        return simcord.InteractionResult(self.env, record), payload
