"""A table in memory, and the next thing that it will do by itself."""

import asyncio
from functools import partial

from bot.host.play import discussions
from bot.host.play.computers import ComputerTurns
from bot.host.play.outages import Outages
from bot.host.play.standing_orders import OrderedTurns
from bot.host.play.timed_actions import TimedAction
from bot.host.table import Table
from bot.host.tables import deadlines
from engine.clocks import Timer
from engine.inputs import Resumed

PROMPT_DELIVERY, SLIGHT_DELAY = 3, 30
"""Seconds. A slight delay is also no more than a quarter of the clock."""


class LoadedTable:
    def __init__(
        self,
        table: Table,
        computers: ComputerTurns,
        orders: OrderedTurns,
        outages: Outages,
        now: float,
    ) -> None:
        self.table = table
        self.loaded_revision = table.revision
        self.lock = asyncio.Lock()
        self.used_at = now
        self.unshown_since: float | None = None
        """The open decision has not reached its players."""
        self.slight_delay = (0.0, 0.0)
        """From when, and until when, the open decision was on its way to them."""
        self.unsaved_since: float | None = None
        """The store has been refusing this table's moves."""
        self.notices_sent = 0
        self.new_names: dict[int, str] = {}
        """By user. They wait for a change at which they can be shown."""
        self._computers = computers
        self._orders = orders
        self._outages = outages

    def saved_as(self, table: Table) -> None:
        self._computers.table_changed(self.table, table)
        self._orders.table_changed(table)
        if table.stamp != self.table.stamp:
            self.unshown_since, self.slight_delay = table.updated_at, (0, 0)
        self.table, self.unsaved_since = table, None

    # Time that its players could not use

    def is_slight(self, delay: float) -> bool:
        """Whether the open decision's countdown can stand, though it was this late to arrive.

        To move it is to edit every message again, which a bot that is behind can least afford.
        """
        timer = self.table.running.next_timer
        longest = min(SLIGHT_DELAY, timer.length / 4) if timer.clock.paced else 0
        return delay <= max(PROMPT_DELIVERY, longest)

    def _overtime(self, timer: Timer) -> float:
        """How long a clock outlasts its countdown, for having run while nobody could see it."""
        since, until = self.slight_delay
        return max(0, until - max(since, timer.since)) if timer.clock.paced else 0

    def lost_time(self, now: float) -> list[tuple[float, float]]:
        table = self.table
        if not table.is_live:
            return []
        stops = self._stops()
        return stops if self.unsaved_since is None else [*stops, (self.unsaved_since, now)]

    def _stops(self) -> list[tuple[float, float]]:
        table, gone = self.table, self.table.uninstalled_at
        outages = self._outages.since(table.made_up_to, table.guild_id)
        stops = [(outage.since, outage.until) for outage in outages]
        if gone is None:
            return stops
        # A game comes back with a restart, which is the latest outage.
        return [
            *(stop for stop in stops if stop[1] <= gone),
            (gone, max(gone, self._outages.latest)),
        ]

    def copy_to_change(self, now: float) -> Table:
        """With any lost time made up."""
        table, counted_to = self.table.copy(), 0.0
        for since, until in self.lost_time(now):
            table.running.apply(Resumed(until, stopped=max(since, counted_to)))
            counted_to = until
        table.made_up_to, table.uninstalled_at = self._outages.latest, None
        return table

    # What it does by itself

    def next_action(self, now: float) -> TimedAction:
        table = self.table
        if not table.is_live:
            lost = sum(until - since for since, until in self._stops())
            return TimedAction(deadlines.closing_time(table) + lost, deadlines.close_idle)
        match, shown = table.running, self.unshown_since is None
        timer = match.next_timer
        overtime = self._overtime(timer)
        if shown or not timer.running:
            actions = [TimedAction(timer.due + overtime, partial(deadlines.expire, now=now))]
        else:
            actions = [TimedAction(deadlines.closing_time(table), deadlines.close_idle)]
        if shown and (nudge_time := deadlines.nudge_time(table)):
            actions.append(TimedAction(nudge_time + overtime, deadlines.nudge))
        actions += self._computers.next_actions(table, now)
        actions += self._orders.next_actions(table, now)
        actions += discussions.next_warning(table, now) if shown else []
        return min(actions, key=lambda action: action.due)
