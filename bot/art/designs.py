"""Where things go on each kind of card."""

from cmath import rect
from math import radians

from bot.art.canvas import HEIGHT, WIDTH, Canvas
from bot.art.emblems import EMBLEMS
from bot.art.palette import GOLD, INKS, OUTLINE, PAPER, Colour, deepened, lit
from bot.art.shapes import (
    Drawing,
    Stroke,
    box,
    dot,
    edging,
    line,
    mirrored,
    outlined,
    patch,
    placed,
    silhouette,
)
from engine.cards import Emblem, Face, Ink, Suit

PLAYING_SUITS = {Emblem[suit.name] for suit in Suit}
_LEAST_WIDTH_FOR_RAYS = 120  # on a smaller card they are only noise, and cost bytes
_TAB = patch(PAPER, "M4,4 L36,4 36,5 Q31,5 31,10 L31,25 Q31,33 23,33 L10,33 Q5,33 5,38 L4,38")
# Which places have a pip, on a grid of three by three numbered in reading order.
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678")


def draw_card(canvas: Canvas, face: Face) -> None:
    if is_die(face):
        _die(canvas, face)
        return
    canvas.draw(box(OUTLINE, -1, -1, WIDTH + 1, HEIGHT + 1, 0))
    canvas.draw(box(PAPER, 1.2, 1.2, WIDTH - 1.4, HEIGHT - 1.4, 7.8))
    if face.emblem is Emblem.BACK:
        _back(canvas)
    elif face.domino or face.letters or face.die:
        _many_purpose(canvas, face)
    elif face.title:
        _character(canvas, face)
    elif face.suit in PLAYING_SUITS:
        _playing(canvas, face)
    else:
        _coloured(canvas, face)


def is_detailed(face: Face) -> bool:
    """Whether it has words or pips, which cannot be read on a small card."""
    return bool(face.title or face.domino or face.letters or face.die)


def is_die(face: Face) -> bool:
    """Whether it is a die by itself, and not a card that carries one."""
    return bool(face.die) and not (face.index or face.domino or face.letters)


def outline(*, of_die: bool) -> Drawing:
    """The part of the canvas that is shown."""
    white = (255, 255, 255)
    return box(white, 2, 22, 98, 118, 20) if of_die else box(white, 0, 0, WIDTH, HEIGHT, 9)


def _die(canvas: Canvas, face: Face) -> None:
    body = PAPER if face.ink is Ink.BLACK else INKS[face.ink]
    canvas.draw(box(OUTLINE, -1, -1, WIDTH + 1, HEIGHT + 1, 0) + box(body, 4, 24, 96, 116, 18))
    canvas.draw(pips(face.die, OUTLINE, 50, 70, 88))


def _back(canvas: Canvas) -> None:
    night = deepened(INKS[Ink.BLUE])
    canvas.draw(box(night, 5, 5, 95, 135, 5))
    canvas.draw(line("M17,11 L83,11 Q83,17 89,17 L89,123 Q83,123 83,129", 1.2, GOLD))
    canvas.draw(line("M17,11 Q17,17 11,17 L11,123 Q17,123 17,129 L83,129", 1.2, GOLD))
    canvas.draw(placed(EMBLEMS[Emblem.BACK], 50, 70, 70))
    for y in (23, 117):
        for x, size in ((34, 6), (50, 11), (66, 6)):
            canvas.draw(mark(Emblem.DIAMONDS, GOLD, x, y, size))


def _character(canvas: Canvas, face: Face) -> None:
    indexed = face.index and face.emblem is not Emblem.NONE
    y = 66 if indexed else 58
    _field(canvas, face.ink, 5, 111, y, radius=39)
    _centrepiece(canvas, face, y, 76)
    canvas.write(face.title, 50, 123.5, 19, room=88)
    if indexed:
        canvas.draw(_TAB)
        canvas.write(face.index, 16.5, 17.5, 28, room=23)
    if face.suit is not Emblem.NONE:
        canvas.draw(mirrored(_TAB) + mark(face.suit, printed(face.ink), 83.5, 17.5, 21))


