"""Keeps every table: its lock, its place in the store, and its next deadline. Save, then tell."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Protocol

from bot.host import agenda, pauses, playing, records
from bot.host.directory import Directory
from bot.host.kept import Kept, NothingToDo
from bot.host.outages import Outages
from bot.host.scoring import Scorer
from bot.host.table import Phase, Table, read_record
from bot.store import tables
from bot.store.database import Database, Unsaved
from bot.timing import TICK, Scheduler
from engine.chance import Chance
from engine.inputs import Delivered, Resumed
from engine.moves import Refusal

RETRY_SECONDS = 5
CATCHING_UP = 0.25
"""A wake later than this means that the bot was busy, and presses made in time may be queued."""
SOON = 15 * 60
"""After an outage, tables due within this are put right at once, and others when next used."""
UNUSED = 15 * 60
"""A table that nobody has used for this long leaves memory. Its tokens have all expired."""

log = logging.getLogger(__name__)


class Gone(Refusal):
    def __init__(self) -> None:
        super().__init__("That table has closed. `/play` opens a new one.")


class NotSaved(Refusal):
    def __init__(self) -> None:
        super().__init__("I could not save that, so it did not happen. Try again.")


class Messenger(Protocol):
    def rehearse(self, table: Table) -> None:
        """A table is being saved. Get ready, but tell nobody: the save may yet fail."""

    def changed(self, table: Table) -> None:
        """A table has been saved or loaded: make Discord show it."""

    async def forget(self, table: Table, user_id: int) -> None:
        """Someone has been erased from a table: keep no note of their messages."""

    def release(self, table_id: int) -> bool:
        """Let go of a table, unless something would be lost. Returns whether it has."""


class Keeper:
    messenger: Messenger

    def __init__(
        self, database: Database, scheduler: Scheduler, new_seed: Callable[[], str]
    ) -> None:
        self.directory = Directory()
        self.outages = Outages(database, scheduler)
        self._database = database
        self._scorer = Scorer(database)
        self._scheduler = scheduler
        self._now = scheduler.now
        self._new_seed = new_seed
        self._kept: dict[int, Kept] = {}
        self._loading = asyncio.Lock()
        self._held: set[int] = set()
        """Tables to wake when an outage ends."""

    async def start(self) -> None:
        await self.outages.load()
        for record, due, delivered in await tables.listings(self._database):
            table = read_record(record)
            self.directory.update(table)
            unfinished = not delivered or table.phase is Phase.CLOSED
            if unfinished or (table.is_live and due < self._now() + SOON):
                self._held.add(table.id)
            else:
                self._wake_at(due, table.id)

    async def reconnected(self, shard: int) -> None:
        await self.outages.end(shard)
        now = self._now()
        waking = self._held | {id_ for id_, kept in self._kept.items() if kept.lost_time(now)}
        self._held = set()
        for table_id in waking:
            self._wake_at(now, table_id)

    # Reading and changing

    async def get(self, table_id: int) -> Table:
        """The table as last saved. It must not be changed."""
        table = (await self._keep(table_id)).table
        if table.phase is Phase.CLOSED:
            raise Gone
        return table

    async def add(self, table: Table) -> Table:
        table.made_up_to = self.outages.latest
        kept = self._adopt(table)
        # Listed first, so that two people who ask at once do not get a table each.
        self.directory.update(table)
        try:
            async with kept.lock:
                await self._save(kept, table.copy())
        except Refusal:
            self.directory.remove(table.id)
            self._drop(table.id)
            raise
        return kept.table

    @asynccontextmanager
    async def changing(self, table_id: int) -> AsyncIterator[Table]:
        """A copy to change. It becomes the table once saved; on any exception nothing happened."""
        kept = await self._keep(table_id)
        async with kept.lock:
            if kept.table.phase is Phase.CLOSED:
                raise Gone
            try:
                table = kept.copy_to_change(self._now())
                yield table
                await self._save(kept, table)
            except Refusal:
                raise
            except Exception:
                log.exception("Table %x failed, and is paused at its last saved move", table_id)
                await self._pause_after_fault(kept)
                raise Refusal(pauses.FAULT) from None

    async def _keep(self, table_id: int) -> Kept:
        if table_id not in self._kept:
            async with self._loading:
                if table_id not in self._kept:
                    await self._load(table_id)
        kept = self._kept[table_id]
        kept.used_at = self._now()
        return kept

    async def _load(self, table_id: int) -> None:
        table = await records.load(self._database, table_id)
        if table is None:
            raise Gone
        kept = self._adopt(table)
        kept.unshown_since = self._now()
        if kept.lost_time(self._now()):
            # The wake that puts its clocks right will tell the messenger, and once is enough.
            self._wake_at(self._now(), table_id)
        else:
            self.messenger.changed(table)

    def _adopt(self, table: Table) -> Kept:
        now = self._now()
        kept = self._kept[table.id] = Kept(table, Chance(self._new_seed()), self.outages, now)
        self._release_at(now + UNUSED, kept)
        log.debug("Table %x is in memory, with %d others", table.id, len(self._kept) - 1)
        return kept

    def _release_at(self, when: float, kept: Kept) -> None:
        self._scheduler.at(when, kept, partial(self._release, kept))

    async def _release(self, kept: Kept) -> None:
        """Its next deadline stays with the scheduler, and loads it again."""
        now, in_doubt = self._now(), kept.lock.locked() or kept.unsaved_since is not None
        if kept.used_at + UNUSED > now + TICK:
            self._release_at(kept.used_at + UNUSED, kept)
        elif not in_doubt and self.messenger.release(kept.table.id):
            self._drop(kept.table.id)
        else:
            self._release_at(now + UNUSED, kept)

    def _drop(self, table_id: int) -> None:
        if kept := self._kept.pop(table_id, None):
            self._scheduler.cancel(kept)

    async def _save(self, kept: Kept, table: Table) -> None:
        before, now = kept.table, self._now()
        if table.phase is Phase.PLAYING:
            playing.publish(table, records.events_saved(before, table))
        if table.phase is Phase.PLAYING:
            playing.keep_within_bounds(table)
        table.notices = [notice for notice in table.notices if notice.id > kept.notices_sent]
        table.revision, table.updated_at = table.revision + 1, now
        try:
            async with self._scorer.entries(before, table) as entries:
                statements = records.changes(before, table, due=agenda.due_unattended(table))
                statements += [*entries, self.outages.sign_of_life()]
                rehearse = partial(self.messenger.rehearse, table)
                await self._database.commit(*statements, meanwhile=rehearse)
        except Unsaved as error:
            if kept.unsaved_since is None:
                log.error("Table %x cannot be saved: %s", table.id, error)
                kept.unsaved_since = now
            self._wake_at(now + RETRY_SECONDS, table.id)
            raise NotSaved from None
        kept.saved_as(table)
        self.directory.update(table)
        self._plan(kept)
        self.messenger.changed(table)

    async def _pause_after_fault(self, kept: Kept) -> None:
        table = kept.table.copy()
        if table.is_live:
            pauses.pause(table, pauses.FAULT, self._now())
            await self._save(kept, table)

    # What the messenger reports

    async def shown(self, table_id: int, stamp: str) -> None:
        """Everyone can see the decision with this stamp."""
        kept, now = self._kept.get(table_id), self._now()
        if kept is None or kept.unshown_since is None or kept.table.stamp != stamp:
            return
        since, kept.unshown_since = kept.unshown_since, None
        table = kept.table
        if not table.is_live or (not table.awaits_delivery and kept.is_slight(now - since)):
            kept.slight_delay = since, now
            self._plan(kept)
            return
        with suppress(Refusal):
            async with self.changing(table_id) as table:
                if table.stamp == stamp and table.is_live:
                    match = table.running
                    match.apply(Delivered(now) if match.awaits_delivery else Resumed(now, since))

    def inherited(self, table_id: int) -> int:
        kept = self._kept.get(table_id)
        return kept.inherited if kept else 0

    def sent(self, table_id: int, last_notice: int) -> None:
        if kept := self._kept.get(table_id):
            kept.notices_sent = last_notice

    async def undrawable(self, table_id: int) -> None:
        kept = await self._keep(table_id)
        with suppress(Refusal):
            async with kept.lock:
                await self._pause_after_fault(kept)

    async def forget(self, table_id: int) -> None:
        """A closed table has said its last."""
        with suppress(Unsaved):
            await self._database.commit(tables.delete(table_id))
        self._drop(table_id)

    # Time

    def _wake_at(self, when: float, table_id: int) -> None:
        when = max(when, self._now())
        self._scheduler.at(when, table_id, partial(self._wake, table_id, when))

    def _plan(self, kept: Kept) -> None:
        table = kept.table
        if table.phase is Phase.CLOSED:
            self._scheduler.cancel(table.id)
            return
        if table.is_live:
            self.outages.keep_beating(table.running.next_timer.due)
        now = self._now()
        self._wake_at(now if kept.lost_time(now) else kept.next_chore(now).due, table.id)

    async def _wake(self, table_id: int, planned: float | None = None) -> None:
        if planned is not None and self._now() - planned > CATCHING_UP:
            self._scheduler.at(self._now() + CATCHING_UP, table_id, partial(self._wake, table_id))
            return
        try:
            kept = await self._keep(table_id)
        except Gone:
            return
        except Exception:
            log.exception("Table %x cannot be read, and will be tried again", table_id)
            self._wake_at(self._now() + RETRY_SECONDS, table_id)
            return
        if self.outages.holds(kept.table.guild_id):
            self._held.add(table_id)
            return
        with suppress(Refusal):
            async with self.changing(table_id) as table:
                if not kept.lost_time(self._now()):
                    self._do_next(kept, table)

    def _do_next(self, kept: Kept, table: Table) -> None:
        try:
            chore = kept.next_chore(self._now())
            if chore.due > self._now() + TICK:
                raise NothingToDo
            chore.do(table)
        except NothingToDo:
            self._plan(kept)
            raise
