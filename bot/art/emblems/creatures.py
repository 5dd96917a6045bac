"""Beasts, and parts of them."""

from bot.art.palette import FUR, GOLD, OUTLINE, PAPER, RUBY, SKY
from bot.art.shapes import Drawing, disc, dot, fanned, line, pair, patch, shape, symmetric
from engine.cards import Emblem

DRAWINGS: dict[Emblem, Drawing] = {
    Emblem.WOLF: (
        symmetric(FUR, "M50,22 L38,23 14,1 Q9,20 15,38 L4,56 13,56 7,70 20,69 20,80 35,80 50,90")
        + pair(
            patch(OUTLINE, "M18,13 L31,26 21,34")
            + patch(PAPER, "M17,58 L34,58 40,64 35,77 23,77 23,66 13,67")
            + shape(GOLD, "M24,43 L42,50 39,56 29,53")
            + dot(OUTLINE, 35, 51, 2.4)
            + line("M22,40 L44,50", 3.4)
            + shape(PAPER, "M37,82 L40,99 46,87")
        )
        + symmetric(PAPER, "M50,54 L44,57 35,78 Q36,88 50,88")
        + patch(OUTLINE, "M42,71 Q50,67 58,71 Q56,79 50,81 Q44,79 42,71")
        + line("M50,80 L50,87", 2)
    ),
    Emblem.FANGS: (
        symmetric(RUBY, "M50,25 C36,12 22,30 2,42 C14,72 30,86 50,86")
        + patch(OUTLINE, "M12,44 Q30,35 50,38 Q70,35 88,44 C76,64 64,72 50,72 C36,72 24,64 12,44")
        + pair(
            shape(PAPER, "M36,37 L50,38 50,51 37,50")
            + shape(PAPER, "M20,41 L36,37 Q37,60 31,78 Q22,60 20,41")
        )
    ),
    Emblem.EYE: (
        fanned((-50, -25, 0, 25, 50), line("M50,3 L50,15", 4, GOLD))
        + fanned((150, 180, 210), line("M50,5 L50,15", 4, GOLD))
        + shape(PAPER, "M1,50 C26,14 74,14 99,50 C74,86 26,86 1,50")
        + disc(SKY, 50, 50, 22)
        + dot(OUTLINE, 50, 50, 11)
        + dot(PAPER, 43, 43, 4.5)
    ),
    Emblem.SKULL: (
        symmetric(PAPER, "M50,5 C22,5 10,24 13,46 Q16,54 13,62 Q16,73 29,73 L30,88 Q38,95 50,95")
        + pair(patch(OUTLINE, "M23,44 Q32,37 44,46 C45,62 20,66 23,44") + line("M40,80 L40,92"))
        + patch(OUTLINE, "M50,57 L57,72 50,70 43,72")
        + line("M50,81 L50,94 M62,8 L58,17 64,23 61,29", 2.4)
    ),
}
