"""Loads, locks, saves and schedules every table. A change is saved before anyone sees it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Protocol
from weakref import WeakValueDictionary

from bot.host import pauses
from bot.host.play import moves
from bot.host.play.computers import ComputerTurns
from bot.host.play.outages import Outages
from bot.host.play.scoring import Scorer
from bot.host.play.standing_orders import OrderedTurns
from bot.host.play.timed_actions import NothingToDo
from bot.host.play.workers import Workers
from bot.host.seating import late_seats, names, presence
from bot.host.table import Phase, Table
from bot.host.tables import deadlines, persistence, uninstalled, unplayable
from bot.host.tables.directory import Directory
from bot.host.tables.loaded import LoadedTable
from bot.host.tables.pruning import DAYS_KEPT
from bot.host.tables.unplayable import Unplayable, Unreadable
from bot.store import tables
from bot.store.database import Database, Unsaved
from bot.timing import TICK, Scheduler
from engine.chance import Chance
from engine.clocks import DAY
from engine.inputs import Delivered, Resumed
from engine.moves import Refusal
from engine.words import _

RETRY_SECONDS = 5
CATCHING_UP = 0.25
"""A wake later than this means that the bot was busy, and presses made in time may be queued."""
SOON = 15 * 60
"""After an outage, tables due within this are put right at once, and others when next used."""
WOKEN_AT_ONCE = 25
"""After an outage. All at once, they would keep presses from the database, and hold more memory."""
UNUSED = 15 * 60
"""A table that nobody has used for this long leaves memory. Its tokens have all expired."""

log = logging.getLogger(__name__)


class Gone(Refusal):
    def __init__(self) -> None:
        super().__init__(_("That table has closed. `/play` opens a new one."))


class NotSaved(Refusal):
    def __init__(self) -> None:
        super().__init__(_("I could not save that, so it did not happen. Try again."))


class TableListener(Protocol):
    def prerender(self, table: Table) -> None:
        """A table is being saved. Get ready, but tell nobody: the save may yet fail."""

    def changed(self, table: Table) -> None:
        """A table has been saved or loaded: make Discord show it."""

    async def forget(self, table: Table, user_id: int) -> None:
        """Someone has been erased from a table: keep no note of their messages."""

    def release(self, table_id: int) -> bool:
        """Drop a table from memory, unless something would be lost. Returns whether it has."""


class TableManager:
    listener: TableListener
    before_acting: Callable[[Table], Awaitable[None]]
    """Awaited outside the lock, before a table does anything by itself."""

    def __init__(
        self, database: Database, scheduler: Scheduler, new_seed: Callable[[], str]
    ) -> None:
        self.directory = Directory()
        self.outages = Outages(database, scheduler)
        self.workers = Workers()
        self._database = database
        self._scorer = Scorer(database)
        self._scheduler = scheduler
        self._now = scheduler.now
        self._new_seed = new_seed
        self._loaded: dict[int, LoadedTable] = {}
        self._loading: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._postponed: set[int] = set()
        """Tables to wake when an outage ends."""
        self._waking = asyncio.Semaphore(WOKEN_AT_ONCE)
        self._heard_from: dict[int, set[int]] = {}
        """Who has pressed or written at each table. It is saved with the table's next change."""

    async def start(self) -> None:
        await self.outages.load()
        listings = zip(
            await tables.ids(self._database), await tables.listings(self._database), strict=True
        )
        for table_id, (record, due, delivered) in listings:
            try:
                table = persistence.read(table_id, record)
            except Unreadable:
                await self._set_aside(table_id, due)
                continue
            self.directory.update(table)
            unfinished = not delivered or table.phase is Phase.CLOSED
            if uninstalled.is_uninstalled(table):
                log.warning("Table %x waits for %s to be installed again", table.id, table.game_key)
                with suppress(Unsaved):
                    since = self.outages.last_alive
                    await self._database.commit(*uninstalled.set_aside(table, since, due))
            elif unfinished or (table.is_live and due < self._now() + SOON):
                self._postponed.add(table.id)
            else:
                self._wake_at(due, table.id)

    async def _set_aside(self, table_id: int, due: float) -> None:
        """It names people, so it is kept no longer than a game's record would be."""
        log.error("Table %x is damaged, and is set aside: a backup may have it whole", table_id)
        if due < self._now() - DAYS_KEPT * DAY:
            await self.forget(table_id)

    async def reconnected(self, shard: int) -> None:
        await self.outages.end(shard)
        now = self._now()
        waking = self._postponed | {
            id_ for id_, loaded in self._loaded.items() if loaded.lost_time(now)
        }
        self._postponed = set()
        for table_id in waking:
            self._scheduler.at(now, table_id, partial(self._wake_in_turn, table_id))

    async def _wake_in_turn(self, table_id: int) -> None:
        async with self._waking:
            await self._wake(table_id)

    # Reading and changing

    async def get(self, table_id: int) -> Table:
        """The table as last saved. It must not be changed."""
        table = (await self._ensure_loaded(table_id)).table
        if table.phase is Phase.CLOSED:
            raise Gone
        return table

    def heard_from(self, table_id: int, user_id: int) -> None:
        self._heard_from.setdefault(table_id, set()).add(user_id)

    async def rename(self, table_id: int, user_id: int, name: str) -> None:
        """During a secret decision it waits for the next, or it would show who had pressed."""
        loaded = await self._ensure_loaded(table_id)
        loaded.new_names[user_id] = name
        if not presence.hides_presses(loaded.table):
            async with self.changing(table_id):
                pass

    async def add(self, table: Table) -> Table:
        table.made_up_to = self.outages.latest
        loaded = self._add_to_memory(table)
        # Listed first, so that two people who ask at once do not get a table each.
        self.directory.update(table)
        try:
            async with loaded.lock:
                await self._save(loaded, table.copy())
        except Refusal:
            self.directory.remove(table.id)
            self._drop(table.id)
            raise
        return loaded.table

    @asynccontextmanager
    async def changing(self, table_id: int) -> AsyncIterator[Table]:
        """A copy to change. It becomes the table once saved; on any exception nothing happened."""
        loaded = await self._ensure_loaded(table_id)
        async with loaded.lock:
            if loaded.table.phase is Phase.CLOSED:
                raise Gone
            try:
                table = loaded.copy_to_change(self._now())
                yield table
                await self._save(loaded, table)
            except Refusal:
                raise
            except Exception:
                log.exception("Table %x failed, and is paused at its last saved move", table_id)
                await self._pause_after_fault(loaded)
                raise Refusal(str(pauses.FAULT)) from None

    async def _ensure_loaded(self, table_id: int) -> LoadedTable:
        if table_id not in self._loaded:
            async with self._loading.setdefault(table_id, asyncio.Lock()):
                if table_id not in self._loaded:
                    await self._load(table_id)
        loaded = self._loaded[table_id]
        loaded.used_at = self._now()
        return loaded

    async def _load(self, table_id: int) -> None:
        table = await persistence.load(self._database, table_id)
        if table is None:
            raise Gone
        loaded = self._add_to_memory(table)
        loaded.unshown_since = self._now()
        if loaded.lost_time(self._now()):
            # The wake that puts its clocks right will tell the listener, and once is enough.
            self._wake_at(self._now(), table_id)
        else:
            self.listener.changed(table)

    def _add_to_memory(self, table: Table) -> LoadedTable:
        now, seed = self._now(), self._new_seed()
        computers = ComputerTurns(Chance(seed), self.workers, self._scheduler)
        orders = OrderedTurns(Chance(f"{seed}/orders"))
        loaded = self._loaded[table.id] = LoadedTable(table, computers, orders, self.outages, now)
        self._release_at(now + UNUSED, loaded)
        log.debug("Table %x is in memory, with %d others", table.id, len(self._loaded) - 1)
        return loaded

    def _release_at(self, when: float, loaded: LoadedTable) -> None:
        self._scheduler.at(when, loaded, partial(self._release, loaded))

    async def _release(self, loaded: LoadedTable) -> None:
        """Its next deadline stays with the scheduler, and loads it again."""
        now, busy = self._now(), loaded.lock.locked() or loaded.unsaved_since is not None
        if loaded.used_at + UNUSED > now + TICK:
            self._release_at(loaded.used_at + UNUSED, loaded)
        elif not busy and self.listener.release(loaded.table.id):
            self._drop(loaded.table.id)
        else:
            self._release_at(now + UNUSED, loaded)

    def _drop(self, table_id: int) -> None:
        if loaded := self._loaded.pop(table_id, None):
            self._scheduler.cancel(loaded)

    async def _save(self, loaded: LoadedTable, table: Table) -> None:
        before, now = loaded.table, self._now()
        heard_from = self._heard_from.pop(table.id, set())
        if before.stamp != table.stamp or not presence.hides_presses(before):
            while loaded.new_names:
                names.rename(table, *loaded.new_names.popitem())
        if table.phase is Phase.PLAYING:
            presence.take_attendance(before, table, heard_from, now)
            late_seats.settle(table, now)
            moves.publish(table, persistence.events_saved(before, table))
        if table.phase is Phase.PLAYING:
            moves.keep_within_bounds(table)
        table.notices = [notice for notice in table.notices if notice.id > loaded.notices_sent]
        table.revision, table.updated_at = table.revision + 1, now
        try:
            async with self._scorer.entries(before, table) as entries:
                statements = persistence.changes(before, table, due=deadlines.due_unattended(table))
                statements += [*entries, self.outages.uptime_statement()]
                prerender = partial(self.listener.prerender, table)
                await self._database.commit(*statements, meanwhile=prerender)
        except Unsaved as error:
            self._heard_from.setdefault(table.id, set()).update(heard_from)
            if loaded.unsaved_since is None:
                log.error("Table %x cannot be saved: %s", table.id, error)
                loaded.unsaved_since = now
            self._wake_at(now + RETRY_SECONDS, table.id)
            raise NotSaved from None
        loaded.saved_as(table)
        self.directory.update(table)
        self._plan(loaded)
        self.listener.changed(table)

    async def _pause_after_fault(self, loaded: LoadedTable) -> None:
        table = loaded.table.copy()
        if table.is_live:
            pauses.pause(table, pauses.FAULT, self._now())
            await self._save(loaded, table)

    # What the listener reports

    async def shown(self, table_id: int, stamp: str) -> None:
        """Everyone can see the decision with this stamp."""
        loaded, now = self._loaded.get(table_id), self._now()
        if loaded is None or loaded.unshown_since is None or loaded.table.stamp != stamp:
            return
        since, loaded.unshown_since = loaded.unshown_since, None
        table = loaded.table
        if not table.is_live or (not table.awaits_delivery and loaded.is_slight(now - since)):
            loaded.slight_delay = since, now
            self._plan(loaded)
            return
        with suppress(Refusal):
            async with self.changing(table_id) as table:
                if table.stamp == stamp and table.is_live:
                    match = table.running
                    match.apply(Delivered(now) if match.awaits_delivery else Resumed(now, since))

    def loaded_revision(self, table_id: int) -> int:
        loaded = self._loaded.get(table_id)
        return loaded.loaded_revision if loaded else 0

    def sent(self, table_id: int, last_notice: int) -> None:
        if loaded := self._loaded.get(table_id):
            loaded.notices_sent = last_notice

    async def drawing_failed(self, table_id: int) -> None:
        loaded = await self._ensure_loaded(table_id)
        with suppress(Refusal):
            async with loaded.lock:
                await self._pause_after_fault(loaded)

    async def forget(self, table_id: int) -> None:
        """Delete a closed table, whose last messages have been sent."""
        with suppress(Unsaved):
            await self._database.commit(tables.delete(table_id))
        self._drop(table_id)

    async def close_unplayable(self, table: Table) -> None:
        try:
            await self._database.commit(*unplayable.removal(table))
        except Unsaved:
            raise NotSaved from None
        self.directory.remove(table.id)

    # Time

    def _wake_at(self, when: float, table_id: int) -> None:
        when = max(when, self._now())
        self._scheduler.at(when, table_id, partial(self._wake, table_id, when))

    def _plan(self, loaded: LoadedTable) -> None:
        table = loaded.table
        if table.phase is Phase.CLOSED:
            self._scheduler.cancel(table.id)
            return
        if table.is_live:
            self.outages.record_uptime_until(table.running.next_timer.due)
        now = self._now()
        self._wake_at(now if loaded.lost_time(now) else loaded.next_action(now).due, table.id)

    async def _wake(self, table_id: int, planned: float | None = None) -> None:
        if planned is not None and self._now() - planned > CATCHING_UP:
            self._scheduler.at(self._now() + CATCHING_UP, table_id, partial(self._wake, table_id))
            return
        try:
            loaded = await self._ensure_loaded(table_id)
        except Gone:
            return
        except (Unplayable, Unreadable) as refusal:
            log.warning("Table %x is left as it is. %s", table_id, refusal)
            if isinstance(refusal, Unplayable) and refusal.table.phase is Phase.CLOSED:
                await self.forget(table_id)
            return
        except Exception:
            log.exception("Table %x cannot be read, and will be tried again", table_id)
            self._wake_at(self._now() + RETRY_SECONDS, table_id)
            return
        await self.before_acting(loaded.table)
        if self.outages.holds(loaded.table.guild_id):
            self._postponed.add(table_id)
            return
        with suppress(Refusal):
            async with self.changing(table_id) as table:
                if not loaded.lost_time(self._now()):
                    self._do_next(loaded, table)

    def _do_next(self, loaded: LoadedTable, table: Table) -> None:
        try:
            action = loaded.next_action(self._now())
            if action.due > self._now() + TICK:
                raise NothingToDo
            action.do(table)
        except NothingToDo:
            self._plan(loaded)
            raise
