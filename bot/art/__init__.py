"""Card art, drawn from the `Face`s and `Icon`s that games describe."""

from bot.art.grid import can_draw, grid_picture
from bot.art.icons import icon_name, icon_png
from bot.art.scoreboard import has_letters_for, scoreboard_picture
from bot.art.spread import picture

__all__ = [
    "can_draw",
    "grid_picture",
    "has_letters_for",
    "icon_name",
    "icon_png",
    "picture",
    "scoreboard_picture",
]
