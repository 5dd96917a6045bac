"""Times when presses could not reach the bot. Clocks stand still through them."""

from contextlib import suppress
from typing import NamedTuple

from bot.store import housekeeping
from bot.store.database import Database, Statement, Unsaved
from bot.timing import Scheduler
from engine.clocks import DAY

HOUR = 60 * 60
QUICK_BEAT, SLOW_BEAT = 5, 15 * 60
"""A process is taken to have stopped at its last heartbeat. It beats while any clock runs, and
quickly while one has under an hour left."""
BLIP = 2
"""Discord replays what a shorter reconnection missed, in time for it to be answered."""
STALL = 10
"""A heartbeat this late means that the machine has been asleep."""
KEPT_FOR = 8 * DAY
"""Longer than any table can go untouched."""
WHOLE_BOT = -1
BANNED = -2
"""In place of a shard: presses arrive, but Discord takes no answer to them."""
DM_SHARD = 0


class Outage(NamedTuple):
    since: float
    until: float
    shard: int
    shards: int

    def affects(self, guild_id: int) -> bool:
        return self.shard in (WHOLE_BOT, BANNED, DM_SHARD, (guild_id >> 22) % self.shards)


class Outages:
    def __init__(self, database: Database, scheduler: Scheduler) -> None:
        self._database = database
        self._scheduler = scheduler
        self._past: list[Outage] = []
        self._current: dict[int, Outage] = {}
        self._next_beat: float | None = None
        self._beat_until = {QUICK_BEAT: 0.0, SLOW_BEAT: 0.0}

    async def load(self) -> None:
        """The bot counts as down from its last sign of life until the gateway is ready."""
        self._past = [Outage(*row) for row in await housekeeping.outages(self._database)]
        now = self._scheduler.now()
        alive = float(await housekeeping.note(self._database, "alive") or now)
        self.begin(WHOLE_BOT, 1, min(alive, now))

    def begin(self, shard: int, shards: int, since: float) -> None:
        self._current.setdefault(shard, Outage(since, since, shard, shards))

    async def end(self, shard: int) -> None:
        current, now = self._current.pop(shard, None), self._scheduler.now()
        if current is None or (shard != WHOLE_BOT and now - current.since < BLIP):
            return
        await self._record(current._replace(until=now))

    async def _record(self, outage: Outage) -> None:
        forgotten = outage.since - KEPT_FOR
        self._past = [*(past for past in self._past if past.until >= forgotten), outage]
        await self._save(housekeeping.forget_outages(forgotten), housekeeping.save_outage(*outage))

    def holds(self, guild_id: int) -> bool:
        return any(outage.affects(guild_id) for outage in self._current.values())

    @property
    def latest(self) -> float:
        return self._past[-1].until if self._past else 0

    def since(self, time: float, guild_id: int) -> list[Outage]:
        if time >= self.latest:
            return []
        return [outage for outage in self._past if outage.until > time and outage.affects(guild_id)]

    def uptime_statement(self) -> Statement:
        """Goes with every commit. During an outage it stays at the outage's start."""
        return housekeeping.save_note("alive", str(self.last_alive))

    @property
    def last_alive(self) -> float:
        times = [outage.since for outage in self._current.values()]
        return min(times, default=self._scheduler.now())

    @property
    def clocks_are_short(self) -> bool:
        return self._scheduler.now() < self._beat_until[QUICK_BEAT]

    def record_uptime_until(self, deadline: float) -> None:
        beat = QUICK_BEAT if deadline - self._scheduler.now() < HOUR else SLOW_BEAT
        self._beat_until[beat] = max(self._beat_until[beat], deadline)
        self._plan_beat()

    def _plan_beat(self) -> None:
        now = self._scheduler.now()
        beats = [now + beat for beat, until in self._beat_until.items() if now < until]
        if beats and (self._next_beat is None or min(beats) < self._next_beat):
            self._next_beat = min(beats)
            self._scheduler.at(self._next_beat, self, self._beat)

    async def _beat(self) -> None:
        now = self._scheduler.now()
        planned, self._next_beat = self._next_beat or now, None
        self._plan_beat()
        if now - planned > STALL:
            await self._record(Outage(planned - QUICK_BEAT, now, WHOLE_BOT, 1))
        else:
            await self._save()

    async def _save(self, *statements: Statement) -> None:
        # Losing this only makes the next outage seem longer, which is in the players' favour.
        with suppress(Unsaved):
            await self._database.commit(*statements, self.uptime_statement())
