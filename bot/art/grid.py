"""A grid of words or letters, as one picture."""

import zlib
from functools import cache, lru_cache
from io import BytesIO

from PIL import Image

from bot.art.canvas import FONTS_IN_USE, WIDTH, Canvas, in_the_font
from bot.art.designs import mark
from bot.art.emblems import EMBLEMS
from bot.art.icons import PLAIN_MARKS
from bot.art.palette import CLEAR, INKS, OUTLINE, PAPER, RGBA, Colour, blend, deepened, quantised
from bot.art.shapes import box, line, placed
from bot.art.spread import PICTURE_WIDTH
from engine.cards import Emblem, Ink
from engine.screen import Cell, Grid

MOST_KEPT = 768
_GAP = 4
_LETTER_CELL, _WORD_CELL_HEIGHT = 96, 72
"""In pixels."""
_MOST_LETTERS_IN_A_TILE, _MOST_LETTERS_IN_A_LINE = 2, 8


def can_draw(grid: Grid) -> bool:
    return all(in_the_font(c) for row in grid.rows for cell in row for c in cell.text)


def grid_picture(grid: Grid) -> bytes:
    """A PNG on a clear background. Any thread may call this."""
    columns = max(map(len, grid.rows))
    across, down = PICTURE_WIDTH // columns, _WORD_CELL_HEIGHT
    if all(len(cell.text) <= _MOST_LETTERS_IN_A_TILE for row in grid.rows for cell in row):
        across = down = min(across, _LETTER_CELL)
    size = across - _GAP, down - _GAP
    sheet = Image.new("P", (PICTURE_WIDTH, down * len(grid.rows)), CLEAR)
    sheet.putpalette(RGBA, "RGBA")
    left = (PICTURE_WIDTH - columns * across + _GAP) // 2
    for y, row in enumerate(grid.rows):
        for x, cell in enumerate(row):
            tile = Image.frombytes("P", size, zlib.decompress(_packed(cell, *size)))
            sheet.paste(tile, (left + x * across, _GAP // 2 + y * down))
    png = BytesIO()
    sheet.save(png, "PNG", compress_level=2)
    return png.getvalue()


@lru_cache(maxsize=MOST_KEPT)
def _packed(cell: Cell, width: int, height: int) -> bytes:
    canvas, bottom = Canvas(width), WIDTH * height / width
    ground, colour = _colours(cell)
    canvas.draw(box(OUTLINE, 0, 0, WIDTH, bottom, 6) + box(ground, 1, 1, 99, bottom - 1, 5))
    lines, middle = _lines(cell.text), bottom / 2
    size = 64 if width == height else 25 if len(lines) == 1 else 20
    if cell.emblem is not Emblem.NONE:
        place = 50, 11.5, 19 if len(lines) == 1 else 16
        plain = cell.emblem in PLAIN_MARKS
        canvas.draw(
            mark(cell.emblem, colour, *place) if plain else placed(EMBLEMS[cell.emblem], *place)
        )
        middle += 8
    for number, text in enumerate(lines):
        y = middle + (number - (len(lines) - 1) / 2) * (size - 2)
        with FONTS_IN_USE:
            canvas.write(text, 50, y, size, 80 if width == height else 93, colour)
        if cell.spent:
            canvas.draw(line(f"M6,{y + 2:.0f} L94,{y + 2:.0f}", 2, colour))
    tile = canvas.finished().crop((0, 0, width, height))
    return zlib.compress(quantised(tile, _outline(width, height)).tobytes())


def _colours(cell: Cell) -> tuple[Colour, Colour]:
    if cell.ink is None:
        return PAPER, OUTLINE
    if cell.spent:
        return deepened(INKS[cell.ink]), blend(INKS[cell.ink], PAPER, 1 / 2)
    return INKS[cell.ink], OUTLINE if cell.ink is Ink.YELLOW else PAPER


def _lines(text: str) -> list[str]:
    """A long phrase breaks at the space nearest its middle."""
    spaces = [at for at, letter in enumerate(text) if letter == " "]
    if len(text) <= _MOST_LETTERS_IN_A_LINE or not spaces:
        return [text]
    at = min(spaces, key=lambda at: abs(at - len(text) / 2))
    return [text[:at], text[at + 1 :]]


@cache
def _outline(width: int, height: int) -> Image.Image:
    canvas = Canvas(width)
    canvas.draw(box((255, 255, 255), 0, 0, WIDTH, WIDTH * height / width, 6))
    return canvas.finished().crop((0, 0, width, height)).convert("L")
