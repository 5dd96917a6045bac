"""Whether so many tables are in play that the bot must spare itself what it can."""

from collections import OrderedDict

from bot.timing import Now

BUSY_TABLES, WITHIN = 500, 15
"""So many tables that have changed within so many seconds take half of a core or more."""


class Activity:
    def __init__(self, now: Now) -> None:
        self._now = now
        self._changed_at: OrderedDict[int, float] = OrderedDict()
        """For the last tables to change, oldest first."""

    def table_changed(self, table_id: int) -> None:
        self._changed_at[table_id] = self._now()
        self._changed_at.move_to_end(table_id)
        if len(self._changed_at) > BUSY_TABLES:
            self._changed_at.popitem(last=False)

    @property
    def is_busy(self) -> bool:
        times = self._changed_at.values()
        return len(times) >= BUSY_TABLES and next(iter(times)) > self._now() - WITHIN
