"""Weapons, armour and defences."""

from bot.art.palette import GOLD, OUTLINE, PAPER, RUBY, STEEL, WOOD
from bot.art.shapes import Drawing, disc, dot, line, pair, patch, rod, shape, symmetric, turned
from engine.cards import Emblem

DRAWINGS: dict[Emblem, Drawing] = {
    Emblem.SWORD: turned(
        40,
        symmetric(STEEL, "M50,-14 L41,0 42,72 50,72")
        + symmetric(WOOD, "M50,76 L45,76 45,100 50,100")
        + line("M45,86 L55,84 M45,93 L55,91", 1.8)
        + symmetric(GOLD, "M50,69 L32,71 26,67 26,82 32,78 50,80")
        + disc(GOLD, 50, 104, 7)
        + dot(RUBY, 50, 74.5, 3),
    ),
    Emblem.DAGGER: (
        turned(
            28,
            symmetric(STEEL, "M50,104 C40,84 35,64 40,36 L50,36")
            + symmetric(RUBY, "M50,6 L44,6 43,32 50,32")
            + line("M44,17 L56,15 M44,24 L56,22", 1.8)
            + rod(GOLD, "M28,42 Q32,33 50,34 Q68,35 72,26", 5.5)
            + disc(GOLD, 50, 3, 7.5),
        )
        + shape(RUBY, "M66,66 C52,84 60,91 66,91 C72,91 80,84 66,66")
    ),
    Emblem.BOW: turned(
        45,
        line("M2,54 L50,80 98,54", 2, PAPER)
        + rod(WOOD, "M0,56 Q10,55 15,44 C28,16 72,16 85,44 Q90,55 100,56", 6)
        + symmetric(RUBY, "M50,76 L41,85 41,102 50,94")
        + rod(PAPER, "M50,8 L50,92", 2.6)
        + symmetric(STEEL, "M50,-12 L39,13 50,8"),
    ),
    Emblem.SHIELD: (
        symmetric(GOLD, "M50,3 Q32,15 11,14 C8,54 18,80 50,98")
        + symmetric(PAPER, "M50,13 Q35,22 19,22 C18,53 26,73 50,88")
        + symmetric(RUBY, "M50,32 L22,52 Q24,61 29,67 L50,51")
    ),
    Emblem.HELM: (
        shape(RUBY, "M46,24 C36,0 66,-6 80,6 Q90,14 94,30 C80,16 64,14 55,26")
        + symmetric(STEEL, "M50,19 C30,19 20,32 20,50 L20,80 14,90 Q32,97 50,98")
        + symmetric(GOLD, "M50,34 L45,42 19,42 19,61 44,64 45,97 50,98")
        + pair(patch(OUTLINE, "M24,48 L46,49 46,57 24,54") + line("M29,70 L29,80 M37,71 L37,83", 3))
    ),
    Emblem.TOWER: (
        symmetric(STEEL, "M50,34 L29,34 25,86 18,88 18,96 50,96")
        + symmetric(STEEL, "M50,6 L43,6 43,16 33,16 33,6 20,6 20,28 29,37 50,37")
        + pair(line("M21,27 L50,27 M28,52 L38,52 M27,65 L42,65 M35,58 L35,65 M26,79 L34,79", 1.6))
        + symmetric(GOLD, "M50,43 Q45,43 45,49 L45,58 50,58")
        + symmetric(WOOD, "M50,70 Q39,70 39,82 L39,96 50,96")
    ),
    Emblem.ANCHOR: (
        rod(STEEL, "M50,3 C62,3 62,21 50,21 C38,21 38,3 50,3", 4)
        + symmetric(
            STEEL, "M50,22 L45,22 45,78 Q30,78 22,66 L30,63 9,49 6,74 13,70 Q24,90 42,91 L50,98"
        )
        + rod(GOLD, "M29,33 L71,33", 6)
    ),
}
