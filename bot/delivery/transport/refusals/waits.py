"""The waits that Discord has asked for, and a guard against its ban for invalid requests."""

import logging
from collections import OrderedDict, deque
from collections.abc import Callable, Mapping

from discord.http import Route

from bot.delivery.transport.refusals.failures import SHORT_WAIT, name_of
from bot.timing import Now

INVALID_WINDOW = 10 * 60
"""Discord bans an address that earns 10,000 answers of 401, 403 or 429 in so many seconds."""
CAUTIOUS_AT = 1000
"""From this many, a request that was refused within the window is not made again."""
STOP_AT = 5000
"""From this many, nothing is sent but first answers to interactions."""
GUARD_WAIT = 60
UNSTATED_BAN = 10 * 60

log = logging.getLogger(__name__)


class Waits:
    def __init__(self, now: Now) -> None:
        self.on_ban: Callable[[float], object] = lambda until: None
        self._now = now
        self._banned_until = 0.0
        self._global_until = 0.0
        self._routes: dict[str, float] = {}
        self._invalid: deque[float] = deque()
        self._refused_at: OrderedDict[str, float] = OrderedDict()
        self._warned_at = -float("inf")

    def left(self, route: Route) -> float:
        """Seconds until this request may be made."""
        now, until = self._now(), self._banned_until
        if route.webhook_token is None:
            until = max(until, self._global_until)
        if self._routes:
            until = max(until, self._routes.get(_key(route), 0))
        return max(until - now, GUARD_WAIT if self._is_too_risky(route) else 0)

    def hold(self, route: Route, seconds: float) -> None:
        now = self._now()
        self._routes = {key: until for key, until in self._routes.items() if until > now}
        self._routes[_key(route)] = max(now + seconds, self._routes.get(_key(route), 0))

    def limited(self, route: Route, headers: Mapping[str, str], seconds: float = 0) -> float:
        """Takes note of a 429, and returns its wait."""
        now, is_news = self._now(), self.left(route) <= SHORT_WAIT
        stated = headers.get("Retry-After", "")
        seconds = seconds or (int(stated) if stated.isdecimal() else 0)
        if headers.get("Content-Type", "").startswith("text/"):
            seconds, what = seconds or UNSTATED_BAN, "every request: this address is banned"
            self._banned_until = max(self._banned_until, now + seconds)
            self.on_ban(self._banned_until)
        elif headers.get("X-RateLimit-Global"):
            what = "every request with the bot's token"
            self._global_until = max(self._global_until, now + seconds)
        else:
            what = name_of(route)
            self.hold(route, seconds)
        if is_news and seconds > SHORT_WAIT:
            log.warning("Discord asks for a wait of %.0f s before %s", seconds, what)
        return seconds

    def count(self, route: Route, status: int, headers: Mapping[str, str]) -> None:
        """Takes note of an answer, if it counts towards the ban."""
        if status not in (401, 403, 429) or headers.get("X-RateLimit-Scope") == "shared":
            return
        now = self._now()
        self._invalid.append(now)
        if status != 429:
            self._refused_at[_key(route)] = now
            self._refused_at.move_to_end(_key(route))
        self._forget_old()
        if len(self._invalid) >= CAUTIOUS_AT and now - self._warned_at > INVALID_WINDOW:
            self._warned_at = now
            log.warning(
                "Discord has refused %s requests in ten minutes, the last being %s (status %s). "
                "To stay clear of a ban, what was refused is not tried again for now",
                len(self._invalid),
                name_of(route),
                status,
            )

    def _is_too_risky(self, route: Route) -> bool:
        if len(self._invalid) < CAUTIOUS_AT or route.path.endswith("/callback"):
            return False
        self._forget_old()
        count = len(self._invalid)
        return count >= STOP_AT or (count >= CAUTIOUS_AT and _key(route) in self._refused_at)

    def _forget_old(self) -> None:
        oldest = self._now() - INVALID_WINDOW
        while self._invalid and self._invalid[0] < oldest:
            self._invalid.popleft()
        while self._refused_at and next(iter(self._refused_at.values())) < oldest:
            self._refused_at.popitem(last=False)


def _key(route: Route) -> str:
    return f"{route.key} {route.major_parameters}"
