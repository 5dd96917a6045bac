"""A stand-in for Discord on 127.0.0.1, so that the bot's own limiter, retries and socket run."""

import asyncio
import random
import re
import traceback
from collections import Counter
from contextlib import asynccontextmanager, contextmanager

from aiohttp import web
from msgspec import json

from tests.wire import routes
from tests.wire.limits import Limiter, Limits, TooMany
from tests.wire.world import Refused, World

TOKEN = "stand-in.not-a-real.bot-token"
API = "/api/v10"
FAULTS = (500, 502, 503, 429, "reset", "hang", "lost")
"""A request that is lost takes effect, and then its connection is reset."""
LONGEST_HANG = 30


class StandIn:
    def __init__(self, limits):
        self.world = World()
        self.gateway = self.world.gateway
        self.limiter = Limiter(limits)
        self.port = 0
        self.token = TOKEN
        self.delay = 0
        """Seconds that each request takes, half of them before it has its effect."""
        self.banned_for = 0
        """If set, Cloudflare answers every request, and asks for so many seconds."""
        self.requests = Counter()
        """By method and path."""
        self.paid = 0
        """Requests that counted towards the global limit."""
        self.limited = Counter()
        """The 429s that the bot earned, by scope."""
        self.refused = Counter()
        """By Discord's error code."""
        self.faults = Counter()
        self.inspectors = []
        """Each is called with every request."""
        self.errors = []
        """What went wrong in the stand-in itself, or was raised by an inspector."""
        self._fault_for = lambda request: None
        self._chance = random.Random(0)

    @classmethod
    @asynccontextmanager
    async def running(cls, limits=None):
        standin = cls(limits or Limits())
        server = web.Server(standin._serve, access_log=None, handler_cancellation=True)
        runner = web.ServerRunner(server, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        standin.port = runner.addresses[0][1]
        standin.gateway.url = f"ws://127.0.0.1:{standin.port}"
        try:
            yield standin
        finally:
            standin.gateway.cut()
            await runner.cleanup()
        assert not standin.errors, standin.errors[0]

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @contextmanager
    def failing(self, share, kinds=FAULTS, only=lambda request: True):
        """This share of requests fail. Except with a 429, half of them take effect first."""

        def fault_for(request):
            fails = only(request) and self._chance.random() < share
            return self._chance.choice(kinds) if fails else None

        before, self._fault_for = self._fault_for, fault_for
        try:
            yield
        finally:
            self._fault_for = before

    async def _serve(self, http):
        try:
            return await (self._serve_api if http.path.startswith(API) else self.gateway.serve)(
                http
            )
        except ConnectionError:
            return web.Response(status=400)
        except Exception:
            self.errors.append(traceback.format_exc())
            return _response(501, {"code": 0})

    async def _serve_api(self, http):
        if self.banned_for:
            self.limited["ban"] += 1
            headers = {"Retry-After": str(self.banned_for)}
            return web.Response(
                status=429, text="<html>", content_type="text/html", headers=headers
            )
        handler, path, args = routes.find(http.method, http.path.removeprefix(API))
        request = routes.Request(http.method, path, args, *await _read(http))
        if not request.token and http.headers.get("Authorization") != f"Bot {self.token}":
            return _response(401, {"message": "401: Unauthorized", "code": 0})
        self.requests[request.method, path] += 1
        self.paid += not request.token
        for inspect in self.inspectors:
            inspect(request)
        if fault := self._fault_for(request):
            if fault == "lost" or (fault != 429 and self._chance.random() < 0.5):
                self._carry_out(handler, request)
            return await self._fail(fault, http)
        if not self.delay:
            return self._carry_out(handler, request)
        await asyncio.sleep(self.delay / 2)
        response = self._carry_out(handler, request)
        await asyncio.sleep(self.delay / 2)
        return response

    def _carry_out(self, handler, request):
        headers = {}
        try:
            headers = self.limiter.admit(request)
            result = handler(self.world, request)
        except TooMany as limit:
            self.limited[limit.scope] += 1
            return _response(429, limit.body, limit.headers)
        except Refused as refusal:
            self.refused[refusal.code] += 1
            return _response(refusal.status, {"message": "Refused", "code": refusal.code}, headers)
        return _response(204 if result is None else 200, result, headers)

    async def _fail(self, fault, http):
        self.faults[fault] += 1
        if fault == 429:
            limit = TooMany(0.3, "shared")
            return _response(429, limit.body, limit.headers)
        if isinstance(fault, int):
            return web.Response(status=fault, text="upstream error")
        if fault == "hang":
            await asyncio.sleep(LONGEST_HANG)
        if http.transport:
            http.transport.abort()
        return web.Response(status=500)


async def _read(http):
    """The request's JSON, and the names of its files."""
    content = await http.read()
    # aiohttp's `content_type` takes a millisecond over each new boundary.
    if not http.headers.get("Content-Type", "").startswith("multipart/form-data"):
        return (json.decode(content) if content else None), []
    body = re.search(rb'name="payload_json"\r\n\r\n(.*?)\r\n', content)[1]
    names = re.findall(rb'name="files\[\d+]"; filename="(.*?)"', content)
    return json.decode(body), [name.decode() for name in names]


def _response(status, body, headers=()):
    # discord.py takes a 429 without `Via` for Cloudflare's, and reads only this exact type as JSON.
    headers = {**dict(headers), "Via": "1.1 google"}
    if body is None:
        return web.Response(status=status, headers=headers)
    headers["Content-Type"] = "application/json"
    return web.Response(status=status, body=json.encode(body), headers=headers)
