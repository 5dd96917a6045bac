"""The demo in a browser, through SimCord's preview of the table's channel."""

import asyncio
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic

from simcord.preview import Preview

from bot.delivery.transport.emojis import icons_of
from bot.demo.evening import Evening, gathered
from bot.demo.offline import Offline
from bot.timing import Now
from engine.game import AnyGame
from engine.options import Preset
from engine.words import ENGLISH

LONGEST_STEP = 2
"""Seconds. A longer gap between the page's polls means that nobody was looking."""
COUNTDOWN_STEP = 5
"""Seconds. The page's countdowns move only when it is refreshed."""


async def play_in_browser(
    game: AnyGame, players: int, seed: str, preset: Preset | None, language: str = ENGLISH
) -> None:
    async with serving(game, players, seed, preset, language=language) as preview:
        print(
            f"{game.title} is ready at {preview.url}\n"
            "Press Start, and then My hand. Ctrl-C here ends the demo.",
            flush=True,
        )
        await asyncio.to_thread(webbrowser.open, preview.url)
        await preview.wait_closed()


@asynccontextmanager
async def serving(
    game: AnyGame,
    players: int,
    seed: str,
    preset: Preset | None = None,
    now: Now = monotonic,
    language: str = ENGLISH,
) -> AsyncIterator[Preview]:
    """A full lobby, on a loopback port."""
    async with gathered(game, players, seed, preset, language) as evening:
        offline, you = evening.offline, evening.you
        # The preview shows one channel, so the bot must not count on a DM being seen.
        offline.close_dms(you.member)
        emojis = await offline.upload_emojis(icons_of([game]))
        preview = offline.env.preview(
            you.channel, viewers=[you.member], layout="channel", assets=emojis
        )
        Offline.before_each_poll(preview, _Updater(evening, preview, now).update)
        async with preview:
            yield preview


class _Updater:
    """Lets the game catch up with real time, and has the preview show what has changed."""

    def __init__(self, evening: Evening, preview: Preview, now: Now) -> None:
        self._evening = evening
        self._preview = preview
        self._now = now
        self._updated_at = self._refreshed_at = now()
        self._requests_shown = len(preview.env.http_requests)

    async def update(self) -> None:
        now, before = self._now(), self._updated_at
        self._updated_at = now
        await self._evening.let_time_pass(min(LONGEST_STEP, now - before))
        requests = len(self._preview.env.http_requests)
        # The preview refuses a press that crosses with a refresh, so refreshes are kept few.
        if requests != self._requests_shown or now >= self._refreshed_at + COUNTDOWN_STEP:
            self._requests_shown, self._refreshed_at = requests, now
            await self._preview.refresh()
