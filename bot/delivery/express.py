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
        self._api = URL(Route.BASE)
        # Never sent: it tells the connector where to go, and has the headers that aiohttp adds.
        self._sample = aiohttp.ClientRequest("GET", self._api, loop=asyncio.get_running_loop())
        headers = {**self._sample.headers, "User-Agent": user_agent}
        self._headers = "".join(f"{name}: {text}\r\n" for name, text in headers.items())

    async def request(
        self,
        route: Route,
        session: aiohttp.ClientSession,
        *,
        payload: Json | None = None,
        multipart: Sequence[Json] | None = None,
        params: Mapping[str, Any] | None = None,
        **_: Any,
    ) -> Any:
        content_type, content = _as_form(multipart) if multipart else _as_json(payload)
        path = self._api.raw_path + route.url.removeprefix(Route.BASE)
        query = f"?{urlencode(params)}" if params else ""
        head = (
            f"{route.method} {path}{query} HTTP/1.1\r\n{self._headers}"
            f"Content-Type: {content_type}\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        exchange: Any = _Exchange(session, self._sample, head.encode() + content)
        return await super().request(route, exchange)


class _Exchange:
    """One request, ready to go. To discord.py it is the session, and then the response."""

    def __init__(
        self, session: aiohttp.ClientSession, sample: aiohttp.ClientRequest, request: bytes
    ) -> None:
        self._session = session
        self._sample = sample
        self._request = request

    def request(self, *_: object, **__: object) -> Self:
        return self

    async def __aenter__(self) -> Self:
        if (connector := self._session.connector) is None or connector.closed:
            raise aiohttp.ClientConnectionError("The session is closed")
        connection = await connector.connect(self._sample, [], _NO_TIMEOUT)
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

    async def _talk_over(self, connection: aiohttp.connector.Connection) -> None:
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


def _as_json(payload: Json | None) -> tuple[str, bytes]:
    return "application/json", b"" if payload is None else json.encode(payload)


def _as_form(fields: Sequence[Json]) -> tuple[str, bytes]:
    parts = []
    for field in fields:
        head = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="{field["name"]}"'
        if filename := field.get("filename"):
            head += f'; filename="{filename}"\r\nContent-Type: {field["content_type"]}'
        value = field["value"]
        parts += [f"{head}\r\n\r\n".encode(), value if filename else value.encode(), b"\r\n"]
    parts.append(f"--{_BOUNDARY}--\r\n".encode())
    return f"multipart/form-data; boundary={_BOUNDARY}", b"".join(parts)
