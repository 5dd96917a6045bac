"""Watches Discord's responses, so that no request is lost in one of discord.py's long sleeps.

discord.py sleeps inside a request after a 429, and after a success that empties a rate limit.
aiohttp's tracing shows us the response first, and a long sleep is then cut short.
"""

import asyncio
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import aiohttp
from discord.http import Route
from msgspec import json

from bot.delivery.transport.refusals.failures import SHORT_WAIT, Code, Failure, name_of
from bot.delivery.transport.refusals.waits import Waits


@dataclass
class Attempt:
    route: Route
    waits: Waits
    timeout: asyncio.Timeout
    success: bytes | None = None
    """The body of a response after which discord.py may sleep."""
    failure: Failure | None = None
    is_counted: bool = False
    """Its responses have been counted towards the ban."""

    async def see(self, response: aiohttp.ClientResponse) -> None:
        headers, self.is_counted = response.headers, True
        self.waits.count(self.route, response.status, headers)
        if response.status == 429 and response.content_type == "application/json":
            body = json.decode(await response.read())
            code, wait = body.get("code", 0), 0.0
            # That cap is on old messages alone, and a new one takes their place.
            if code != Code.TOO_MANY_OLD_EDITS:
                wait = self.waits.limited(self.route, headers, body.get("retry_after", 0))
            self.failure = Failure(429, code, route=name_of(self.route), wait=wait)
            if not 0 < wait <= SHORT_WAIT:
                self._cut_short()
        elif response.ok and headers.get("X-RateLimit-Remaining") == "0":
            self.success = await response.read()
            if (wait := float(headers.get("X-RateLimit-Reset-After", 0))) > SHORT_WAIT:
                self.waits.hold(self.route, wait)
                self._cut_short()

    def result(self) -> Any:
        """Of a request whose time has run out."""
        if self.success is None:
            raise self.failure or Failure(route=name_of(self.route)) from None
        return json.decode(self.success) if self.success else None

    def _cut_short(self) -> None:
        if self.timeout.when() is not None and not self.timeout.expired():
            self.timeout.reschedule(asyncio.get_running_loop().time())


current_attempt: ContextVar[Attempt | None] = ContextVar("current_attempt", default=None)


def response_trace() -> aiohttp.TraceConfig:
    """For the client's `http_trace`."""

    async def on_response(session: object, context: object, end: Any) -> None:
        if attempt := current_attempt.get():
            await attempt.see(end.response)

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(on_response)
    return trace
