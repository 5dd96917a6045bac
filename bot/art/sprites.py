"""Single cards in the shared palette, each drawn once for each size."""

import zlib
from functools import cache, lru_cache

from msgspec.structs import replace
from PIL import Image

from bot.art.canvas import FONTS_IN_USE, Canvas, height_of
from bot.art.designs import draw_card, is_die, outline
from bot.art.palette import quantised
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
    return zlib.compress(quantised(canvas.finished(), _shape(width, is_die(face))).tobytes())


@cache
def _shape(width: int, of_die: bool) -> Image.Image:
    canvas = Canvas(width)
    canvas.draw(outline(of_die=of_die))
    return canvas.finished().convert("L")
