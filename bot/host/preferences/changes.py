"""The changes that a page can ask for, as plain data."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct

from bot.store.preferences import AlertTiming
from engine.clocks import Pace


class ChangeDefaults(Struct, frozen=True):
    """`None` leaves a setting as it is."""

    pace: Pace | None
    removes_dead_talk: bool | None


class ChangeChannel(Struct, frozen=True):
    channel_id: int
    allowed: bool


class AllowEveryChannel(Struct, frozen=True):
    pass


class ChangeGames(Struct, frozen=True):
    allowed: Mapping[str, bool]
    """By key. A game that is not named stays as it is."""


class ChangeDefaultRules(Struct, frozen=True):
    game: str
    words: Mapping[str, str]


class ChangeServerLanguage(Struct, frozen=True):
    code: str
    """An empty one follows Discord."""


class ChangeLanguage(Struct, frozen=True):
    code: str
    """An empty one follows Discord."""


class ChangePings(Struct, frozen=True):
    wanted: bool
    game: str = ""
    """With none, it is about every game."""


class ChangeAlerts(Struct, frozen=True):
    timing: AlertTiming


class ChangeOrder(Struct, frozen=True):
    key: str
    on: bool


class SaveSet(Struct, frozen=True):
    """The house rules of the caller's lobby."""

    name: str


class UseSet(Struct, frozen=True):
    name: str


class RemoveSet(Struct, frozen=True):
    name: str


class CloseTable(Struct, frozen=True):
    table_id: int


class EraseCaller(Struct, frozen=True):
    pass


ServerChange: TypeAlias = (
    ChangeDefaults | ChangeChannel | AllowEveryChannel | ChangeGames | ChangeDefaultRules
)
Change: TypeAlias = (
    ServerChange
    | ChangeServerLanguage
    | ChangeLanguage
    | ChangePings
    | ChangeAlerts
    | ChangeOrder
    | EraseCaller
    | CloseTable
    | SaveSet
    | UseSet
    | RemoveSet
)
