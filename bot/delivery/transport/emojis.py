"""Icons as the application's own emojis, uploaded in the background."""

import asyncio
import logging
from collections.abc import Iterable
from functools import partial

import aiohttp
import discord
from discord.http import Route

from bot.art import icon_name, icon_png
from bot.delivery.transport.budget import Budget
from bot.delivery.transport.refusals.waits import Waits
from bot.timing import Job, Scheduler
from engine.game import AnyGame
from engine.icons import CARD_BACK, COIN, Icon

UPLOAD_EVERY = 0.5
"""Seconds. One at a time and this far apart, uploads leave the rate limit to the games."""
LIST_AGAIN_AFTER = 300

log = logging.getLogger(__name__)


def icons_of(games: Iterable[AnyGame]) -> list[Icon]:
    icons = (icon for game in games for icon in game.screens.icons)
    return list(dict.fromkeys([CARD_BACK, COIN, *icons]))


class Emojis:
    def __init__(
        self, client: discord.Client, scheduler: Scheduler, budget: Budget, waits: Waits
    ) -> None:
        self.ready: dict[str, discord.PartialEmoji] = {}
        """By the icon's key. It is replaced and never changed, since lines are kept by it."""
        self._client = client
        self._scheduler = scheduler
        self._budget = budget
        self._waits = waits
        self._icons: list[Icon] = []
        self._missing: dict[str, list[Icon]] = {}
        """By the emoji's name, which icons that look alike share."""
        self._is_busy = False
        self._listed_at = 0.0
        self._last_warning = ""

    def start(self, icons: Iterable[Icon]) -> None:
        self._icons = list(icons)
        self._schedule(self._list, 0)

    def refused(self) -> None:
        """Discord has refused a message with emojis, so one may have been deleted."""
        if not self._is_busy:
            self._schedule(self._list, self._listed_at + LIST_AGAIN_AFTER - self._scheduler.now())

    def _schedule(self, step: Job, wait: float) -> None:
        self._is_busy = True
        self._scheduler.at(self._scheduler.now() + wait, self, partial(self._attempt, step))

    async def _attempt(self, step: Job) -> None:
        """With no time limit, so that discord.py sits out whatever wait Discord asks for."""
        await self._budget.spend(urgent=False)
        route = Route("POST", "/applications/{application_id}/emojis", application_id=0)
        if wait := self._waits.left(route):
            self._schedule(step, wait)
            return
        try:
            await step()
        except discord.HTTPException as error:
            if error.status == 429:
                self._waits.limited(route, error.response.headers)
            is_transient = error.status == 429 or error.status >= 500
            self._failed(f"status {error.status}, code {error.code}: {error.text}", is_transient)
        except (OSError, aiohttp.ClientError):
            self._failed("no answer", is_transient=True)
        else:
            self._is_busy = False
            if self._missing:
                self._schedule(self._upload_next, UPLOAD_EVERY)

    def _failed(self, why: str, is_transient: bool) -> None:
        self._is_busy = False
        if why != self._last_warning:
            self._last_warning = why
            log.warning("Emojis could not be uploaded (%s). Text stands in for those missing", why)
        if is_transient:
            # The upload may have worked, and only its answer been lost.
            self._schedule(self._list, LIST_AGAIN_AFTER)

    async def _list(self) -> None:
        self._listed_at = self._scheduler.now()
        existing = await self._client.fetch_application_emojis()
        self._missing = await asyncio.to_thread(_by_name, self._icons)
        self.ready = {}
        for emoji in existing:
            self._keep(emoji)

    async def _upload_next(self) -> None:
        name, (icon, *_) = next(iter(self._missing.items()))
        image = await asyncio.to_thread(icon_png, icon)
        self._keep(await self._client.create_application_emoji(name=name, image=image))

    def _keep(self, emoji: discord.Emoji) -> None:
        for icon in self._missing.pop(emoji.name, ()):
            self.ready = self.ready | {icon.key: discord.PartialEmoji(name=emoji.name, id=emoji.id)}


def _by_name(icons: list[Icon]) -> dict[str, list[Icon]]:
    named: dict[str, list[Icon]] = {}
    for icon in icons:
        named.setdefault(icon_name(icon), []).append(icon)
    return named
