"""A drawing for every `Emblem`, in the language of `bot.art.shapes`."""

from bot.art.emblems import arms, creatures, gallows, regalia, signs, things, trades, wolves
from bot.art.shapes import Drawing
from engine.cards import Emblem

EMBLEMS: dict[Emblem, Drawing] = {
    Emblem.NONE: (),
    **arms.DRAWINGS,
    **creatures.DRAWINGS,
    **gallows.DRAWINGS,
    **regalia.DRAWINGS,
    **signs.DRAWINGS,
    **things.DRAWINGS,
    **trades.DRAWINGS,
    **wolves.DRAWINGS,
}
