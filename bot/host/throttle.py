"""Per-person rate limits."""

from collections import OrderedDict

from bot.timing import Now
from engine.moves import Refusal
from engine.words import _


class Throttle:
    """Allows a burst, then a steady rate. Whoever has their whole burst again is forgotten."""

    def __init__(self, now: Now, *, burst: int, per_second: float, refusal: str) -> None:
        self._now = now
        self._burst = burst
        self._per_second = per_second
        self._refusal = refusal
        self._spent: OrderedDict[int, tuple[float, float]] = OrderedDict()

    def spend(self, user_id: int) -> None:
        now = self._now()
        while self._spent and not self._owed(next(iter(self._spent)), now):
            self._spent.popitem(last=False)
        spent = self._owed(user_id, now) + 1
        if spent > self._burst:
            raise Refusal(_(self._refusal))
        self._spent[user_id] = spent, now
        self._spent.move_to_end(user_id)

    def forgive(self, user_id: int) -> None:
        self._spent.pop(user_id, None)

    def _owed(self, user_id: int, now: float) -> float:
        spent, then = self._spent.get(user_id, (0, now))
        return max(0, spent - (now - then) * self._per_second)
