"""Time as the bot is given it: one clock, one scheduler, and one way to wait."""

import asyncio
import heapq
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from contextlib import suppress
from itertools import count
from typing import Any, Protocol, TypeAlias, TypeVar

T = TypeVar("T")
Now: TypeAlias = Callable[[], float]
Job: TypeAlias = Callable[[], Coroutine[Any, Any, object]]

TICK = 0.001
"""Times closer than this are the same time: Discord's own ids count in milliseconds."""
SPEED_WHILE_AHEAD = 0.9

log = logging.getLogger(__name__)


class Idle(Protocol):
    """Wraps every open-ended wait, so that a simulator can tell waiting from working."""

    def __call__(self, awaitable: Awaitable[T], *, reason: str) -> Awaitable[T]: ...


def just_wait(awaitable: Awaitable[T], *, reason: str) -> Awaitable[T]:
    return awaitable


class ForwardClock:
    """The system's time, except that it never goes back.

    When the system's clock is set back, this one runs a little slow until the two agree again.
    """

    def __init__(self, system_time: Now) -> None:
        self._system_time = system_time
        self._last_read = self._time = 0.0

    def __call__(self) -> float:
        read = self._system_time()
        passed, self._last_read = read - self._last_read, read
        if passed < -1:
            log.warning("The system's clock went back %.0f seconds. Games go on.", -passed)
        self._time = max(read, self._time + max(0, passed) * SPEED_WHILE_AHEAD)
        return self._time


class Scheduler:
    """Runs every deadline and debounce from one heap, and owns every background task."""

    def __init__(self, now: Now, idle: Idle) -> None:
        self.now = now
        self.idle = idle
        self._heap: list[tuple[float, int, Hashable]] = []
        self._jobs: dict[Hashable, tuple[float, int, Job]] = {}
        self._serials = count()
        self._rescheduled = asyncio.Event()
        self._tasks: set[asyncio.Task[object]] = set()
        self._stopped = False

    def start(self) -> None:
        self.spawn(self._run())

    async def stop(self) -> None:
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[object] | None:
        if self._stopped:
            work.close()
            return None
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def at(self, when: float, key: Hashable, job: Job) -> None:
        """Run a job then, in place of any other with this key."""
        serial = next(self._serials)
        self._jobs[key] = when, serial, job
        if len(self._heap) > 2 * len(self._jobs) + 100:
            self._heap = sorted((due, number, k) for k, (due, number, _) in self._jobs.items())
        else:
            heapq.heappush(self._heap, (when, serial, key))
        if self._heap[0][1] == serial:
            self._rescheduled.set()

    def cancel(self, key: Hashable) -> None:
        self._jobs.pop(key, None)

    async def _run(self) -> None:
        while True:
            self._rescheduled.clear()
            await self.idle(self._sleep(self._start_due_jobs()), reason="the next deadline")

    def _start_due_jobs(self) -> float | None:
        """Returns how long it is until the next."""
        while self._heap:
            when, serial, key = self._heap[0]
            current = self._jobs.get(key)
            if current and current[1] == serial:
                if (wait := when - self.now()) > TICK:
                    return wait - TICK / 2
                del self._jobs[key]
                self.spawn(current[2]())
            heapq.heappop(self._heap)
        return None

    async def _sleep(self, seconds: float | None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._rescheduled.wait()

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)