def _playing(canvas: Canvas, face: Face) -> None:
    colour = printed(face.ink)
    canvas.write(face.index, 30, 28, 52, room=46, colour=colour)
    canvas.draw(mark(face.suit, colour, 76, 28, 32))
    if face.emblem in (face.suit, Emblem.NONE):
        canvas.draw(mark(face.suit, colour, 50, 95, 68))
    else:
        _field(canvas, face.ink, 58, 135, 96.5, radius=33)
        canvas.draw(placed(EMBLEMS[face.emblem], 50, 96.5, 68))


def _coloured(canvas: Canvas, face: Face) -> None:
    colour = OUTLINE if face.ink is Ink.YELLOW else PAPER
    _field(canvas, face.ink, 5, 135, 70, radius=35)
    _centrepiece(canvas, face, 70, 68)
    for x, y in ((24, 23), (76, 117)):
        canvas.draw(mark(face.suit, colour, x, y, 29))
        if face.emblem is not Emblem.NONE:
            canvas.write(face.index, WIDTH - x, y, 35, room=31, colour=colour)


def _many_purpose(canvas: Canvas, face: Face) -> None:
    if face.index:
        canvas.write(face.index, 20, 21, 30, room=26, colour=printed(face.ink))
        canvas.draw(mark(face.suit, printed(face.ink), 45, 21, 21))
    else:
        canvas.draw(placed(EMBLEMS[face.emblem], 24, 21, 32))
    if face.die:
        canvas.draw(placed(outlined(box(GOLD, 0, 0, 100, 100, 20)), 79, 21, 26))
        canvas.draw(pips(face.die, OUTLINE, 79, 21, 26))
    top = 39 if face.index or face.die or face.emblem is not Emblem.NONE else 5
    for left, letter in zip((5, 51.5), face.letters.upper(), strict=False):
        # A tile each, so that two letters do not read as a word.
        canvas.draw(box(INKS[Ink.BLUE], left, top, left + 43.5, 88, 5))
        canvas.write(letter, left + 21.75, (top + 88) / 2, 45, room=37, colour=PAPER)
    if face.domino:
        canvas.draw(box(OUTLINE, 5, 91, 95, 135, 5) + line("M50,96 L50,130", 1.6, GOLD))
        for x, count in zip((27.5, 72.5), face.domino, strict=True):
            canvas.draw(pips(count, PAPER, x, 113, 42))


def _centrepiece(canvas: Canvas, face: Face, y: float, size: float) -> None:
    if face.emblem is Emblem.NONE:
        canvas.write(face.index, 50, y, size * 1.05, room=size * 0.9, colour=PAPER, edge=2)
    else:
        canvas.draw(placed(EMBLEMS[face.emblem], 50, y, size))


def _field(canvas: Canvas, ink: Ink, top: float, bottom: float, y: float, radius: float) -> None:
    """A panel of colour, with rays that spread from a dark roundel at height y."""
    colour, middle = INKS[ink], complex(50, y)

    def edge(degrees: float) -> complex:
        way = rect(1, radians(degrees))
        reach = min(45 / abs(way.real), ((bottom if way.imag > 0 else top) - y) / way.imag)
        return middle + way * reach

    canvas.draw(box(colour, 5, top, 95, bottom, 5))
    if canvas.width >= _LEAST_WIDTH_FOR_RAYS:
        for degrees in range(0, 360, 30):
            canvas.draw((Stroke(lit(colour), (middle, edge(degrees - 7.5), edge(degrees + 7.5))),))
        # Trim the rays that cross a round corner.
        canvas.draw(edging(PAPER, box(PAPER, 4, top - 1, 96, bottom + 1, 6), 2))
    canvas.draw(dot(deepened(colour), 50, y, radius))


def mark(suit: Emblem, colour: Colour, x: float, y: float, size: float) -> Drawing:
    return placed(silhouette(colour, EMBLEMS[suit]), x, y, size)


def pips(count: int, colour: Colour, x: float, y: float, size: float) -> Drawing:
    grid = (divmod(int(place), 3) for place in _PIPS[count])
    dots = (dot(colour, 23 + 27 * column, 23 + 27 * row, 10.5) for row, column in grid)
    return placed(sum(dots, ()), x, y, size)


def printed(ink: Ink) -> Colour:
    """The ink as it reads best on bare paper."""
    return {Ink.BLACK: OUTLINE, Ink.YELLOW: deepened(INKS[ink])}.get(ink, INKS[ink])
