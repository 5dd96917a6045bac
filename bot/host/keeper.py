"""Keeps every table: its lock, its place in the store, and its next deadline. Save, then tell."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from bot.host import agenda, pauses, playing, records
from bot.host.directory import Directory
from bot.host.outages import Outages
from bot.host.scoring import Scorer
from bot.host.table import Phase, Table, read_record
from bot.store import tables
from bot.store.database import Database, Unsaved
from bot.timing import TICK, Scheduler
from engine.chance import Chance
from engine.inputs import Delivered, Resumed
from engine.moves import Refusal, Seat
from engine.thinking import Thinking

RETRY_SECONDS = 5
CATCHING_UP = 0.25
"""A wake later than this means that the bot was busy, and presses made in time may be queued."""
LATE_DELIVERY = 3
"""A decision that took longer than this to reach its players gets the time back."""
SOON = 15 * 60
"""After an outage, tables due within this are put right at once, and others when next used."""

log = logging.getLogger(__name__)


class Gone(Refusal):
    def __init__(self) -> None:
        super().__init__("That table has closed. `/play` opens a new one.")


class NotSaved(Refusal):
    def __init__(self) -> None:
        super().__init__("I could not save that, so it did not happen. Try again.")


class Messenger(Protocol):
    def changed(self, table: Table) -> None:
        """A table has been saved or loaded: make Discord show it."""

    async def forget(self, table: Table, user_id: int) -> None:
        """Someone has been erased from a table: keep no note of their messages."""


@dataclass
class _Kept:
    table: Table
    chance: Chance
    thinking: Thinking
    inherited: int
    """The revision that an earlier run of the bot left it at."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    unshown_since: float | None = None
    """The open decision has not reached its players."""
    unsaved_since: float | None = None
    """The store has been refusing this table's moves."""
    notices_sent: int = 0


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
        self._kept: dict[int, _Kept] = {}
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
        waking = self._held | {id_ for id_, kept in self._kept.items() if self._lost_time(kept)}
        self._held = set()
        for table_id in waking:
            self._wake_at(self._now(), table_id)

    # Reading and changing

    async def get(self, table_id: int) -> Table:
        """The table as last saved. It must not be changed."""
        table = (await self._keep(table_id)).table
        if table.phase is Phase.CLOSED:
            raise Gone
        return table

    async def add(self, table: Table) -> None:
        table.made_up_to = self.outages.latest
        kept = self._adopt(table)
        # Listed first, so that two people who ask at once do not get a table each.
        self.directory.update(table)
        try:
            async with kept.lock:
                await self._save(kept, table.copy())
        except Refusal:
            self.directory.remove(table.id)
            del self._kept[table.id]
            raise

    @asynccontextmanager
    async def changing(self, table_id: int) -> AsyncIterator[Table]:
        """A copy to change. It becomes the table once saved; on any exception nothing happened."""
        kept = await self._keep(table_id)
        async with kept.lock:
            if kept.table.phase is Phase.CLOSED:
                raise Gone
            try:
                table = kept.table.copy()
                self._make_up_lost_time(kept, table)
                yield table
                await self._save(kept, table)
            except Refusal:
                raise
            except Exception:
                log.exception("Table %x failed, and is paused at its last saved move", table_id)
                await self._pause_after_fault(kept)
                raise Refusal(pauses.FAULT) from None

    async def _keep(self, table_id: int) -> _Kept:
        if table_id not in self._kept:
            async with self._loading:
                if table_id not in self._kept:
                    await self._load(table_id)
        return self._kept[table_id]

    async def _load(self, table_id: int) -> None:
        table = await records.load(self._database, table_id)
        if table is None:
            raise Gone
        self._adopt(table).unshown_since = self._now()
        if self._lost_time(self._kept[table_id]):
            # The wake that puts its clocks right will tell the messenger, and once is enough.
            self._wake_at(self._now(), table_id)
        else:
            self.messenger.changed(table)

    def _adopt(self, table: Table) -> _Kept:
        chance = Chance(self._new_seed())
        kept = self._kept[table.id] = _Kept(table, chance, Thinking(chance), table.revision)
        return kept

    async def _save(self, kept: _Kept, table: Table) -> None:
        before, now = kept.table, self._now()
        if table.phase is Phase.PLAYING:
            playing.publish(table, records.events_saved(before, table))
        if table.phase is Phase.PLAYING:
            playing.keep_within_bounds(table)
        table.notices = [notice for notice in table.notices if notice.id > kept.notices_sent]
        table.revision, table.updated_at = table.revision + 1, now
        try:
            async with self._scorer.entries(before, table) as entries:
                statements = records.changes(before, table, due=_due_unattended(table))
                await self._database.commit(*statements, *entries, self.outages.sign_of_life())
        except Unsaved as error:
            if kept.unsaved_since is None:
                log.error("Table %x cannot be saved: %s", table.id, error)
                kept.unsaved_since = now
            self._wake_at(now + RETRY_SECONDS, table.id)
            raise NotSaved from None
        if table.number != before.number:
            kept.thinking = Thinking(kept.chance)
        if table.stamp != before.stamp:
            kept.unshown_since = now
        kept.table, kept.unsaved_since = table, None
        self.directory.update(table)
        self._plan(kept)
        self.messenger.changed(table)

    async def _pause_after_fault(self, kept: _Kept) -> None:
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
        if not table.is_live or not (table.running.awaits_delivery or now - since > LATE_DELIVERY):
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
        self._kept.pop(table_id, None)

    # Time

    def _lost_time(self, kept: _Kept) -> list[tuple[float, float]]:
        table = kept.table
        if not table.is_live:
            return []
        outages = self.outages.since(table.made_up_to, table.guild_id)
        stops = [(outage.since, outage.until) for outage in outages]
        return stops if kept.unsaved_since is None else [*stops, (kept.unsaved_since, self._now())]

    def _make_up_lost_time(self, kept: _Kept, table: Table) -> None:
        counted_to = 0.0
        for since, until in self._lost_time(kept):
            table.running.apply(Resumed(until, stopped=max(since, counted_to)))
            counted_to = until
        table.made_up_to = self.outages.latest

    def _wake_at(self, when: float, table_id: int) -> None:
        when = max(when, self._now())
        self._scheduler.at(when, table_id, partial(self._wake, table_id, when))

    def _plan(self, kept: _Kept) -> None:
        table = kept.table
        if table.phase is Phase.CLOSED:
            self._scheduler.cancel(table.id)
            return
        if table.is_live:
            self.outages.keep_beating(table.running.next_timer.due)
        due = self._now() if self._lost_time(kept) else self._next(kept)[0]
        self._wake_at(due, table.id)

    def _next(self, kept: _Kept) -> tuple[float, Callable[[Table], None]]:
        """The next thing that a table will do by itself, and when."""
        table = kept.table
        if not table.is_live:
            gaps = self.outages.since(table.made_up_to, table.guild_id)
            lost = sum(outage.until - outage.since for outage in gaps)
            return agenda.closing_time(table) + lost, agenda.close_idle
        match, now = table.running, self._now()
        chores: list[tuple[float, Callable[[Table], None]]] = []
        if kept.unshown_since is None or not match.next_timer.running:
            chores.append((match.next_timer.due, partial(agenda.expire, now=now)))
        else:
            chores.append((agenda.closing_time(table), agenda.close_idle))
        if kept.unshown_since is None and (nudge_time := agenda.nudge_time(table)):
            chores.append((nudge_time, agenda.nudge))
        computers = set(match.seats) - set(table.sitters) if table.game.computers else set()
        if plan := kept.thinking.plan(match, computers, now):
            chores.append((plan[0], partial(self._think, kept, plan[1])))
        return min(chores, key=lambda chore: chore[0])

    async def _wake(self, table_id: int, planned: float | None = None) -> None:
        if planned is not None and self._now() - planned > CATCHING_UP:
            self._scheduler.at(self._now() + CATCHING_UP, table_id, partial(self._wake, table_id))
            return
        with suppress(Refusal):
            kept = await self._keep(table_id)
            if self.outages.holds(kept.table.guild_id):
                self._held.add(table_id)
                return
            with suppress(_NothingToDo):
                async with self.changing(table_id) as table:
                    if not self._lost_time(kept):
                        self._do_next(kept, table)

    def _do_next(self, kept: _Kept, table: Table) -> None:
        try:
            due, chore = self._next(kept)
            if due > self._now() + TICK:
                raise _NothingToDo
            chore(table)
        except _NothingToDo:
            self._plan(kept)
            raise

    def _think(self, kept: _Kept, seat: Seat, table: Table) -> None:
        match, now = table.running, self._now()
        player = table.game.computers[table.level]
        prompted = match.prompt(seat)
        move = player(match.sight(seat, now, set(table.sitters)), kept.chance) if prompted else None
        if move is None:
            kept.thinking.rest(match, seat, now)
            raise _NothingToDo
        kept.thinking.moved(seat)
        try:
            match.play(seat, move, now)
        except Refusal as refusal:
            raise RuntimeError("A computer player chose an illegal move") from refusal


class _NothingToDo(Refusal):
    """Leaves `changing` with nothing saved."""


def _due_unattended(table: Table) -> float:
    """When a table that is not in memory must next be looked at."""
    if not table.is_live:
        return agenda.closing_time(table)
    match = table.running
    if table.game.computers and any(match.prompt(s) for s in match.seats if s not in table.sitters):
        return table.updated_at
    return agenda.nudge_time(table) or match.next_timer.due
