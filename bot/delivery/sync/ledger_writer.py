"""Saves ledgers. Routine changes wait, so that one sync serves many tables."""

from contextlib import suppress
from typing import Protocol

from bot.store.database import Database, Statement, Unsaved
from bot.timing import Scheduler

BATCH_SECONDS = 0.5


class Saveable(Protocol):
    saved: int | None
    """The hash of the last entry that reached the disk."""

    def entry(self) -> Statement: ...


class LedgerWriter:
    def __init__(self, database: Database, scheduler: Scheduler) -> None:
        self._database = database
        self._scheduler = scheduler
        self._waiting: set[Saveable] = set()

    def save_in_batch(self, ledger: Saveable) -> None:
        """For a change whose loss would only have a message edited again."""
        if not self._waiting:
            self._scheduler.at(self._scheduler.now() + BATCH_SECONDS, self, self.save_batch)
        self._waiting.add(ledger)

    async def save_batch(self) -> None:
        ledgers, self._waiting = self._waiting, set()
        await self.save(*ledgers)

    async def save(self, *ledgers: Saveable) -> None:
        entries = {each: entry for each in ledgers if hash(entry := each.entry()) != each.saved}
        if not entries:
            return
        # Without them a restart only sends again, and nonces cover that.
        with suppress(Unsaved):
            await self._database.commit(*entries.values())
            for ledger, entry in entries.items():
                ledger.saved = hash(entry)
