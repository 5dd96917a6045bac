"""A gallows and its stick figure, one stroke at a time."""

from bot.art.palette import GOLD, OUTLINE, PAPER, WOOD
from bot.art.shapes import Drawing, disc, dot, line, rod
from engine.cards import Emblem

_STROKES = (
    rod(WOOD, "M12,94 L60,94", 6),
    rod(WOOD, "M22,91 L22,6", 6),
    rod(WOOD, "M22,6 L72,6", 6),
    line("M24,26 L42,8", 5, WOOD),
    line("M64,9 L64,24", 4, GOLD),
    disc(PAPER, 64, 32, 12) + dot(OUTLINE, 60, 31, 1.8) + dot(OUTLINE, 68, 31, 1.8),
    line("M64,44 L64,66", 6, PAPER),
    line("M64,48 L48,59", 6, PAPER),
    line("M64,48 L80,59", 6, PAPER),
    line("M64,66 L53,83", 6, PAPER),
    line("M64,66 L75,83", 6, PAPER),
)

DRAWINGS: dict[Emblem, Drawing] = {
    Emblem[f"GALLOWS_{last}"]: sum(_STROKES[: last + 1], ()) for last in range(len(_STROKES))
}
