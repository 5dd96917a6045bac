"""When a destination does its work: one run at a time, and again after a failure."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from bot.delivery.transport.refusals.failures import Failure
from bot.delivery.transport.send_queue import SendQueue
from bot.timing import Scheduler

TOLERATED_FAILURES = 5
FIRST_RETRY, SLOWEST_RETRY, SLOWEST_WHEN_REFUSED = 0.5, 10, 120


class Worker(ABC):
    """However often it is marked stale during a run, one more run follows."""

    def __init__(self, scheduler: Scheduler, send_queue: SendQueue) -> None:
        self._scheduler = scheduler
        self._send_queue = send_queue
        self._stale = False
        self._working = False
        self._claims = 0
        self._failures = 0

    @abstractmethod
    async def catch_up(self) -> None:
        """Send whatever is owed."""

    @abstractmethod
    async def _on_failure(self, failure: Failure) -> bool:
        """Returns whether to try again."""

    @abstractmethod
    def _on_bug(self) -> None:
        """Called while the exception is being handled. There is no second try."""

    @abstractmethod
    async def _on_stopped(self) -> None:
        """Called after each run, however it went."""

    @property
    def is_current(self) -> bool:
        return not (self._stale or self._working or self._failures)

    @property
    def is_idle(self) -> bool:
        return self._is_free and not self._stale

    @property
    def _is_free(self) -> bool:
        return not (self._working or self._claims or self._failures)

    @property
    def is_failing(self) -> bool:
        return self._failures > 0

    @property
    def keeps_failing(self) -> bool:
        return self._failures > TOLERATED_FAILURES

    def mark_stale(self) -> None:
        self._stale = True
        if self._is_free:
            self._start()

    def mark_stale_at(self, when: float, why: str) -> None:
        async def mark_stale() -> None:
            self.mark_stale()

        self._scheduler.at(when, (self, why), mark_stale)

    def retry_now(self) -> None:
        self._failures = 0
        self._scheduler.cancel(self)
        self.mark_stale()

    def close(self) -> None:
        self._scheduler.cancel(self)
        for why in ("buried", "expiry", "gathered", "thread", "wait"):
            self._scheduler.cancel((self, why))

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """An interaction's answer is about to write here for free, so do not pay to do the same."""
        self._claims += 1
        try:
            yield
        finally:
            self._claims -= 1
            if self._is_free and self._send_queue.is_empty:
                # The answer has seldom left anything to send, so this is not worth queueing.
                self._working = True
                self._scheduler.spawn(self._work())
            self.mark_stale()

    def _start(self) -> None:
        self._working = True
        self._send_queue.add(self._work)

    async def _work(self) -> None:
        try:
            while self._stale and not self._claims:
                self._stale = False
                await self.catch_up()
            self._failures = 0
        except Failure as failure:
            if await self._on_failure(failure):
                self._retry_later(failure)
            else:
                self._failures = 0
        except Exception:
            self._failures = 0
            self._on_bug()
        finally:
            self._working = False
        await self._on_stopped()

    def _retry_later(self, failure: Failure) -> None:
        longest = SLOWEST_RETRY if failure.is_transient else SLOWEST_WHEN_REFUSED
        wait = max(failure.wait, min(longest, FIRST_RETRY * 2 ** min(self._failures, 10)))
        self._stale, self._failures = True, self._failures + 1
        self._scheduler.at(self._scheduler.now() + wait, self, self._retry)

    async def _retry(self) -> None:
        if self._claims:
            self._failures = 0
        elif not self._working:
            self._start()
