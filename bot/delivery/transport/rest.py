"""Every request that delivers a message.

They go through discord.py's rate limiter and retries, but as plain JSON: a stored interaction
token has no `Interaction` to be used through, and no reply needs parsing into a `Message`.
"""

import asyncio
from collections.abc import Awaitable, Iterator, Mapping
from enum import IntEnum
from io import BytesIO
from typing import Any

import aiohttp
import discord
from discord.http import Route
from msgspec import Struct, json

from bot.delivery.layout.components import Json, Payload, fingerprint, without_pictures
from bot.delivery.layout.icons import filled, fits
from bot.delivery.layout.picture_cache import drawn
from bot.delivery.transport import private_names
from bot.delivery.transport.budget import Budget
from bot.delivery.transport.emojis import Emojis
from bot.delivery.transport.send_queue import SendQueue
from bot.timing import Scheduler

REQUEST_TIMEOUT = 12
"""Seconds after which a request is given up, to be tried afresh."""
FIRST_ANSWER_TIMEOUT = 2.2
"""Discord waits for three, which leaves time to try again."""
TOKEN_LIFE = 14 * 60
"""Discord honours a token for 15 minutes."""
_BINARY = {"content_type": "application/octet-stream"}


class Code(IntEnum):
    """Discord's error codes."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_EMOJI = 10014
    PICTURE_REFUSED = 20009
    TOO_MANY_OLD_EDITS = 30046
    OPENING_DMS_TOO_FAST = 40003
    ALREADY_ANSWERED = 40060
    MISSING_ACCESS = 50001
    CANNOT_DM = 50007
    INVALID_BODY = 50035
    THREAD_ARCHIVED = 50083
    UPLOADS_LIMITED = 400001


class Failure(Exception):
    """A request failed. With no status, it may or may not have taken effect."""

    def __init__(self, status: int = 0, code: int = 0) -> None:
        super().__init__(f"status {status}, code {code}" if status else "no answer")
        self.status = status
        self.code = code

    @property
    def is_transient(self) -> bool:
        return self.status in (0, 429) or self.status >= 500


class Token(Struct, frozen=True):
    """An interaction's token, which edits one message at no cost to the bot's rate limit."""

    value: str
    retires_at: float
    message: str = "@original"


class Attached(Struct, frozen=True):
    digest: str
    id: str


class Sent(Struct, frozen=True):
    id: int
    pictures: dict[str, Attached]


class RestClient:
    """Requests with the bot's own token are paid for from `budget` first, by the caller."""

    def __init__(self, client: discord.Client, scheduler: Scheduler, per_second: int) -> None:
        self._client = client
        self._token_request = private_names.token_request(client)
        self._release_global_limit = private_names.global_limit_release(client)
        self.send_queue = SendQueue(scheduler)
        # No second can hold more than the burst and the rate together.
        self.budget = Budget(scheduler, per_second=per_second * 0.85, burst=max(1, per_second / 10))
        self.dm_openings = Budget(scheduler, per_second=per_second / 25, burst=per_second / 5)
        self.emojis = Emojis(client, scheduler, self.budget)

    @property
    def user_id(self) -> int:
        assert self._client.user
        return self._client.user.id

    async def post(self, channel_id: int, payload: Payload, nonce: str) -> Sent:
        route = Route("POST", "/channels/{channel_id}/messages", channel_id=channel_id)
        return await self._deliver(route, payload, extra={"nonce": nonce, "enforce_nonce": True})

    async def edit(
        self, channel_id: int, message_id: int, payload: Payload, has: Mapping[str, Attached]
    ) -> Sent:
        return await self._deliver(_message_route("PATCH", channel_id, message_id), payload, has)

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._request(_message_route("DELETE", channel_id, message_id))

    async def call(self, route: Route, body: Json | None = None) -> Any:
        """Any other request. It pays for itself."""
        await self.budget.spend(urgent=True)
        return await self._request(route, body)

    async def open_dm(self, user_id: int) -> int:
        await self.dm_openings.spend(urgent=False)
        route = Route("POST", "/users/@me/channels")
        return int((await self.call(route, {"recipient_id": str(user_id)}))["id"])

    # Through an interaction's token

    async def answer(self, interaction: discord.Interaction, kind: int, data: Json | None) -> None:
        body = {"type": kind} if data is None else {"type": kind, "data": data}
        await self._request(_callback_route(interaction), body)

    async def answer_with(
        self,
        interaction: discord.Interaction,
        kind: int,
        payload: Payload,
        has: Mapping[str, Attached],
    ) -> Sent:
        return await self._deliver(_callback_route(interaction), payload, has, answer=kind)

    async def follow_up(self, token: Token, payload: Payload) -> Sent:
        return await self._deliver(self._token_route("POST", token), payload)

    async def edit_through(
        self, token: Token, payload: Payload, has: Mapping[str, Attached]
    ) -> Sent:
        return await self._deliver(self._token_route("PATCH", token), payload, has)

    async def delete_through(self, token: Token) -> None:
        await self._request(self._token_route("DELETE", token))

    def _token_route(self, method: str, token: Token) -> Route:
        path = "/webhooks/{webhook_id}/{webhook_token}"
        if method != "POST":
            path += f"/messages/{token.message}"
        return Route(
            method, path, webhook_id=self._client.application_id, webhook_token=token.value
        )

    async def _deliver(
        self,
        route: Route,
        payload: Payload,
        has: Mapping[str, Attached] = {},
        *,
        extra: Mapping[str, Any] = {},
        answer: int | None = None,
    ) -> Sent:
        """Sends a message, uploading only the pictures that it does not have already."""
        digests = {name: fingerprint(faces) for name, faces in payload.pictures.items()}
        kept = {name: has[name].id for name in has if has[name].digest == digests.get(name)}
        files = dict(payload.files)
        for name, faces in payload.pictures.items():
            if name not in kept:
                files[name] = await drawn(faces)
        attachments = [{"id": id_, "filename": name} for name, id_ in kept.items()]
        attachments += [{"id": str(index), "filename": name} for index, name in enumerate(files)]
        body = {**payload.body, **extra, "attachments": attachments}
        with_emojis = body | filled(payload.with_icons, self.emojis.ready)
        first_try = with_emojis if payload.with_icons and fits(with_emojis) else body
        try:
            message = await self._send(route, first_try, files, answer)
        except Failure as failure:
            if payload.pictures and failure.code in (Code.PICTURE_REFUSED, Code.UPLOADS_LIMITED):
                body, files = without_pictures(body), {}
            elif first_try != body and failure.code in (Code.UNKNOWN_EMOJI, Code.INVALID_BODY):
                self.emojis.refused()
            else:
                raise
            if route.webhook_token is None:
                await self.budget.spend(urgent=True)
            message = await self._send(route, body, files, answer)
        ids = zip(digests.items(), _attachment_ids(message), strict=False)
        pictures = {name: Attached(digest, id_) for (name, digest), id_ in ids if id_}
        return Sent(int(message["id"]), pictures)

    async def _send(
        self, route: Route, body: Json, files: Mapping[str, bytes], answer: int | None
    ) -> Any:
        """Returns the message."""
        if answer is None:
            return await self._request(route, body, files)
        reply = await self._request(route, {"type": answer, "data": body}, files)
        return reply["resource"]["message"]

    async def _request(
        self, route: Route, body: Json | None = None, files: Mapping[str, bytes] = {}
    ) -> Any:
        if is_first_answer := route.path.endswith("/callback"):
            # In such a route, discord.py files the interaction's id as a webhook's.
            self.send_queue.answered(int(route.webhook_id or 0))
        timeout = FIRST_ANSWER_TIMEOUT if is_first_answer else REQUEST_TIMEOUT
        try:
            # Cancelling is safe only where discord.py's global limit can be released afterwards.
            async with asyncio.timeout(timeout if self._release_global_limit else None):
                return await self._through_discord_py(route, body, files)
        except discord.HTTPException as error:
            raise Failure(error.status, error.code) from None
        except TimeoutError:
            if self._release_global_limit:
                self._release_global_limit()
            raise Failure from None
        except (OSError, aiohttp.ClientError, discord.RateLimited):
            raise Failure from None
        except RuntimeError:
            if not self._client.is_closed():
                raise
            raise Failure from None

    def _through_discord_py(
        self, route: Route, body: Json | None, files: Mapping[str, bytes]
    ) -> Awaitable[Any]:
        uploads = [discord.File(BytesIO(content), name) for name, content in files.items()]
        form: list[Json] | None = None
        if uploads:
            form = [{"name": "payload_json", "value": json.encode(body).decode()}]
            form += [
                {"name": f"files[{index}]", "value": content, "filename": name, **_BINARY}
                for index, (name, content) in enumerate(files.items())
            ]
            body = None
        options: Json = {"json": body} if body is not None else {}
        if route.webhook_token is None:
            return self._client.http.request(route, form=form, files=uploads, **options)
        params = {"with_response": "1"} if route.path.endswith("/callback") else None
        return self._token_request(route, form=form, files=uploads, params=params, **options)


def _message_route(method: str, channel_id: int, message_id: int) -> Route:
    path = "/channels/{channel_id}/messages/{message_id}"
    return Route(method, path, channel_id=channel_id, message_id=message_id)


def _callback_route(interaction: discord.Interaction) -> Route:
    path = "/interactions/{webhook_id}/{webhook_token}/callback"
    return Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)


def _attachment_ids(message: Json) -> Iterator[str | None]:
    """Discord leaves a V2 message's `attachments` empty, and puts their ids in its galleries."""
    for container in message.get("components", ()):
        for part in container.get("components", ()):
            for item in part.get("items", ()):
                yield item["media"].get("attachment_id")
