"""A table that cannot be loaded stays as it was saved, and troubles no other. It can be closed."""

from bot.host.table import Phase, Table
from bot.store import matches, tables
from bot.store.database import Statement
from engine.moves import Refusal
from engine.words import _


class Unplayable(Refusal):
    """The table can be read, but its game cannot."""

    def __init__(self, table: Table, why: str) -> None:
        super().__init__(why)
        self.table = table
        """Without its match."""


class Damaged(Unplayable):
    def __init__(self, table: Table) -> None:
        why = _(
            "This table's saved game is damaged, so it cannot go on. "
            "The host can close it with `/table end` in its channel."
        )
        super().__init__(table, why)


class SavedByNewer(Unplayable):
    def __init__(self, table: Table, versions: str) -> None:
        closing = _("Or the host can close it with `/table end` in its channel.")
        super().__init__(table, f"{versions} {closing}")


class Unreadable(Refusal):
    """Not even its channel or its host is known, so it holds neither."""

    def __init__(self) -> None:
        super().__init__(
            _("What was saved of that table is damaged, so it cannot go on. `/play` opens another.")
        )


def removal(table: Table) -> list[Statement]:
    unfinished = [matches.discard(table.match_id)] if table.phase is Phase.PLAYING else []
    return [tables.delete(table.id), *unfinished]
