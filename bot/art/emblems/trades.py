"""The tools of a village's trades."""

from bot.art.emblems import signs
from bot.art.palette import FUR, GOLD, OUTLINE, PAPER, RUBY, SKY, STEEL, WOOD
from bot.art.shapes import (
    Drawing,
    box,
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

_HEART = outlined(silhouette(RUBY, signs.DRAWINGS[Emblem.HEARTS]))
_FACE = (
    symmetric(PAPER, "M50,8 L14,8 C8,60 26,94 50,94")
    + pair(dot(OUTLINE, 34, 38, 7))
    + line("M34,62 Q50,76 66,62", 5)
)


def _brick(left: float, top: float, right: float) -> Drawing:
    return outlined(box(WOOD, left, top, right, top + 22, 2))


DRAWINGS: dict[Emblem, Drawing] = {
    Emblem.ANVIL: (
        shape(
            STEEL,
            "M2,26 L30,26 30,20 96,20 96,38 Q68,42 68,58 Q68,70 84,74 "
            "L84,86 24,86 24,74 Q42,70 42,58 Q42,48 30,46 Q10,44 2,26",
        )
        + line("M36,28 L88,28", 3, PAPER)
    ),
    Emblem.AURA: (
        fanned(range(0, 360, 30), line("M50,2 L50,14", 5, GOLD))
        + disc(GOLD, 50, 50, 32)
        + dot(OUTLINE, 50, 39, 10)
        + patch(OUTLINE, "M31,72 Q32,52 50,52 Q68,52 69,72 Q50,86 31,72")
    ),
    Emblem.AXE: turned(
        25,
        rod(WOOD, "M44,6 L44,98", 9)
        + shape(STEEL, "M34,14 L54,14 Q70,14 82,2 Q96,28 82,56 Q70,38 54,36 L34,36 34,14"),
    ),
    Emblem.BOOK: (
        symmetric(WOOD, "M50,28 L2,26 2,84 50,88")
        + pair(
            shape(PAPER, "M50,24 Q32,10 9,16 L9,76 Q32,70 50,83 L50,24")
            + line("M18,31 Q30,28 42,35", 2.6)
            + line("M18,45 Q30,42 42,49", 2.6)
            + line("M18,59 Q30,56 42,63", 2.6)
        )
    ),
    Emblem.BRICKS: (
        _brick(4, 64, 50)
        + _brick(50, 64, 96)
        + _brick(4, 40, 26)
        + _brick(26, 40, 74)
        + _brick(74, 40, 96)
        + _brick(4, 16, 50)
        + _brick(50, 16, 96)
    ),
    Emblem.BROKEN_SHIELD: (
        shape(STEEL, "M46,4 Q28,16 6,16 Q4,72 42,96 L48,72 34,56 48,40 36,24 46,4")
        + shape(FUR, "M58,6 Q74,18 96,18 Q96,74 54,98 L60,74 46,58 60,42 48,26 58,6")
    ),
    Emblem.CLEAVER: turned(
        -30,
        rod(WOOD, "M66,36 L98,36", 11)
        + shape(STEEL, "M4,26 L68,26 68,72 Q36,78 4,70 L4,26")
        + patch(RUBY, "M6,69 Q36,76 66,70 L66,63 Q52,56 42,64 Q26,52 6,62")
        + dot(OUTLINE, 15, 37, 4),
    ),
    Emblem.CROSS: outlined(box(PAPER, 35, 6, 65, 94, 5) + box(PAPER, 6, 35, 94, 65, 5)),
    Emblem.CRYSTAL_BALL: (
        symmetric(GOLD, "M50,70 L30,70 18,96 50,96")
        + disc(SKY, 50, 41, 37)
        + line("M26,38 Q28,20 46,16", 5, PAPER)
        + placed(signs.DRAWINGS[Emblem.STAR], 56, 46, 30)
    ),
    Emblem.DUNCE_CAP: (
        symmetric(PAPER, "M50,10 L18,86 Q32,96 50,96")
        + line("M41,52 Q42,41 51,41 Q61,43 58,53 Q50,60 50,69", 5.5, RUBY)
        + dot(RUBY, 50, 81, 4)
        + disc(GOLD, 50, 10, 8)
    ),
    Emblem.HOURGLASS: (
        symmetric(PAPER, "M50,10 L24,10 Q22,38 45,50 Q22,62 24,90 L50,90")
        + patch(GOLD, "M34,30 L66,30 50,48")
        + patch(GOLD, "M50,64 L71,86 29,86")
        + rod(WOOD, "M16,8 L84,8", 8)
        + rod(WOOD, "M16,92 L84,92", 8)
    ),
    Emblem.LIFEBUOY: (
        disc(PAPER, 50, 50, 46)
        + fanned((45, 135, 225, 315), patch(RUBY, "M42,28 L35,8 Q50,2 65,8 L58,28"))
        + disc(SKY, 50, 50, 22)
    ),
    Emblem.NOTES: (
        rod(GOLD, "M36,78 L36,18 86,8 86,68", 7)
        + rod(GOLD, "M36,30 L86,20", 7)
        + disc(GOLD, 24, 80, 15)
        + disc(GOLD, 74, 70, 15)
    ),
    Emblem.PIERCED_HEART: (
        rod(GOLD, "M6,88 L88,14", 5)
        + placed(_HEART, 50, 54, 76)
        + rod(GOLD, "M60,39 L86,16", 5)
        + shape(STEEL, "M98,4 L92,28 74,10 98,4")
    ),
    Emblem.PISTOL: (
        shape(WOOD, "M14,42 L40,46 30,86 4,82 14,42")
        + line("M36,62 Q54,64 52,46", 4, STEEL)
        + shape(STEEL, "M10,18 L20,26 96,26 96,40 58,40 56,50 12,48 14,30 10,18")
        + outlined(box(FUR, 30, 24, 56, 48, 4))
    ),
    Emblem.POTION: (
        symmetric(PAPER, "M50,16 L39,16 39,38 C8,50 10,96 50,96")
        + patch(RUBY, "M22,64 Q36,57 50,64 Q64,70 78,63 C80,100 20,100 22,64")
        + outlined(box(WOOD, 36, 3, 64, 18, 3))
        + dot(PAPER, 42, 78, 4)
        + dot(PAPER, 58, 82, 3)
    ),
    Emblem.SIGNPOST: (
        rod(WOOD, "M50,4 L50,97", 9)
        + shape(PAPER, "M22,14 L80,14 96,27 80,40 22,40 22,14")
        + shape(GOLD, "M78,48 L20,48 4,61 20,74 78,74 78,48")
    ),
    Emblem.TANKARD: (
        rod(STEEL, "M68,40 Q94,36 92,58 Q92,78 68,78", 7)
        + outlined(box(GOLD, 14, 26, 70, 94, 6))
        + line("M32,46 L32,82", 4, WOOD)
        + line("M52,46 L52,82", 4, WOOD)
        + outlined(dot(PAPER, 21, 25, 13) + dot(PAPER, 42, 19, 16) + dot(PAPER, 63, 25, 13))
    ),
    Emblem.TARGET: disc(PAPER, 50, 50, 46)
    + dot(RUBY, 50, 50, 35)
    + dot(PAPER, 50, 50, 23)
    + dot(RUBY, 50, 50, 11),
    Emblem.TWINS: placed(turned(-12, _FACE), 34, 42, 68) + placed(turned(12, _FACE), 66, 60, 68),
    Emblem.WHITE_FLAG: (
        shape(PAPER, "M20,12 C44,0 60,24 94,12 L94,56 C60,68 44,44 20,56 L20,12")
        + rod(WOOD, "M17,6 L17,97", 7)
    ),
    Emblem.SPYGLASS: turned(
        -28,
        outlined(box(GOLD, 2, 42, 34, 58, 2))
        + outlined(box(WOOD, 28, 38, 66, 62, 2))
        + outlined(box(GOLD, 60, 33, 92, 67, 2))
        + outlined(box(SKY, 90, 31, 99, 69, 3)),
    ),
}
