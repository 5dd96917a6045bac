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

    async def request(
        self,
        route: Route,
        session: aiohttp.ClientSession,
        *,
        multipart: Sequence[Json] | None = None,
        **options: Any,
    ) -> Any:
        exchange: Any = _Exchange(session, self._model, _form(multipart) if multipart else b"")
        return await super().request(route, exchange, **options)


class _Exchange:
    """To discord.py this is the session, and then the response."""

    def __init__(
        self, session: aiohttp.ClientSession, model: aiohttp.ClientRequest, form: bytes
    ) -> None:
        self._connector = session.connector
        self._model = model
        self._form = form

    def request(
        self,
        method: str,
        url: str,
        *,
        data: str | None,
        headers: Mapping[str, str],
        params: Mapping[str, str] | None,
        **_: object,
    ) -> Self:
        body = data.encode() if data else self._form
        path = self._model.url.raw_path + url.removeprefix(Route.BASE)
        query = f"?{urlencode(params)}" if params else ""
        fields = {**self._model.headers, **headers, "Content-Length": len(body)}
        if self._form:
            fields["Content-Type"] = f"multipart/form-data; boundary={_BOUNDARY}"
        head = f"{method} {path}{query} HTTP/1.1\r\n"
        head += "".join(f"{name}: {value}\r\n" for name, value in fields.items())
        self._request = head.encode() + b"\r\n" + body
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


def _form(fields: Sequence[Json]) -> bytes:
    """Names are not quoted, since they are all the bot's own."""
    parts = []
    for field in fields:
        head = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="{field["name"]}"'
        if filename := field.get("filename"):
            head += f'; filename="{filename}"\r\nContent-Type: {field["content_type"]}'
        value = field["value"] if filename else field["value"].encode()
        parts += [head.encode(), b"\r\n\r\n", value, b"\r\n"]
    return b"".join([*parts, f"--{_BOUNDARY}--\r\n".encode()])
