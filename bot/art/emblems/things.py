"""Everyday things."""

from bot.art.palette import GOLD, PAPER, RUBY, SKY, STEEL, WOOD, shaded
from bot.art.shapes import (
    Drawing,
    disc,
    dot,
    line,
    pair,
    patch,
    placed,
    rod,
    shape,
    symmetric,
    turned,
)
from engine.cards import Emblem

_STACKED_COIN = shape(shaded(GOLD), "M5,44 L5,54 C5,67 59,67 59,54 L59,44") + shape(
    GOLD, "M5,44 C5,31 59,31 59,44 C59,57 5,57 5,44"
)

DRAWINGS: dict[Emblem, Drawing] = {
    Emblem.BANANA: (
        shape(WOOD, "M70,18 L69,4 80,3 81,20")
        + shape(GOLD, "M70,17 C66,52 44,68 6,64 L4,73 C40,108 112,78 82,17")
        + patch(shaded(GOLD), "M8,73 C46,88 86,62 79,21 C107,76 42,105 8,73")
        + line("M8,71 C46,86 84,62 78,24", 1.8)
        + shape(WOOD, "M2,64 L8,64 7,75 1,71")
    ),
    Emblem.CANDLE: (
        rod(GOLD, "M72,84 C96,86 94,60 80,68 Q75,72 76,80", 3.5)
        + symmetric(PAPER, "M50,41 L37,39 37,82 50,82")
        + line("M37,48 Q41,62 45,52 Q48,44 52,54 Q57,68 59,50 L63,47", 1.8)
        + symmetric(GOLD, "M50,80 L18,80 Q24,95 40,95 L50,95")
        + shape(GOLD, "M52,0 C48,10 38,16 39,26 C40,39 61,39 61,25 Q61,13 52,0")
        + patch(RUBY, "M50,18 C42,28 46,33 50,33 C55,33 57,27 50,18")
        + line("M50,31 L50,41")
    ),
    Emblem.COINS: (
        sum((placed(_STACKED_COIN, 52, y, 100) for y in (70, 58, 46, 34, 22)), ())
        + disc(GOLD, 69, 67, 27)
        + dot(shaded(GOLD), 69, 67, 20)
        + shape(PAPER, "M69,51 L80,67 69,83 58,67")
    ),
    Emblem.HOUSE: (
        shape(STEEL, "M66,12 L78,12 78,40 66,34")
        + symmetric(PAPER, "M50,18 L17,48 17,90 50,90")
        + symmetric(RUBY, "M50,5 L2,48 10,57 50,22")
        + shape(WOOD, "M26,90 L26,68 C26,55 45,55 45,68 L45,90")
        + shape(GOLD, "M55,58 L75,58 75,77 55,77")
        + line("M65,58 L65,77 M55,67.5 L75,67.5", 2)
        + disc(GOLD, 50, 41, 6)
    ),
    Emblem.KEY: turned(
        45,
        shape(GOLD, "M52,78 L73,78 73,86 65,86 65,92 73,92 73,101 52,101")
        + rod(GOLD, "M50,34 L50,104", 7)
        + rod(GOLD, "M50,-2 C74,-2 74,33 50,33 C26,33 26,-2 50,-2", 8)
        + rod(GOLD, "M42,46 L58,46", 4),
    ),
    Emblem.LENS: (
        rod(GOLD, "M60,60 L72,72", 7)
        + rod(WOOD, "M73,73 L90,90", 11)
        + disc(GOLD, 40, 40, 34)
        + disc(SKY, 40, 40, 26)
        + line("M23,39 Q24,24 39,23", 4.5, PAPER)
    ),
    Emblem.SCALES: (
        pair(line("M3,60 L18,26 33,60", 2.2, PAPER) + shape(GOLD, "M1,60 L35,60 C32,77 4,77 1,60"))
        + symmetric(GOLD, "M50,14 L46,14 46,80 Q42,86 30,88 L30,95 50,95")
        + rod(GOLD, "M17,25 Q32,28 50,20 Q68,28 83,25", 4)
        + disc(RUBY, 50, 21, 6.5)
        + disc(GOLD, 50, 8, 5)
    ),
    Emblem.SCROLL: (
        symmetric(PAPER, "M50,14 L21,14 Q25,50 21,84 L50,84")
        + rod(WOOD, "M10,13 L90,13 M10,86 L90,86", 5)
        + rod(PAPER, "M22,13 L78,13 M22,86 L78,86", 10)
        + line("M32,32 L68,32 M32,42 L68,42 M32,52 L54,52 M32,62 L46,62", 3)
        + shape(RUBY, "M60,68 L55,90 64,85 72,91 70,68")
        + disc(RUBY, 65, 65, 10)
        + dot(GOLD, 65, 65, 3.5)
    ),
}
