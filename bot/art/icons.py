"""Icons, drawn to be told apart at the size of a letter, on a dark theme or a light one."""

import re
from hashlib import blake2b
from io import BytesIO

from msgspec import Struct
from msgspec.structs import replace

from bot.art.canvas import FONTS_IN_USE, Canvas
from bot.art.designs import PLAYING_SUITS, mark, pips, printed
from bot.art.emblems import EMBLEMS
from bot.art.palette import GOLD, INKS, OUTLINE, PAPER, STEEL, Colour, blend, deepened
from bot.art.shapes import Drawing, Stroke, box, dot, placed
from engine.cards import Emblem, Ink
from engine.icons import COIN, Icon, Shape

SIZE = 128
PLAIN_MARKS = {Emblem.CIRCLE, Emblem.SQUARE, Emblem.STAR, Emblem.TRIANGLE}
_SPENT_GREY = (128, 130, 136)


class Lettering(Struct, frozen=True):
    text: str = ""
    x: float = 50
    y: float = 50
    size: float = 92
    room: float = 76
    colour: Colour = PAPER
    edge: float = 0


Design = tuple[Drawing, Lettering]


def icon_png(icon: Icon) -> bytes:
    """Any thread may call this."""
    drawing, index = _design(icon)
    canvas = Canvas(SIZE, is_icon=True)
    canvas.draw(drawing)
    with FONTS_IN_USE:
        canvas.write(index.text, index.x, index.y, index.size, index.room, index.colour, index.edge)
    png = BytesIO()
    canvas.finished().save(png, "PNG")
    return png.getvalue()


def icon_name(icon: Icon) -> str:
    """Words for a screen reader, then a digest that changes whenever the drawing does."""
    subject = icon.shape if icon.emblem is Emblem.NONE else icon.emblem
    index = re.sub(r"\W", "", icon.index.replace("+", "plus"), flags=re.ASCII)
    drawing, lettering = _design(icon)
    strokes = [
        (s.colour, round(s.width), [(round(p.real), round(p.imag)) for p in s.points])
        for s in drawing
    ]
    digest = blake2b(repr((strokes, lettering)).encode(), digest_size=3).hexdigest()
    return f"{subject}{index}"[:25] + f"_{digest}"


def _design(icon: Icon) -> Design:
    drawing, index = {Shape.CARD: _card, Shape.DISC: _disc, Shape.DIE: _die}[icon.shape](icon)
    if not icon.spent:
        return drawing, index
    greyed = tuple(Stroke(_greyed(s.colour), s.points, s.width) for s in drawing)
    return greyed, replace(index, colour=_greyed(index.colour))


def _card(icon: Icon) -> Design:
    if icon.emblem is Emblem.BACK:
        back = _tile(deepened(INKS[Ink.BLUE]), GOLD) + mark(Emblem.DIAMONDS, GOLD, 50, 50, 56)
        return back, Lettering()
    if icon.emblem in PLAYING_SUITS and icon.index:
        colour = printed(icon.ink)
        drawing = _tile(PAPER, _SPENT_GREY, 3) + mark(icon.emblem, colour, 69, 71, 48)
        return drawing, Lettering(icon.index, 32, 35, 72, 47, colour)
    tile, colour = _tile(_ground(icon), _rim(icon.ink)), _legible(icon.ink)
    if icon.emblem in PLAIN_MARKS and icon.index:
        drawing = tile + mark(icon.emblem, colour, 80, 19, 23)
        if len(icon.index) > 1:
            return drawing, Lettering(icon.index, 49, 61, 74, 76, colour)
        return drawing, Lettering(icon.index, 42, 54, 96, 60, colour)
    if icon.emblem in PLAIN_MARKS:
        return tile + mark(icon.emblem, colour, 50, 50, 62), Lettering()
    if icon.suit is not Emblem.NONE:
        drawing = tile + placed(EMBLEMS[icon.emblem], 45, 58, 72)
        return drawing + mark(icon.suit, colour, 81, 18, 23), Lettering()
    return _filled(icon, tile, 84)


def _disc(icon: Icon) -> Design:
    if icon == replace(COIN, spent=icon.spent):
        # A heap of coins would be a smudge.
        amber = blend(INKS[Ink.YELLOW], deepened(INKS[Ink.YELLOW]), 1 / 2)
        coin = dot(amber, 50, 50, 49) + dot(GOLD, 50, 50, 42)
        return coin + mark(Emblem.STAR, amber, 50, 48, 54), Lettering()
    return _filled(icon, dot(_rim(icon.ink), 50, 50, 49.5) + dot(_ground(icon), 50, 50, 45), 74)


def _die(icon: Icon) -> Design:
    is_plain = icon.ink is Ink.BLACK
    body, colour = (PAPER, OUTLINE) if is_plain else (INKS[icon.ink], _legible(icon.ink))
    rim = _SPENT_GREY if is_plain else body
    die = box(rim, 1, 1, 99, 99, 22) + box(body, 5, 5, 95, 95, 18)
    if len(icon.index) == 1 and icon.index.isdecimal():
        return die + pips(int(icon.index), colour, 50, 50, 94), Lettering()
    return die, Lettering(icon.index, colour=colour)


def _filled(icon: Icon, ground: Drawing, size: float) -> Design:
    """The emblem, the index, or the index in front of the emblem."""
    if icon.emblem is Emblem.NONE:
        return ground, Lettering(
            icon.index, size=size * 1.1, room=size - 8, colour=_legible(icon.ink)
        )
    if not icon.index:
        return ground + placed(EMBLEMS[icon.emblem], 50, 50, size), Lettering()
    if len(icon.index) > 1:
        drawing = ground + placed(EMBLEMS[icon.emblem], 50, 50, size)
        return drawing, Lettering(icon.index, size=70, room=size - 10, edge=5)
    drawing = ground + placed(EMBLEMS[icon.emblem], 63, 40, size * 0.78)
    return drawing, Lettering(icon.index, 30, 63, 76, 44, edge=4)


def _tile(colour: Colour, rim: Colour, width: float = 4.5) -> Drawing:
    """Nearly square, with a gap at each side for the next icon."""
    inside = box(colour, 3 + width, width, 97 - width, 100 - width, 14 - width)
    return box(rim, 3, 0, 97, 100, 14) + inside


def _ground(icon: Icon) -> Colour:
    """Many emblems are gold, which would be lost on yellow."""
    is_gold = any(stroke.colour == GOLD for stroke in EMBLEMS[icon.emblem])
    is_lost = is_gold and icon.ink is Ink.YELLOW and icon.emblem not in PLAIN_MARKS
    return deepened(INKS[icon.ink]) if is_lost else INKS[icon.ink]


def _rim(ink: Ink) -> Colour:
    """Black needs an edge on a dark theme."""
    return blend(STEEL, INKS[ink], 1 / 4) if ink is Ink.BLACK else INKS[ink]


def _legible(ink: Ink) -> Colour:
    return OUTLINE if ink is Ink.YELLOW else PAPER


def _greyed(colour: Colour) -> Colour:
    level = round(0.3 * colour[0] + 0.6 * colour[1] + 0.1 * colour[2])
    return blend((level, level, level), _SPENT_GREY, 1 / 4)
