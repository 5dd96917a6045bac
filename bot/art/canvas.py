"""Drawings and lettering turned into pixels."""

from functools import lru_cache
from pathlib import Path
from threading import Lock

from PIL import Image, ImageDraw, ImageFont

from bot.art.palette import OUTLINE, Colour
from bot.art.shapes import Drawing

WIDTH, HEIGHT = 100, 140
"""A card, in the units that it is drawn in."""
FONTS_IN_USE = Lock()  # FreeType's fonts are not safe to share between threads

_FONT = Path(__file__).parent / "font" / "RobotoSlab-Bold.otf"
_CAPITAL_HEIGHT = 0.71
_OVERSAMPLING = 3
_LAST_IN_THE_FONT = "\u045f"
"""It has the Latin, Greek and Cyrillic alphabets."""


def in_the_font(character: str) -> bool:
    return character <= _LAST_IN_THE_FONT or character in "–’…"


def height_of(width: int) -> int:
    return width * HEIGHT // WIDTH


class Canvas:
    """One card or icon, drawn larger than it will be shown so that its edges come out smooth."""

    def __init__(self, width: int, *, is_icon: bool = False) -> None:
        self.width = width
        mode, height = ("RGBA", width) if is_icon else ("RGB", height_of(width))
        self._image = Image.new(mode, (width * _OVERSAMPLING, height * _OVERSAMPLING))
        self._pen = ImageDraw.Draw(self._image)
        self._scale = self._image.width / WIDTH

    def draw(self, drawing: Drawing) -> None:
        for stroke in drawing:
            points = [(p.real * self._scale, p.imag * self._scale) for p in stroke.points]
            if not stroke.width:
                self._pen.polygon(points, stroke.colour)
                continue
            width = round(stroke.width * self._scale)
            self._pen.line(points, stroke.colour, width)
            # Round joints and ends. Pillow's own are slower, and leave cracks.
            for point in points:
                self._pen.circle(point, max(width - 1, 0) / 2, stroke.colour)

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        room: float,
        colour: Colour = OUTLINE,
        edge: float = 0,
    ) -> None:
        """Centre text on x, y. To fit a width of `room` it is narrowed a little, then shrunk."""
        text = " ".join(text.split())  # The font has no space that does not break.
        size, room, border = size * self._scale, room * self._scale, round(edge * self._scale)
        length = _font(round(size)).getlength(text)
        if not length:
            return
        size *= min(1, 1.25 * room / length)
        font = _font(max(1, round(size)))
        width, height = round(font.getlength(text) + size / 4) + 2 * border, round(size * 1.4) + 1
        baseline = (width / 2, (height + size * _CAPITAL_HEIGHT) / 2)
        narrowed = round(width * min(1, room / font.getlength(text)))
        corner = round(x * self._scale - narrowed / 2), round(y * self._scale - height / 2)
        for paint, spread in [(OUTLINE, border), (colour, 0)] if border else [(colour, 0)]:
            mask = Image.new("L", (width, height))
            ImageDraw.Draw(mask).text(baseline, text, 255, font, "ms", stroke_width=spread)
            self._image.paste(
                paint, corner, mask.resize((narrowed, height), Image.Resampling.NEAREST)
            )

    def finished(self) -> Image.Image:
        return self._image.reduce(_OVERSAMPLING)


@lru_cache(maxsize=8)
def _font(pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, pixels, layout_engine=ImageFont.Layout.BASIC)
