"""Draws pictures away from the event loop, and keeps the latest."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

from bot.art import grid_picture, picture, scoreboard_picture
from engine.cards import Face
from engine.screen import Grid, Scoreboard

MOST_KEPT = 256
"""One card is often wanted on five messages at once, and small hands recur."""

# A second thread would only take more of the interpreter's lock from the event loop.
_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")


async def drawn(shown: Sequence[Face] | Grid | Scoreboard) -> bytes:
    drawing = _drawing(tuple(shown) if isinstance(shown, Sequence) else shown)
    if drawing.done():
        return drawing.result()
    # Others may be waiting for it too, so giving up must not cancel it.
    return await asyncio.shield(asyncio.wrap_future(drawing))


@lru_cache(maxsize=MOST_KEPT)
def _drawing(shown: tuple[Face, ...] | Grid | Scoreboard) -> Future[bytes]:
    if isinstance(shown, Grid):
        return _THREAD.submit(grid_picture, shown)
    if isinstance(shown, Scoreboard):
        return _THREAD.submit(scoreboard_picture, shown)
    return _THREAD.submit(picture, shown)
