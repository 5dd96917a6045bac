"""Finished games' records are kept for a time. Their results stay."""

import logging

from bot.store import matches
from bot.store.database import Database, Unsaved
from bot.timing import Scheduler
from engine.clocks import DAY

DAYS_KEPT = 30
BATCH = 25
"""Moves share the writer, so no commit of ours may keep it long."""
BETWEEN_BATCHES, BETWEEN_ROUNDS = 10, DAY / 4

log = logging.getLogger(__name__)


class Pruner:
    def __init__(self, database: Database, scheduler: Scheduler) -> None:
        self._database = database
        self._scheduler = scheduler

    def start(self) -> None:
        self._prune_in(60)

    def _prune_in(self, seconds: float) -> None:
        self._scheduler.at(self._scheduler.now() + seconds, self, self._prune)

    async def _prune(self) -> None:
        self._prune_in(BETWEEN_ROUNDS)
        cutoff = self._scheduler.now() - DAYS_KEPT * DAY
        if not (old := await matches.ended_before(self._database, cutoff, BATCH)):
            return
        try:
            await self._database.commit(*(each for id_ in old for each in matches.prune(id_)))
        except Unsaved as error:
            log.warning("Old records were not pruned, and will be tried again: %s", error)
        else:
            if len(old) == BATCH:
                self._prune_in(BETWEEN_BATCHES)
