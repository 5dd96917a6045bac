"""SQLite's write-ahead log keeps erased data until it is emptied, which any reader prevents."""

from bot.store import people
from bot.store.database import Database
from bot.timing import Scheduler

RETRY_SECONDS = 10


class JournalEmptier:
    def __init__(self, database: Database, scheduler: Scheduler) -> None:
        self._database = database
        self._scheduler = scheduler

    async def empty(self) -> None:
        """Now if it can be, and otherwise as soon as it can. Nobody waits for a reader."""
        if not await people.empty_journal(self._database):
            self._scheduler.at(self._scheduler.now() + RETRY_SECONDS, self, self.empty)
