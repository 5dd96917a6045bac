"""What a cog can answer with. A `str` is a private word, and a `Screen` a private page."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from msgspec import Struct

from bot.host.calls import Call
from bot.host.table import Table
from bot.screens.pages import Download
from engine.moves import Move
from engine.screen import Form, Screen


class Done(Struct, frozen=True):
    """A command has been obeyed."""

    table: Table
    word: str | None = None


class Moved(Struct, frozen=True):
    table: Table


class Hand(Struct, frozen=True):
    """The caller's panel."""

    table: Table
    draft: Move | None = None
    note: str = ""


class Board(Struct, frozen=True):
    """The table's board, at the bottom of its channel."""

    table: Table


class Public(Struct, frozen=True):
    """For the whole channel, so its screen is made `in_language(call.server_language)`."""

    screen: Screen


class Questions(Struct, frozen=True):
    table: Table | None
    form: Form


Answer: TypeAlias = str | Screen | Download | Done | Moved | Hand | Board | Public | Questions
Work: TypeAlias = Callable[[Call], Awaitable[Answer]]
