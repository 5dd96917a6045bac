"""A table whose game is no longer installed stays as it was saved, until it is closed or the game
comes back. It is never loaded."""

from bot.host.table import Phase, Table
from bot.host.tables.unplayable import Unplayable, removal
from bot.store import tables
from bot.store.database import Statement
from engine.games import catalogue
from engine.text import literal
from engine.words import _


class Uninstalled(Unplayable):
    def __init__(self, table: Table) -> None:
        super().__init__(
            table,
            _(
                "This table's game, **{game}**, is no longer installed. The table "
                "is kept in case it comes back, or the host can close it with `/table end`.",
                game=literal(table.game_key),
            ),
        )


def is_uninstalled(table: Table) -> bool:
    return table.game_key not in catalogue()


def set_aside(table: Table, since: float, due: float) -> list[Statement]:
    """Stop its clocks."""
    if table.phase is Phase.CLOSED:
        return removal(table)
    if table.uninstalled_at is not None:
        return []
    table.uninstalled_at = since
    return [tables.save(table.id, table.record(), table.revision, due)]
