"""Spends a rate limit before Discord has to enforce it."""

import asyncio
from collections import deque

from bot.timing import Scheduler


class Budget:
    """A token bucket. When it runs short, urgent requests go first."""

    def __init__(self, scheduler: Scheduler, *, per_second: float, burst: float) -> None:
        self._scheduler = scheduler
        self._per_second = per_second
        self._burst = self._left = burst
        self._counted_at = 0.0
        self._urgent: deque[asyncio.Future[None]] = deque()
        self._ordinary: deque[asyncio.Future[None]] = deque()
        self._serving = False

    async def spend(self, *, urgent: bool) -> None:
        if not self._serving and self._take():
            return
        turn = asyncio.get_running_loop().create_future()
        (self._urgent if urgent else self._ordinary).append(turn)
        if not self._serving:
            self._serving = True
            self._scheduler.spawn(self._serve())
        await self._scheduler.idle(turn, reason="the rate limit")

    def _take(self) -> bool:
        now = self._scheduler.now()
        earned = max(0, now - self._counted_at) * self._per_second
        self._left, self._counted_at = min(self._burst, self._left + earned), now
        if self._left < 0.999:
            return False
        self._left -= 1
        return True

    async def _serve(self) -> None:
        while queue := self._urgent or self._ordinary:
            if not self._take():
                await asyncio.sleep((1 - self._left) / self._per_second)
            elif not (turn := queue.popleft()).done():
                turn.set_result(None)
        self._serving = False
