"""Every request that delivers a message.

They go through discord.py's rate limiter and retries, but as plain JSON: a stored interaction
token has no `Interaction` to be used through, and no reply needs parsing into a `Message`.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping
from io import BytesIO
from typing import Any

import aiohttp
import discord
from discord import InteractionResponseType
from discord.http import Route
from msgspec import Struct, json

from bot.delivery.layout.components import Json, Payload
from bot.delivery.transport import private_names
from bot.delivery.transport.budget import Budget
from bot.delivery.transport.emojis import Emojis
from bot.delivery.transport.refusals.attempts import Attempt, current_attempt
from bot.delivery.transport.refusals.drafts import Attached, drafted
from bot.delivery.transport.refusals.failures import DM_LIMITS, SHORT_WAIT, Code, Failure, name_of
from bot.delivery.transport.refusals.fallbacks import Fallbacks, Feature, next_to_drop
from bot.delivery.transport.refusals.waits import Waits
from bot.delivery.transport.send_queue import SendQueue
from bot.timing import TICK, Scheduler

REQUEST_TIMEOUT = 12
"""Seconds after which a request is given up, to be tried afresh."""
FIRST_ANSWER_TIMEOUT = 3
"""As long as Discord waits."""
DM_PAUSE = 60 * 60
TOKEN_LIFE = 14 * 60
"""Discord honours a token for 15 minutes."""
_BINARY = {"content_type": "application/octet-stream"}


class Token(Struct, frozen=True):
    """An interaction's token, which edits one message at no cost to the bot's rate limit."""

    value: str
    retires_at: float
    message: str = "@original"
    channel_id: int = 0


class Sent(Struct, frozen=True):
    id: int
    pictures: dict[str, Attached]


class RestClient:
    """Requests with the bot's own token are paid for from `budget` first, by the caller."""

    def __init__(self, client: discord.Client, scheduler: Scheduler, per_second: int) -> None:
        self._client = client
        self._scheduler = scheduler
        self._token_request = private_names.token_request(client)
        self._release_global_limit = private_names.global_limit_release(client)
        self.send_queue = SendQueue(scheduler)
        # No second can hold more than the burst and the rate together.
        self.budget = Budget(scheduler, per_second=per_second * 0.85, burst=max(1, per_second / 10))
        self.dm_openings = Budget(scheduler, per_second=per_second / 25, burst=per_second / 5)
        self.waits = Waits(scheduler.now)
        self.fallbacks = Fallbacks(scheduler.now)
        self.emojis = Emojis(client, scheduler, self.budget, self.waits)

    @property
    def user_id(self) -> int:
        assert self._client.user
        return self._client.user.id

    async def post(self, channel_id: int, payload: Payload, nonce: str) -> Sent:
        route = Route("POST", "/channels/{channel_id}/messages", channel_id=channel_id)
        extra = {"nonce": nonce, "enforce_nonce": True}
        return await self._deliver(route, channel_id, payload, extra=extra)

    async def edit(
        self, channel_id: int, message_id: int, payload: Payload, has: Mapping[str, Attached]
    ) -> Sent:
        route = _message_route("PATCH", channel_id, message_id)
        return await self._deliver(route, channel_id, payload, has)

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._request(_message_route("DELETE", channel_id, message_id))

    async def call(self, route: Route, body: Json | None = None) -> Any:
        """Any other request. It pays for itself."""
        await self.budget.spend(urgent=True)
        return await self._request(route, body)

    async def open_dm(self, user_id: int, is_wanted: Callable[[], bool] = lambda: True) -> int:
        """Returns 0 if it is no longer wanted when its turn comes."""
        if not self.waits.left(_open_dm()):
            await self.dm_openings.spend(urgent=False)
        if not is_wanted():
            return 0
        try:
            return int((await self.call(_open_dm(), {"recipient_id": str(user_id)}))["id"])
        except Failure as failure:
            if failure.code in DM_LIMITS:
                self.stop_opening_dms(failure)
            raise

    def stop_opening_dms(self, failure: Failure) -> None:
        self.waits.hold(_open_dm(), DM_PAUSE)
        self.fallbacks.log_once(
            failure,
            "It limits this bot's DMs, so none is opened for an hour, and people play with "
            "My hand. If that lasts, look for a quarantine in the Developer Portal",
        )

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
        route, channel_id = _callback_route(interaction), interaction.channel_id or 0
        return await self._deliver(route, channel_id, payload, has, answer=kind)

    async def follow_up(self, token: Token, payload: Payload) -> Sent:
        return await self._deliver(self._token_route("POST", token), token.channel_id, payload)

    async def edit_through(
        self, token: Token, payload: Payload, has: Mapping[str, Attached]
    ) -> Sent:
        return await self._deliver(
            self._token_route("PATCH", token), token.channel_id, payload, has
        )

    async def delete_through(self, token: Token) -> None:
        await self._request(self._token_route("DELETE", token))

    def _token_route(self, method: str, token: Token) -> Route:
        path = "/webhooks/{webhook_id}/{webhook_token}"
        if method != "POST":
            path += "/messages/@original" if token.message == "@original" else "/messages/{id}"
        return Route(
            method,
            path,
            webhook_id=self._client.application_id,
            webhook_token=token.value,
            id=token.message,
        )

    async def _deliver(
        self,
        route: Route,
        channel_id: int,
        payload: Payload,
        has: Mapping[str, Attached] = {},
        *,
        extra: Mapping[str, Any] = {},
        answer: int | None = None,
    ) -> Sent:
        """Sends a message in the best form that Discord will take there."""
        without = self.fallbacks.avoided(channel_id)
        is_edit = route.method == "PATCH" or answer == InteractionResponseType.message_update.value
        cure: tuple[Feature, Failure] | None = None
        while True:
            draft = await drafted(payload, has, self.emojis.ready, without)
            body = {**draft.body, **extra}
            if is_edit and self.fallbacks.was_refused(channel_id, Feature.LAYOUT):
                body.setdefault("content", None)  # It may be an ordinary message just now.
            try:
                message = await self._send(route, body, draft.files, answer)
                break
            except Failure as failure:
                feature = next_to_drop(failure, draft.features)
                if feature is None:
                    # An edit to the ordinary form can fail merely because the message is laid out.
                    is_first_cause = failure.may_be_about_form and is_edit
                    raise cure[1] if cure and is_first_cause else failure from None
                without.add(feature)
                cure = feature, failure
            if route.webhook_token is None:
                await self.budget.spend(urgent=True)
        if cure:
            self.fallbacks.learn(channel_id, *cure)
            if cure[0] is Feature.EMOJIS:
                self.emojis.refused()
        ids = zip(draft.digests.items(), _attachment_ids(message), strict=False)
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
        while (wait := self.waits.left(route)) > TICK:
            if wait > SHORT_WAIT:
                raise Failure(429, route=name_of(route), wait=wait)
            await self._scheduler.idle(asyncio.sleep(wait), reason="a rate limit")
        seconds = FIRST_ANSWER_TIMEOUT if is_first_answer else REQUEST_TIMEOUT
        # Cancelling is safe only where discord.py's global limit can be released afterwards.
        timeout = asyncio.timeout(seconds if self._release_global_limit else None)
        attempt = Attempt(route, self.waits, timeout)
        watching = current_attempt.set(attempt)
        try:
            async with timeout:
                return await self._through_discord_py(route, body, files)
        except discord.HTTPException as error:
            raise self._failure(attempt, error) from None
        except TimeoutError:
            if self._release_global_limit:
                self._release_global_limit()
            return attempt.result()
        except (OSError, aiohttp.ClientError, discord.RateLimited):
            raise Failure(route=name_of(route)) from None
        except RuntimeError:
            if not self._client.is_closed():
                raise
            raise Failure from None
        finally:
            current_attempt.reset(watching)

    def _failure(self, attempt: Attempt, error: discord.HTTPException) -> Failure:
        failure, headers = Failure.of(attempt.route, error), error.response.headers
        if not attempt.is_counted:
            self.waits.count(attempt.route, error.status, headers)
        if error.status == 429 and error.code != Code.TOO_MANY_OLD_EDITS:
            failure.wait = self.waits.limited(attempt.route, headers)
        return failure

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


def _open_dm() -> Route:
    return Route("POST", "/users/@me/channels")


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
