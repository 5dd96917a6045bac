"""The stand-in's websocket: one shard, whose session can be resumed, cut or silenced."""

import asyncio
from collections import deque
from contextlib import contextmanager, suppress
from time import monotonic

from aiohttp import WSMsgType, web
from msgspec import json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
HEARTBEAT_MS = 41_250
REPLAYABLE = 5000
MOST_SENT_A_MINUTE = 120


class Gateway:
    def __init__(self, world):
        self.url = ""
        self.sessions = 0
        self.connected = False
        self._world = world
        self._sequence = 0
        self._sent = deque(maxlen=REPLAYABLE)
        self._outbox = asyncio.Queue()
        self._socket = self._transport = None
        self._reachable = asyncio.Event()
        self._reachable.set()
        self._refusing = self._rejecting = False

    def emit(self, event, data):
        self._sequence += 1
        frame = json.encode({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._sent.append((self._sequence, frame))
        if self.connected:
            self._outbox.put_nowait(frame)

    def cut(self):
        self.connected = False
        if self._transport:
            self._transport.abort()

    async def reject_token(self):
        """New sockets too, since a reset can overtake the frame that says why."""
        self._rejecting = True
        await self._socket.close(code=4004)

    @contextmanager
    def down(self):
        """The socket is reset, and new ones are turned away."""
        self._refusing = True
        self.cut()
        try:
            yield
        finally:
            self._refusing = False

    @contextmanager
    def silent(self):
        """The socket stays open and nothing crosses it, as when a router drops every packet."""
        self._reachable.clear()
        try:
            yield
        finally:
            self._reachable.set()

    async def serve(self, request):
        await self._reachable.wait()
        if self._refusing:
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False, autoclose=False)
        await socket.prepare(request)
        self.cut()
        self._socket, self._transport = socket, request.transport
        outbox = self._outbox = asyncio.Queue()
        outbox.put_nowait(json.encode({"op": HELLO, "d": {"heartbeat_interval": HEARTBEAT_MS}}))
        writing = asyncio.create_task(self._write(socket, outbox))
        try:
            await self._read(socket, outbox)
            await self._reachable.wait()
        finally:
            writing.cancel()
            if outbox is self._outbox:
                self.connected = False
        return socket

    async def _write(self, socket, outbox):
        with suppress(ConnectionError):
            while frame := await outbox.get():
                await self._reachable.wait()
                await socket.send_frame(frame, WSMsgType.TEXT)

    async def _read(self, socket, outbox):
        heard = deque(maxlen=MOST_SENT_A_MINUTE + 1)
        async for frame in socket:
            heard.append(monotonic())
            if len(heard) == heard.maxlen and heard[-1] - heard[0] < 60:
                await socket.close(code=4008)
            elif self._rejecting:
                await socket.close(code=4004)
            elif frame.type is WSMsgType.TEXT and outbox is self._outbox:
                self._obey(**json.decode(frame.data))

    def _obey(self, op, d):
        if op == HEARTBEAT:
            self._outbox.put_nowait(json.encode({"op": ACK}))
        elif op == IDENTIFY:
            self._begin_session()
        elif op == RESUME and (d["seq"] is None or self._sent[0][0] > d["seq"] + 1):
            self._outbox.put_nowait(json.encode({"op": INVALID_SESSION, "d": False}))
        elif op == RESUME:
            for sequence, frame in self._sent:
                if sequence > d["seq"]:
                    self._outbox.put_nowait(frame)
            self.connected = True
            self.emit("RESUMED", {})

    def _begin_session(self):
        self._sent.clear()
        self.sessions, self.connected = self.sessions + 1, True
        guilds = [guild for guild in self._world.guilds.values() if guild.has_bot]
        ready = {
            "user": self._world.bot.json(),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": str(self.sessions),
            "resume_gateway_url": self.url,
            "shard": [0, 1],
        }
        self.emit("READY", ready)
        for guild in guilds:
            self.emit("GUILD_CREATE", guild.json() | {"unavailable": False})
