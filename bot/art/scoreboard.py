"""Who won what, under the champion's name, as one picture."""

import unicodedata
from io import BytesIO

from PIL import Image

from bot.art.canvas import FONTS_IN_USE, WIDTH, Canvas, in_the_font
from bot.art.emblems import EMBLEMS
from bot.art.palette import GOLD, INKS, OUTLINE, PAPER, STEEL, Colour, blend, deepened
from bot.art.shapes import box, placed
from bot.art.spread import PICTURE_WIDTH
from engine.cards import Emblem, Ink
from engine.screen import Scoreboard

_HEAD, _ROW, _FOOT = 34, 10, 9
"""Heights, where the picture is 100 wide."""
_MOST_LETTERS_IN_A_LINE = 26
_GROUND, _STRIPE = deepened(INKS[Ink.BLUE]), blend(PAPER, GOLD, 1 / 4)


def scoreboard_picture(board: Scoreboard) -> bytes:
    """A PNG. Any thread may call this."""
    canvas, foot = Canvas(PICTURE_WIDTH), _HEAD + _ROW * len(board.rows)
    canvas.draw(box(_GROUND, 0, 0, WIDTH, foot + _FOOT + 1, 0))
    canvas.draw(placed(EMBLEMS[Emblem.TROPHY if board.champions else Emblem.MOON], 16, 17, 26))
    with FONTS_IN_USE:
        canvas.write(board.title, 63, 8.5 if board.champions else 17, 5, 66, STEEL)
        if board.champions:
            _write_names(canvas, board.champions, 63, 21, 12, 66, GOLD)
        for number, (game, winners) in enumerate(board.rows):
            top = _HEAD + number * _ROW
            canvas.draw(box(_STRIPE if number % 2 else PAPER, 0, top, WIDTH, top + _ROW, 0))
            canvas.write(game, 20, top + _ROW / 2, 4.8, 35, INKS[Ink.BLUE])
            _write_names(canvas, winners, 69, top + _ROW / 2, 5, 57, OUTLINE)
        canvas.write(board.footnote, 50, foot + _FOOT / 2, 4.2, 94, STEEL)
    height = round((foot + _FOOT) * PICTURE_WIDTH / WIDTH)
    png, picture = BytesIO(), canvas.finished().crop((0, 0, PICTURE_WIDTH, height))
    picture.quantize(dither=Image.Dither.NONE).save(png, "PNG")
    return png.getvalue()


def _write_names(
    canvas: Canvas,
    names: tuple[str, ...],
    x: float,
    y: float,
    size: float,
    room: float,
    colour: Colour,
) -> None:
    """On two smaller lines, if one would be long."""
    shown = [" ".join(filter(None, map(_lettering, name.split()))) for name in names]
    if len(shown) == 1 or len(", ".join(shown)) * size <= _MOST_LETTERS_IN_A_LINE * 5:
        canvas.write(", ".join(shown), x, y, size, room, colour)
        return
    half, size = (len(shown) + 1) // 2, max(size * 0.6, 4)
    canvas.write(", ".join(shown[:half]) + ",", x, y - size * 0.55, size, room, colour)
    canvas.write(", ".join(shown[half:]), x, y + size * 0.55, size, room, colour)


def _lettering(text: str) -> str:
    """Without the emoji and ornaments that people put in their names."""
    return "".join(filter(in_the_font, unicodedata.normalize("NFKC", text)))


def has_letters_for(board: Scoreboard) -> bool:
    """Not if a name is in another script, or is all ornament."""
    names = [*board.champions, *(name for _, winners in board.rows for name in winners)]
    text = "".join([board.title, board.footnote, *(game for game, _ in board.rows), *names])
    letters = filter(str.isalpha, unicodedata.normalize("NFKC", text))
    named = (_lettering(name.partition("×")[0]).strip() for name in names)
    return all(map(in_the_font, letters)) and all(named)
