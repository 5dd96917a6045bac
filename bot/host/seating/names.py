"""What seats are called."""

from collections.abc import Collection
from itertools import count

from engine.text import literal, one_line

LONGEST_NAME = 32
"""In characters once escaped, which is what every screen is checked to fit."""

_COMPUTERS = """
    Cog Widget Pixel Gizmo Sprocket Byte Rivet Volt Tinker Ratchet Zinc Echo Jolt Kernel Lever
    Magnet Nickel Orbit Quartz Fuse Hinge Ion Uplink Valve Axle Xenon Yoke Dial Crank Spark
"""


def seat_name(wanted: str, taken: Collection[str]) -> str:
    """A person's name, made to fit and to differ from the others."""
    plain = one_line(wanted) or "Player"
    folded = {name.casefold() for name in taken}
    candidates = (_fitted(plain, f" ({n})" if n > 1 else "") for n in count(1))
    return next(name for name in candidates if name.casefold() not in folded)


def computer_name(taken: Collection[str]) -> str:
    return next(name for name in (f"{n}bot" for n in _COMPUTERS.split()) if name not in taken)


def _fitted(name: str, suffix: str) -> str:
    while len(literal(name + suffix)) > LONGEST_NAME:
        name = name[:-1]
    return name + suffix
