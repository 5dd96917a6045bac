"""Discord's rate limits, and the headers in which it states them."""

import time
from typing import NamedTuple

from tests.wire.routes import CALLBACK, MESSAGE, MESSAGES

FORGET_PAST = 20_000


class Rate(NamedTuple):
    requests: int
    seconds: float


class Limits(NamedTuple):
    overall: Rate = Rate(50, 1)
    """Of the requests made with the bot's own token."""
    channel: Rate = Rate(5, 5)
    """Of posts, of edits and of deletions, each."""
    token: Rate = Rate(5, 2)


LIFTED = Limits(*[Rate(1_000_000, 1)] * 3)


class TooMany(Exception):
    def __init__(self, wait, scope, headers=()):
        is_global = scope == "global"
        self.scope = scope
        self.body = {"message": "Rate limited", "retry_after": wait, "global": is_global}
        self.headers = {**dict(headers), "Retry-After": str(int(wait) + 1)}
        self.headers["X-RateLimit-Scope"] = scope
        if is_global:
            self.headers["X-RateLimit-Global"] = "true"


class Limiter:
    def __init__(self, limits):
        self.limits = limits
        self.old_messages = set()
        """The ids of those that have used up the edits allowed after an hour."""
        self._windows = {}

    def admit(self, request):
        """Counts a request, and returns the headers for its response."""
        if request.path == CALLBACK:
            return {}
        if request.token:
            return self._bucket("token", request.token, self.limits.token)
        left, wait = self._spend("overall", self.limits.overall)
        if left < 0:
            raise TooMany(wait, "global")
        if (
            request.method == "PATCH"
            and int(request.args.get("message_id", 0)) in self.old_messages
        ):
            capped = TooMany(2, "shared")
            capped.body["code"] = 30046
            raise capped
        rate = self.limits.channel if request.path in (MESSAGES, MESSAGE) else self.limits.overall
        major = request.args.get("channel_id") or request.args.get("guild_id")
        return self._bucket(f"{hash((request.method, request.path)):x}", major, rate)

    def shut_for(self, seconds):
        self._windows["overall"] = time.monotonic() + seconds, 0

    def _bucket(self, name, major, rate):
        left, wait = self._spend((name, major), rate)
        headers = {
            "X-RateLimit-Bucket": name,
            "X-RateLimit-Limit": str(rate.requests),
            "X-RateLimit-Remaining": str(max(0, left)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": str(wait),
        }
        if left < 0:
            raise TooMany(wait, "user", headers)
        return headers

    def _spend(self, key, rate):
        now = time.monotonic()
        if len(self._windows) > FORGET_PAST:
            self._windows = {k: window for k, window in self._windows.items() if window[0] > now}
        ends, left = self._windows.get(key, (0, 0))
        if ends <= now:
            ends, left = now + rate.seconds, rate.requests
        self._windows[key] = ends, left - 1
        return left - 1, round(ends - now + 0.001, 3)
