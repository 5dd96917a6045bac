"""Everything that one viewer knows of the game so far."""

import asyncio
from typing import Any

from bot.host.calls import Call
from bot.host.host import Host
from bot.screens.pages import Page, page_turner, paged
from engine.game import AnyGame
from engine.scene import Scene
from engine.screen import Screen
from engine.words import _

PAGE_LENGTH = 700
"""In characters: about what a phone shows."""


class ShowHistory(Page, frozen=True):
    number: int = -1
    """It opens at the end."""

    async def show(self, host: Host, call: Call) -> Screen:
        table = await host.find(call)
        seat = table.seat_of(call.person.id)
        # Someone who is away knows no more than the channel does, until they take the seat back.
        scene = table.scene(seat if seat in table.sitters else None)
        key = ShowHistory, table.id, table.revision, scene.viewer
        pages = await host.reports.kept(
            call, key, lambda: asyncio.to_thread(_pages, table.game, scene)
        )
        number = min(self.number, len(pages) - 1) % len(pages)
        turner = page_turner(number, len(pages), ShowHistory)
        return Screen("📜 " + _("History"), [pages[number]], [turner])


def _pages(game: AnyGame, scene: Scene[Any]) -> list[str]:
    chapters = [(f"**{each.title}**", each.lines) for each in game.screens.history(scene)]
    return paged(chapters, PAGE_LENGTH) or [_("Nothing has happened yet.")]
