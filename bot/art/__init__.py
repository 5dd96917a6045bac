"""Card art, drawn from the `Face`s and `Icon`s that games describe."""

from bot.art.icons import icon_name, icon_png
from bot.art.spread import picture

__all__ = ["icon_name", "icon_png", "picture"]
