"""What is worn and carried at court."""

from bot.art.palette import GOLD, OUTLINE, PAPER, RUBY, SKY, STEEL, WOOD
from bot.art.shapes import (
    Drawing,
    box,
    disc,
    dot,
    fanned,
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

_FAN_LEAF = (
    shape(PAPER, "M50,50 L37,-8 Q50,-19 63,-8")
    + patch(RUBY, "M39.5,-4 Q50,-12 60.5,-4 L58.5,5 Q50,0 41.5,5")
    + shape(GOLD, "M50,50 L44,24 Q50,20 56,24")
)

DRAWINGS: dict[Emblem, Drawing] = {
    Emblem.CROWN: (
        symmetric(RUBY, "M50,28 C28,24 12,38 20,72 L50,72")
        + symmetric(GOLD, "M50,1 L46,1 46,7 40,7 40,15 46,15 46,26 50,26")
        + symmetric(GOLD, "M50,22 L41,38 Q42,56 32,57 Q20,54 6,34 L18,76 50,76")
        + pair(disc(PAPER, 6, 31, 5.5))
        + symmetric(GOLD, "M50,71 Q30,71 16,74 L18,90 Q30,87 50,87")
        + shape(SKY, "M50,45 L56,55 50,65 44,55")
        + disc(RUBY, 50, 79, 5)
        + pair(disc(PAPER, 31, 80, 4))
    ),
    Emblem.CORONET: (
        symmetric(GOLD, "M50,24 L40,52 29,33 23,55 7,40 16,70 50,70")
        + disc(PAPER, 50, 21, 6.5)
        + pair(disc(PAPER, 29, 30, 5.5) + disc(PAPER, 7, 37, 5.5))
        + symmetric(PAPER, "M50,66 Q30,66 15,63 Q10,70 16,78 Q32,82 50,82")
        + pair(line("M25,70 L25,74 M41,72 L41,76", 3.4))
        + disc(SKY, 50, 54, 5.5)
    ),
    Emblem.TIARA: (
        pair(
            shape(STEEL, "M14,72 Q1,60 5,46 Q22,52 26,66")
            + shape(STEEL, "M29,66 Q15,48 24,32 Q42,44 41,62")
            + disc(PAPER, 5, 44, 4.5)
            + disc(PAPER, 24, 30, 5)
            + dot(SKY, 30, 50, 3.6)
        )
        + symmetric(PAPER, "M50,14 C36,30 28,46 43,64 L50,64")
        + symmetric(RUBY, "M50,30 L42,44 50,57")
        + disc(PAPER, 50, 12, 5.5)
        + symmetric(GOLD, "M50,60 Q22,60 5,73 L10,84 Q26,72 50,72")
    ),
    Emblem.MITRE: (
        pair(shape(RUBY, "M30,80 L22,99 38,99 43,80"))
        + symmetric(PAPER, "M50,1 C28,16 10,38 24,80 L50,80")
        + symmetric(GOLD, "M50,22 L45,22 45,36 33,36 33,46 45,46 45,72 50,72")
        + symmetric(GOLD, "M50,70 L21,70 25,85 50,85")
        + pair(dot(RUBY, 35, 77.5, 3))
        + dot(RUBY, 50, 77.5, 3)
    ),
    Emblem.FAN: (
        placed(fanned((-50, 50, -25, 25, 0), _FAN_LEAF), 50, 75, 98)
        + symmetric(GOLD, "M50,74 L43,92 Q46,95 50,95")
        + disc(RUBY, 50, 75, 5.5)
    ),
    Emblem.JESTER: (
        shape(GOLD, "M34,74 C30,44 36,10 66,10 C54,24 68,46 66,74")
        + shape(RUBY, "M22,76 C26,56 20,42 7,52 C6,20 48,24 50,76")
        + shape(SKY, "M78,76 C74,56 80,42 93,52 C94,20 52,24 50,76")
        + symmetric(PAPER, "M50,71 Q34,71 20,74 L20,88 Q34,85 50,85")
        + pair(disc(GOLD, 7, 58, 6.5) + patch(RUBY, "M35,74 L39,79 35,84 31,79"))
        + patch(RUBY, "M50,73 L54,78 50,83 46,78")
        + disc(PAPER, 70, 11, 6.5)
    ),
    Emblem.MASK: (
        pair(rod(PAPER, "M14,56 C6,68 22,74 14,88", 3))
        + symmetric(GOLD, "M50,38 C36,24 20,36 2,24 C0,54 12,72 30,72 Q42,72 50,60")
        + pair(
            patch(OUTLINE, "M15,45 Q33,38 42,55 Q22,64 15,45")
            + line("M16,37 Q30,35 38,41", 2, PAPER)
        )
        + symmetric(RUBY, "M50,18 L42,32 50,46")
    ),
    Emblem.TROPHY: (
        pair(rod(GOLD, "M26,18 L8,18 C6,38 16,48 34,52", 4))
        + symmetric(GOLD, "M50,8 L23,8 C22,40 30,56 44,62 Q47,76 34,81 L50,81")
        + symmetric(WOOD, "M50,80 L28,80 25,95 50,95")
        + patch(PAPER, "M50,18 L54,28 64,29 56,36 59,46 50,40 41,46 44,36 36,29 46,28")
        + box(GOLD, 40, 85, 60, 90, 1)
    ),
    Emblem.TRUMPET: turned(
        -18,
        shape(RUBY, "M22,40 L62,40 62,86 42,74 22,86")
        + patch(PAPER, "M42,49 L50,59 42,69 34,59")
        + shape(GOLD, "M5,35 L58,34 Q82,33 94,16 L94,60 Q82,43 58,42 L5,41")
        + rod(GOLD, "M95,17 L95,59", 3)
        + rod(GOLD, "M3,33 L3,43 M22,33 L22,43 M62,32 L62,44", 2.5),
    ),
}
