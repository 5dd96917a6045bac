"""Requests whose cost grows with a game, a person's past or a server. No move waits for one."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

from bot.host.calls import Call
from bot.host.throttle import Throttle
from bot.timing import Now
from engine.words import N_, language

T = TypeVar("T")
BURST, SECONDS_EACH = 20, 3
MOST_KEPT = 32


class Reports:
    """Each reads from `Database.reports`, and does its wording in a thread."""

    def __init__(self, now: Now) -> None:
        refusal = N_("That is a lot to look up at once. Try again in a few seconds.")
        self._throttle = Throttle(now, burst=BURST, per_second=1 / SECONDS_EACH, refusal=refusal)
        self._one_at_a_time = asyncio.Lock()
        self._making: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._kept: OrderedDict[Hashable, Any] = OrderedDict()

    def admit(self, call: Call) -> None:
        """Refuses someone who has asked for too many."""
        self._throttle.spend(call.person.id)
        call.stand_aside()

    @asynccontextmanager
    async def turn(self, call: Call) -> AsyncIterator[None]:
        """One is made at a time, since each thread at work slows the event loop."""
        self.admit(call)
        async with self._one_at_a_time:
            yield

    async def kept(self, call: Call, key: Hashable, make: Callable[[], Awaitable[T]]) -> T:
        """Made once for each language. `key` must hold all else that it depends on."""
        call.stand_aside()
        key = key, language()
        async with self._making.setdefault(key, asyncio.Lock()):
            if key not in self._kept:
                async with self.turn(call):
                    self._kept[key] = await make()
            self._kept.move_to_end(key)
            if len(self._kept) > MOST_KEPT:
                self._kept.popitem(last=False)
            return cast(T, self._kept[key])

    def forget(self) -> None:
        self._kept.clear()
