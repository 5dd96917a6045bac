"""Draws pictures away from the event loop, and keeps the latest."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

from bot.art import picture
from engine.cards import Face

MOST_KEPT = 256
"""One card is often wanted on five messages at once, and small hands recur."""

# A second thread would only take more of the interpreter's lock from the event loop.
_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")


async def drawn(faces: Sequence[Face]) -> bytes:
    drawing = _drawing(tuple(faces))
    if drawing.done():
        return drawing.result()
    # Others may be waiting for it too, so giving up must not cancel it.
    return await asyncio.shield(asyncio.wrap_future(drawing))


@lru_cache(maxsize=MOST_KEPT)
def _drawing(faces: tuple[Face, ...]) -> Future[bytes]:
    return _THREAD.submit(picture, faces)
