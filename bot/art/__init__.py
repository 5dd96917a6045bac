"""Card art, drawn from the `Face`s that games describe."""

from bot.art.spread import picture

__all__ = ["picture"]
