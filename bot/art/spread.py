"""Cards laid out in rows, as one picture."""

from collections.abc import Sequence
from io import BytesIO
from math import ceil

from PIL import Image

from bot.art.canvas import height_of
from bot.art.designs import is_detailed
from bot.art.palette import CLEAR, RGBA
from bot.art.sprites import sprite
from engine.cards import Face

PICTURE_WIDTH = 600
"""Twice what a phone shows. Every picture is this wide, so that a lone card is not blown up."""
_LEAST_HEIGHT = 200  # a thinner strip risks being cropped
_GAP = 6

# The most cards that are laid so many to a row. Up to seven take one row, about 100 pixels high
# on a phone. Cards with small print stay large for longer.
_COLUMNS = {4: 4, 5: 5, 6: 6, 21: 7, 45: 9}
_DETAILED_COLUMNS = {4: 4, 5: 5, 6: 6, 35: 7, 63: 9}
_MOST_COLUMNS = 12


def picture(faces: Sequence[Face]) -> bytes:
    """A PNG of the cards in reading order, on a clear background. Any thread may call this."""
    if not faces:
        raise ValueError("A picture needs at least one card.")
    columns = _columns(faces)
    width = PICTURE_WIDTH // columns - _GAP
    across, down = width + _GAP, height_of(width) + _GAP
    rows = ceil(len(faces) / columns)
    in_a_row = ceil(len(faces) / rows)
    height = max(rows * down + _GAP, _LEAST_HEIGHT)
    top = (height - rows * down + _GAP) // 2
    sheet = Image.new("P", (PICTURE_WIDTH, height), CLEAR)
    sheet.putpalette(RGBA, "RGBA")
    for row in range(rows):
        cards = faces[row * in_a_row : (row + 1) * in_a_row]
        left = (PICTURE_WIDTH - len(cards) * across + _GAP) // 2
        for column, face in enumerate(cards):
            sheet.paste(sprite(face, width), (left + column * across, top + row * down))
    png = BytesIO()
    sheet.save(png, "PNG", compress_level=2)
    return png.getvalue()


def _columns(faces: Sequence[Face]) -> int:
    steps = _DETAILED_COLUMNS if any(map(is_detailed, faces)) else _COLUMNS
    return next((columns for most, columns in steps.items() if len(faces) <= most), _MOST_COLUMNS)
