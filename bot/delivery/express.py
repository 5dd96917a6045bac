"""A cheaper road for requests made with an interaction's token, which are nearly all of them.

discord.py still paces and retries each one, and aiohttp still connects and parses the response.
What is left out is `ClientSession.request`, which costs more than drawing the message does.
"""

import asyncio
import secrets
from collections.abc import Mapping, Sequence
from typing import Any, Self
from urllib.parse import urlencode

import aiohttp
from aiohttp.connector import Connection
from aiohttp.http import HttpProcessingError
from discord.http import Route
from discord.webhook.async_ import AsyncWebhookAdapter
from msgspec import json
from yarl import URL

from bot.delivery.components import Json

_BOUNDARY = secrets.token_hex(16)
_NO_TIMEOUT = aiohttp.ClientTimeout()


class Express(AsyncWebhookAdapter):
    def __init__(self, user_agent: str) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        # Never sent: it says where to connect, and has the headers that aiohttp would add.
        self._model = aiohttp.ClientRequest(
            "GET",
            URL(Route.BASE),
            headers={"User-Agent": user_agent},
            loop=asyncio.get_running_loop(),
        )
        self._headers = "".join(f"{name}: {text}\r\n" for name, text in self._model.headers.items())

    async def request(
        self,
        route: Route,
        session: aiohttp.ClientSession,
        *,
        payload: Json | None = None,
        multipart: Sequence[Json] | None = None,
        params: Mapping[str, str] | None = None,
        **_: object,
    ) -> Any:
        kind, body = _form(multipart) if multipart else _json(payload)
        path = self._model.url.raw_path + route.url.removeprefix(Route.BASE)
        query = f"?{urlencode(params)}" if params else ""
        head = f"{route.method} {path}{query} HTTP/1.1\r\n{self._headers}"
        if body:
            head += f"Content-Type: {kind}\r\nContent-Length: {len(body)}\r\n"
        exchange: Any = _Exchange(session.connector, self._model, f"{head}\r\n".encode() + body)
        return await super().request(route, exchange)


class _Exchange:
    """One request, ready to go. To discord.py it is the session, and then the response."""

    def __init__(
        self, connector: aiohttp.BaseConnector | None, model: aiohttp.ClientRequest, request: bytes
    ) -> None:
        self._connector = connector
        self._model = model
        self._request = request

    def request(self, *_: object, **__: object) -> Self:
        return self

    async def __aenter__(self) -> Self:
        if self._connector is None:
            raise aiohttp.ClientConnectionError("The session is closed")
        connection = await self._connector.connect(self._model, [], _NO_TIMEOUT)
        try:
            await self._talk_over(connection)
        except BaseException:
            # Its response may yet come, and must not be taken for the next request's.
            connection.close()
            raise
        connection.release()
        return self

    async def __aexit__(self, *_: object) -> None:
        pass

    async def _talk_over(self, connection: Connection) -> None:
        protocol, transport = connection.protocol, connection.transport
        if protocol is None or transport is None or transport.is_closing():
            raise aiohttp.ServerDisconnectedError
        protocol.set_response_params(read_until_eof=True)
        transport.write(self._request)
        try:
            head, body = await protocol.read()
            while head.code < 200:
                head, body = await protocol.read()
            self._content = await body.read()
        except HttpProcessingError as error:
            raise aiohttp.ClientPayloadError("The response is not HTTP") from error
        self.status, self.reason, self.headers = head.code, head.reason, head.headers

    async def text(self, encoding: str) -> str:
        return self._content.decode(encoding)


def _json(payload: Json | None) -> tuple[str, bytes]:
    return "application/json", b"" if payload is None else json.encode(payload)


def _form(fields: Sequence[Json]) -> tuple[str, bytes]:
    """Names are not quoted, since they are all the bot's own."""
    parts = []
    for field in fields:
        head = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="{field["name"]}"'
        if filename := field.get("filename"):
            head += f'; filename="{filename}"\r\nContent-Type: {field["content_type"]}'
        value = field["value"] if filename else field["value"].encode()
        parts += [head.encode(), b"\r\n\r\n", value, b"\r\n"]
    parts.append(f"--{_BOUNDARY}--\r\n".encode())
    return f"multipart/form-data; boundary={_BOUNDARY}", b"".join(parts)
