"""The small vector language that everything is drawn in.

A path is as in SVG: absolute `M`, `L`, `Q` and `C`, with one curve to a letter. An emblem fills
a square 100 across. Drawings are joined with `+`, and the later lies on top.
"""

import re
from cmath import rect
from collections.abc import Callable, Sequence
from itertools import pairwise
from math import radians

from msgspec import Struct
from msgspec.structs import replace

from bot.art.palette import OUTLINE, Colour, shaded

PEN = 2.6
"""The width of an outline."""
_CURVE_STEPS = 12


class Stroke(Struct, frozen=True):
    """A line through the points (each x + yj) or, with no width, the area inside them."""

    colour: Colour
    points: tuple[complex, ...]
    width: float = 0


Drawing = tuple[Stroke, ...]


def patch(colour: Colour, path: str) -> Drawing:
    """An area with no outline."""
    return (Stroke(colour, _trace(path)),)


def shape(colour: Colour, path: str) -> Drawing:
    return outlined(patch(colour, path))


def symmetric(colour: Colour, left_half: str) -> Drawing:
    """A shape given by its left half, from the middle line back to it. The right is in shade."""
    left = _trace(left_half)
    right = tuple(map(_reflect, reversed(left)))
    return (
        Stroke(colour, left + right),
        Stroke(shaded(colour), right),
        Stroke(OUTLINE, left + right, PEN),
    )


def line(path: str, width: float = PEN, colour: Colour = OUTLINE) -> Drawing:
    return tuple(Stroke(colour, _trace(f"M{piece}"), width) for piece in path.split("M")[1:])


def rod(colour: Colour, path: str, width: float) -> Drawing:
    """A thick line with an outline."""
    return line(path, width + 2 * PEN) + line(path, width, colour)


def dot(colour: Colour, x: float, y: float, radius: float) -> Drawing:
    return (Stroke(colour, (complex(x, y),), 2 * radius),)


def disc(colour: Colour, x: float, y: float, radius: float) -> Drawing:
    """A dot with an outline."""
    return dot(OUTLINE, x, y, radius + PEN / 2) + dot(colour, x, y, radius - PEN / 2)


def box(
    colour: Colour, left: float, top: float, right: float, bottom: float, radius: float
) -> Drawing:
    """A rectangle with round corners and no outline."""
    west, north, east, south = left + radius, top + radius, right - radius, bottom - radius
    centres = complex(east, south), complex(west, south), complex(west, north), complex(east, north)
    points = (
        centre + rect(radius, radians(90 * quarter + degrees))
        for quarter, centre in enumerate(centres)
        for degrees in range(0, 91, 15)
    )
    return (Stroke(colour, tuple(points)),)


def edging(colour: Colour, area: Drawing, width: float) -> Drawing:
    return tuple(Stroke(colour, (*each.points, each.points[0]), width) for each in area)


def outlined(area: Drawing) -> Drawing:
    return area + edging(OUTLINE, area, PEN)


def silhouette(colour: Colour, drawing: Drawing) -> Drawing:
    return tuple(replace(stroke, colour=colour) for stroke in drawing)


def mirrored(drawing: Drawing) -> Drawing:
    return _moved(drawing, _reflect)


def pair(drawing: Drawing) -> Drawing:
    return drawing + mirrored(drawing)


def turned(degrees: float, drawing: Drawing) -> Drawing:
    """Turned clockwise about the middle."""
    turn = rect(1, radians(degrees))
    return _moved(drawing, lambda point: (point - (50 + 50j)) * turn + (50 + 50j))


def fanned(angles: Sequence[float], drawing: Drawing) -> Drawing:
    """A copy turned to each angle."""
    return tuple(stroke for degrees in angles for stroke in turned(degrees, drawing))


def placed(drawing: Drawing, x: float, y: float, size: float) -> Drawing:
    """Scaled from 100 across to `size`, with its middle at x, y."""
    scale = size / 100
    return _moved(drawing, lambda point: (point - (50 + 50j)) * scale + complex(x, y), scale)


def _moved(drawing: Drawing, move: Callable[[complex], complex], scale: float = 1) -> Drawing:
    return tuple(Stroke(s.colour, tuple(map(move, s.points)), s.width * scale) for s in drawing)


def _reflect(point: complex) -> complex:
    return 100 - point.conjugate()


def _trace(path: str) -> tuple[complex, ...]:
    points: list[complex] = []
    for command, numbers in re.findall(r"([A-Z])([^A-Z]*)", path):
        given = [complex(*map(float, place.split(","))) for place in numbers.split()]
        if command in "ML":
            points += given
        else:
            controls = [points[-1], *given]
            points += [_along(controls, n / _CURVE_STEPS) for n in range(1, _CURVE_STEPS + 1)]
    return tuple(points)


def _along(controls: list[complex], share: float) -> complex:
    """A point of a Bézier curve, by De Casteljau's method."""
    while len(controls) > 1:
        controls = [a + (b - a) * share for a, b in pairwise(controls)]
    return controls[0]
