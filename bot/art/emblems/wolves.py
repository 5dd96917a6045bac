"""Kinds of wolf, and the signs that they leave."""

from bot.art.emblems import creatures, regalia
from bot.art.palette import FUR, GOLD, OUTLINE, PAPER, RUBY, SKY, WOOD, deepened
from bot.art.shapes import (
    Drawing,
    disc,
    dot,
    fanned,
    line,
    outlined,
    pair,
    patch,
    placed,
    rod,
    shape,
    silhouette,
    symmetric,
    turned,
)
from engine.cards import Emblem

_WOLF = creatures.DRAWINGS[Emblem.WOLF]
_SNOWFLAKE = fanned(
    range(0, 360, 60), line("M50,50 L50,3", 9, SKY) + line("M36,10 L50,24 64,10", 8, SKY)
)
_CLAW = shape(RUBY, "M58,2 Q62,52 36,98 Q40,48 58,2")

DRAWINGS: dict[Emblem, Drawing] = {
    Emblem.CROWNED_WOLF: placed(_WOLF, 50, 60, 80)
    + placed(regalia.DRAWINGS[Emblem.CROWN], 50, 20, 42),
    Emblem.SEEING_WOLF: placed(_WOLF, 50, 60, 80)
    + placed(creatures.DRAWINGS[Emblem.EYE], 50, 21, 48),
    Emblem.SNOW_WOLF: _SNOWFLAKE + placed(_WOLF, 50, 52, 62),
    Emblem.SHADOW_WOLF: (
        disc(PAPER, 50, 50, 48)
        + placed(
            silhouette(OUTLINE, _WOLF) + pair(patch(GOLD, "M24,43 L42,50 39,57 28,54")), 50, 53, 76
        )
    ),
    Emblem.CUB: (
        pair(
            shape(FUR, "M14,48 Q6,26 16,10 Q34,14 42,28")
            + patch(PAPER, "M19,36 Q16,26 20,20 L31,28")
        )
        + symmetric(FUR, "M50,24 C22,24 8,42 8,60 C8,82 30,92 50,92")
        + disc(PAPER, 50, 73, 17)
        + pair(dot(OUTLINE, 32, 53, 7) + dot(PAPER, 30, 51, 2.4))
        + dot(OUTLINE, 50, 67, 6)
        + line("M41,78 Q46,82 50,76 Q54,82 59,78", 2.4)
    ),
    Emblem.FOX: (
        symmetric(WOOD, "M50,28 L36,28 12,4 Q6,28 13,44 L3,56 Q30,68 44,92 L50,95")
        + pair(
            patch(OUTLINE, "M16,16 L29,30 19,36")
            + patch(PAPER, "M8,56 Q30,52 40,66 L46,90 Q30,66 8,56")
            + line("M26,47 Q34,47 40,55", 4)
        )
        + dot(OUTLINE, 50, 89, 6.5)
    ),
    Emblem.PAW: (
        symmetric(PAPER, "M50,48 C36,48 32,62 22,72 C14,84 24,98 38,93 Q45,90 50,90")
        + pair(disc(PAPER, 36, 22, 13) + disc(PAPER, 14, 46, 11))
    ),
    Emblem.CLAW_MARKS: placed(_CLAW, 26, 46, 88) + _CLAW + placed(_CLAW, 74, 54, 88),
    Emblem.BONE: turned(
        45,
        outlined(
            patch(PAPER, "M42,14 L58,14 58,86 42,86")
            + pair(dot(PAPER, 39, 9, 13) + dot(PAPER, 39, 91, 13))
        ),
    ),
    Emblem.LEAF: (
        shape(GOLD, "M18,80 C0,34 44,8 94,6 C94,60 66,96 18,80")
        + rod(deepened(WOOD), "M6,95 Q36,54 72,28", 3)
        + line("M34,38 L36,60 60,64", 2.6, deepened(WOOD))
    ),
}
