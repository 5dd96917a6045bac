"""Spends a rate limit before Discord has to enforce it."""

import asyncio
from collections import OrderedDict
from collections.abc import Hashable

from bot.timing import Scheduler


class Budget:
    """A token bucket. When it runs short, urgent requests go first."""

    def __init__(self, scheduler: Scheduler, *, per_second: float, burst: float) -> None:
        self._scheduler = scheduler
        self._per_second = per_second
        self._burst = self._left = burst
        self._counted_at = 0.0
        self._urgent: OrderedDict[Hashable, asyncio.Future[None]] = OrderedDict()
        self._ordinary: OrderedDict[Hashable, asyncio.Future[None]] = OrderedDict()
        self._serving = False

    async def spend(self, *, urgent: bool, spender: Hashable = None) -> None:
        """A named spender can be promoted, and waits for one request at a time."""
        if not self._serving and self._take():
            return
        turn = asyncio.get_running_loop().create_future()
        (self._urgent if urgent else self._ordinary)[spender or turn] = turn
        await self._wait_for(turn)

    async def spend_first(self) -> None:
        """Ahead of everything that is waiting, for a request that holds up a press's answer."""
        if not self._serving and self._take():
            return
        turn = asyncio.get_running_loop().create_future()
        self._urgent[turn] = turn
        self._urgent.move_to_end(turn, last=False)
        await self._wait_for(turn)

    async def _wait_for(self, turn: asyncio.Future[None]) -> None:
        if not self._serving:
            self._serving = True
            self._scheduler.spawn(self._serve())
        await self._scheduler.idle(turn, reason="the rate limit")

    def can_promote(self, spender: Hashable) -> bool:
        return spender in self._ordinary

    def promote(self, spender: Hashable) -> None:
        if turn := self._ordinary.pop(spender, None):
            self._urgent[spender] = turn

    def withdraw(self, spender: Hashable) -> bool:
        """End an ordinary wait with nothing spent. Returns whether there was one."""
        turn = self._ordinary.pop(spender, None)
        if turn and not turn.done():
            turn.set_result(None)
        return turn is not None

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
                # Not idle: a simulator must see a burst through before it calls the bot settled.
                await asyncio.sleep((1 - self._left) / self._per_second)
            elif not (turn := queue.popitem(last=False)[1]).done():
                turn.set_result(None)
        self._serving = False
