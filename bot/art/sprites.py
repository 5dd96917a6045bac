"""Single cards in the shared palette, each drawn once for each size."""

import zlib
from functools import cache, lru_cache

from msgspec.structs import replace
from PIL import Image

from bot.art.canvas import FONTS_IN_USE, HEIGHT, WIDTH, Canvas, height_of
from bot.art.designs import draw_card
from bot.art.palette import quantised
from bot.art.shapes import box
from engine.cards import Face

MOST_KEPT = 768


def sprite(face: Face, width: int) -> Image.Image:
    pixels = packed(replace(face, label=""), width)  # cards that look alike share a sprite
    return Image.frombytes("P", (width, height_of(width)), zlib.decompress(pixels))


@lru_cache(maxsize=MOST_KEPT)
def packed(face: Face, width: int) -> bytes:
    """A sprite's pixels, compressed so that whole decks can be kept in little memory."""
    canvas = Canvas(width)
    with FONTS_IN_USE:
        draw_card(canvas, face)
    return zlib.compress(quantised(canvas.finished(), _card_shape(width)).tobytes())


@cache
def _card_shape(width: int) -> Image.Image:
    canvas = Canvas(width)
    canvas.draw(box((255, 255, 255), 0, 0, WIDTH, HEIGHT, 9))
    return canvas.finished().convert("L")
