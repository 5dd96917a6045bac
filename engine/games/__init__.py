"""Every game. A folder here whose `__init__` declares a `GAME` is hosted."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from engine.game import AnyGame
from engine.moves import Refusal
from engine.text import listed, literal, shortened

FLAGSHIP = "werewolf"
"""The game to show someone who has not asked for one."""


@cache
def catalogue() -> Mapping[str, AnyGame]:
    games = (import_module(f"{__name__}.{found.name}").GAME for found in iter_modules(__path__))
    return {game.key: game for game in sorted(games, key=lambda game: game.title)}


def find(typed: str) -> AnyGame:
    """A game by its key or title, however it is spaced or capitalised."""
    for game in catalogue().values():
        if _letters(typed) in (game.key, _letters(game.title)):
            return game
    asked = literal(shortened(typed, 40))
    raise Refusal(f"There is no game called “{asked}”. Choose {listed(catalogue(), 'or')}.")


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))
