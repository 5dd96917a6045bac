"""Every game. A folder here whose `__init__` declares a `GAME` is hosted, as is any plug-in."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from engine.game import AnyGame
from engine.moves import Refusal
from engine.plugins import letters, spellings, with_plugins
from engine.text import listed, literal, shortened, unaccented
from engine.words import ENGLISH, _, language

FLAGSHIP = "werewolf"
"""The game to show someone who has not asked for one."""


@cache
def _found() -> tuple[Mapping[str, AnyGame], Sequence[str]]:
    own = (import_module(f"{__name__}.{found.name}").GAME for found in iter_modules(__path__))
    games, lines = with_plugins(own)
    return {game.key: game for game in sorted(games, key=lambda game: game.title)}, lines


def catalogue() -> Mapping[str, AnyGame]:
    return _found()[0]


def by_title() -> list[AnyGame]:
    """In the alphabetical order of the reader's language."""
    return sorted(catalogue().values(), key=lambda game: unaccented(_(game.title)))


def skipped() -> Sequence[str]:
    """A line for whoever runs the bot about each plug-in that cannot be hosted."""
    return _found()[1]


def installed(key: str) -> AnyGame:
    """The game that something saved belongs to."""
    if key not in catalogue():
        raise Refusal(_("That game, **{game}**, is no longer installed.", game=literal(key)))
    return catalogue()[key]


def find(typed: str) -> AnyGame:
    """A game by its key, or its English or translated title, however spaced or capitalised."""
    for game in catalogue().values():
        if letters(typed) in spellings(game):
            return game
    for game in catalogue().values():
        if letters(unaccented(typed)) == letters(unaccented(_(game.title))):
            return game
    asked = literal(shortened(typed, 40))
    keys_or_titles = catalogue() if language() == ENGLISH else [_(g.title) for g in by_title()]
    raise Refusal(
        _(
            "There is no game called “{typed}”. Choose {games}.",
            typed=asked,
            games=listed(keys_or_titles, "or"),
        )
    )
