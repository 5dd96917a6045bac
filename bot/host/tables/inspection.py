"""Reads every open table as the bot would, for `gamenight doctor`."""

from collections.abc import AsyncIterator
from pathlib import Path

from bot.host.tables import persistence
from bot.host.tables.uninstalled import Uninstalled
from bot.host.tables.unplayable import Damaged, SavedByNewer, Unreadable
from bot.store import files, tables
from bot.store.database import Reader


async def troubles(path: Path) -> list[str]:
    """A sentence for each table that cannot be played."""
    with files.snapshot(path) as database:
        return [trouble async for trouble in _troubles(database)]


async def _troubles(database: Reader) -> AsyncIterator[str]:
    for table_id in await tables.ids(database):
        try:
            await persistence.load(database, table_id)
        except Unreadable:
            yield (
                f"Table {table_id:x} is damaged, and is set aside while the rest play: "
                "only a backup can bring it back."
            )
        except (Damaged, SavedByNewer, Uninstalled) as fault:
            what = {
                Damaged: "has a damaged game: restore a backup",
                SavedByNewer: "was saved by a newer Game Night: upgrade the program",
                Uninstalled: "has a game that is not installed: install it",
            }[type(fault)]
            channel = fault.table.channel_id
            yield f"Table {table_id:x} {what}, or use /table end in channel {channel}."
