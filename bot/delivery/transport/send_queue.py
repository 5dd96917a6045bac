"""Holds back a table's other messages while any interaction is waiting for its answer."""

import asyncio
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.timing import Job, Scheduler

LONGEST_WAIT, MOMENT = 0.5, 0.005
"""Seconds. A job that has waited so long is held back only for a moment, which is enough for a
commit to reach the disk. So neither a rush of presses nor a slow disk holds up every table."""
TURNS_A_JOB = 4
"""Of the event loop. A press takes several to get from the socket to the handler, and they should
not each have another job to start."""
LONG_QUEUE = 30
"""A shorter one is over before anyone could notice their place in it."""


class SendQueue:
    """While the loop is busy, the threads that commit a move and draw its cards barely run."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._unanswered: set[int] = set()
        self._all_answered = asyncio.Event()
        self._waiting: OrderedDict[Job, float] = OrderedDict()
        """With the time at which each has waited long enough."""
        self._promoted: OrderedDict[Job, float] = OrderedDict()
        self._serving = False

    @contextmanager
    def answering(self, interaction_id: int) -> Iterator[None]:
        self._unanswered.add(interaction_id)
        self._all_answered.clear()
        try:
            yield
        finally:
            self.answered(interaction_id)

    def answered(self, interaction_id: int) -> None:
        """Its answer is on its way, and nothing need wait for Discord's reply."""
        self._unanswered.discard(interaction_id)
        if not self._unanswered:
            self._all_answered.set()

    def add(self, job: Job) -> None:
        if not self._serving:
            self._serving = True
            self._scheduler.spawn(self._serve())
        self._waiting[job] = asyncio.get_running_loop().time() + LONGEST_WAIT

    @property
    def is_empty(self) -> bool:
        return not self._serving

    def can_promote(self, job: Job) -> bool:
        return len(self._waiting) > LONG_QUEUE and job in self._waiting

    def promote(self, job: Job) -> None:
        # With a deadline of its own, it would keep older jobs waiting past theirs.
        self._promoted[job] = next(iter(self._waiting.values()))
        del self._waiting[job]

    async def give_way(self, deadline: float = 0) -> None:
        """Until every press is answered, or the deadline and a moment have both passed."""
        if self._unanswered:
            soonest = asyncio.get_running_loop().time() + MOMENT
            with suppress(TimeoutError):
                async with asyncio.timeout_at(max(deadline, soonest)):
                    await self._all_answered.wait()

    async def _serve(self) -> None:
        while queue := self._promoted or self._waiting:
            await self.give_way(next(iter(queue.values())))
            queue = self._promoted or self._waiting
            job = self._scheduler.spawn(queue.popitem(last=False)[0]())
            for _ in range(TURNS_A_JOB):
                await asyncio.sleep(0)
                if job is None or job.done():
                    break
        self._serving = False
