"""Suits, symbols and the sky."""

from bot.art.palette import GOLD, INKS, PAPER, RUBY, shaded
from bot.art.shapes import (
    Drawing,
    disc,
    dot,
    fanned,
    line,
    patch,
    placed,
    rod,
    shape,
    silhouette,
    symmetric,
    turned,
)
from engine.cards import Emblem, Ink

_STAR = symmetric(GOLD, "M50,3 L36.5,34 2,38 28,61 20.5,95 50,77.5")
_SPARKLE = patch(PAPER, "M50,0 Q56,44 100,50 Q56,56 50,100 Q44,56 0,50 Q44,44 50,0")
_CRESCENT = "M56,7 C28,3 6,24 6,50 C6,76 27,95 51,95 C70,95 86,83 92,66 C53,88 19,38 56,7"
_ARROW = "M14,54 L14,44 Q14,22 36,22 L64,22 64,8 94,31 64,54 64,40 38,40 Q22,40 14,54"
_QUARTER = "M50,50 L50,3 C76,3 97,24 97,50"

DRAWINGS: dict[Emblem, Drawing] = {
    Emblem.CLUBS: symmetric(
        PAPER,
        "M50,3 C30,3 22,25 35,41 C18,33 3,44 3,59 C3,82 34,88 46,65 Q45,86 32,97 L50,97",
    ),
    Emblem.DIAMONDS: symmetric(PAPER, "M50,1 Q33,28 11,50 Q33,72 50,99"),
    Emblem.HEARTS: symmetric(PAPER, "M50,27 C42,-1 4,2 4,33 C4,57 34,72 50,96"),
    Emblem.SPADES: symmetric(PAPER, "M50,2 C36,24 6,37 6,60 C6,82 35,87 46,68 Q45,87 32,97 L50,97"),
    Emblem.CIRCLE: disc(PAPER, 50, 50, 44),
    Emblem.SQUARE: symmetric(PAPER, "M50,10 L10,10 10,90 50,90"),
    Emblem.STAR: _STAR,
    Emblem.TRIANGLE: symmetric(PAPER, "M50,6 L3,88 50,88"),
    Emblem.REVERSE: fanned((-45, 135), placed(shape(PAPER, _ARROW), 50, 45, 100)),
    Emblem.SKIP: rod(
        PAPER,
        "M50,12 C71,12 88,29 88,50 C88,71 71,88 50,88 C29,88 12,71 12,50 C12,29 29,12 50,12"
        "M24,76 L76,24",
        14,
    ),
    Emblem.WILD: (
        disc(PAPER, 50, 50, 53)
        + shape(INKS[Ink.BLUE], _QUARTER)
        + turned(90, shape(INKS[Ink.GREEN], _QUARTER))
        + turned(180, shape(INKS[Ink.YELLOW], _QUARTER))
        + turned(270, shape(INKS[Ink.RED], _QUARTER))
        + placed(_SPARKLE, 50, 50, 52)
    ),
    Emblem.BACK: (
        fanned(range(0, 360, 15), dot(GOLD, 50, 3, 1.6))
        + placed(patch(GOLD, _CRESCENT), 50, 50, 80)
        + placed(_SPARKLE, 64, 39, 32)
    ),
    Emblem.MOON: (
        shape(PAPER, _CRESCENT)
        + dot(shaded(PAPER), 21, 48, 5)
        + dot(shaded(PAPER), 35, 74, 7)
        + dot(shaded(PAPER), 57, 83, 3.5)
        + placed(silhouette(GOLD, _SPARKLE), 68, 40, 36)
        + placed(_SPARKLE, 85, 22, 16)
    ),
    Emblem.BOLT: (
        shape(GOLD, "M42,2 L74,2 58,36 84,36 32,100 44,56 18,56") + line("M46,9 L28,49", 3, PAPER)
    ),
    Emblem.FLAME: (
        shape(
            RUBY,
            "M48,1 C54,20 30,28 33,48 Q24,44 23,32 C4,58 12,97 50,97"
            "C88,97 94,60 77,34 Q76,44 69,47 C74,26 64,10 48,1",
        )
        + patch(
            GOLD,
            "M53,30 C53,46 38,50 41,66 Q33,64 30,57 C23,76 33,93 50,93"
            "C68,93 78,78 71,59 Q68,65 62,66 C66,50 62,39 53,30",
        )
        + patch(PAPER, "M51,64 C34,82 42,92 50,92 C60,92 65,80 51,64")
    ),
}
