"""`gamenight doctor --channel`: sends, edits and deletes one of each thing that a game needs.

Unlike the bot, it never falls back to a plainer form, so that every refusal shows.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from io import BytesIO
from typing import Any

import aiohttp
import discord
from discord.http import Route
from msgspec import json

from bot.art import icon_png, picture
from bot.cli.checkup import PATIENCE, Finding, Verdict
from bot.delivery.layout.components import PUBLIC_ACCENT, Json, Layout, parts, plain
from bot.delivery.layout.icons import filled
from bot.screens.pages import ShowHand
from bot.settings import SetupError
from engine.cards import playing_face
from engine.icons import COIN
from engine.screen import Buttons, Cards, Choice, Screen, Select
from engine.text import one_line, shortened

CHANNEL = "/channels/{channel_id}"
MESSAGE = CHANNEL + "/messages/{message_id}"
EMOJI = "/applications/{application_id}/emojis/{emoji_id}"
HAND = [playing_face(0), playing_face(25)]
CAUSES = {
    10003: "There is no such channel: copy its id again, with Developer Mode on.",
    20009: "The server's content filter refused the picture. Games will use text.",
    30008: "The application has no room for more emojis. Games will use text.",
    50001: "The bot is not in that server, or lacks View Channel there.",
    50013: "The bot lacks a permission there: invite it again, or check the channel's overrides.",
    50024: "Only an ordinary text channel can hold private threads.",
    60003: "The server requires two-factor sign-in: turn it on for the bot's owner.",
    400001: "Uploads are limited in this server. Games will use text.",
}
_REFUSALS = (discord.HTTPException, discord.RateLimited, OSError, aiohttp.ClientError)


def read_channel(typed: str) -> int:
    """From an id, a mention or a link."""
    found = re.fullmatch(
        r"(?:<#|https://\S+/channels/\d+/)?(\d{1,19})(?:>|/\d*)?", typed.strip(" \"'")
    )
    if found is None:
        raise SetupError("--channel takes a channel's id or link. In Discord, use Copy Link on it.")
    return int(found[1])


async def try_channel(token: str, channel_id: int) -> AsyncIterator[Finding]:
    async with discord.Client(intents=discord.Intents.none(), max_ratelimit_timeout=30) as client:
        trial = _Trial(client, channel_id)
        found = await _attempt("Channel", lambda: trial.look(token))
        yield found
        if found.verdict is not Verdict.OK:
            return
        try:
            yield await _attempt("Board", trial.board)
            yield await _attempt("Picture", trial.kept_picture)
            yield await _attempt("Emoji", trial.emoji)
            yield await _attempt("Alert", trial.alert)
            yield await _attempt("Thread", trial.thread)
        finally:
            left = await trial.clean_up()
        for finding in left or [Finding(Verdict.OK, "Clean-up", "Nothing was left behind.")]:
            yield finding


async def _attempt(subject: str, step: Callable[[], Awaitable[str]]) -> Finding:
    try:
        return Finding(Verdict.OK, subject, await step())
    except _Refused as refused:
        return Finding(Verdict.WRONG, subject, str(refused))


class _Refused(Exception):
    def __init__(self, doing: str, error: Exception) -> None:
        if isinstance(error, discord.HTTPException):
            said = shortened(one_line(error.text), 300)
            cause = CAUSES.get(error.code, "")
            why = f"status {error.status}, code {error.code} ({said}). {cause}"
        elif isinstance(error, discord.RateLimited):
            why = f"Discord asks for a wait of {error.retry_after:.0f} seconds."
        else:
            why = "there was no answer."
        super().__init__(f"{doing} failed: {why}".strip())


class _Trial:
    def __init__(self, client: discord.Client, channel_id: int) -> None:
        self._client = client
        self._channel_id = channel_id
        self._to_delete: list[tuple[str, Route]] = []

    async def look(self, token: str) -> str:
        await self._step("Logging in", self._client.login(token))
        channel = await self._ask("Reading it", Route("GET", CHANNEL, channel_id=self._channel_id))
        return f"It is of type {channel['type']}. discord.py is {discord.__version__}."

    async def board(self) -> str:
        message = await self._post("a board", _board("Checking…"))
        await self._edit("Editing it", message, _board("Checked."))
        return "A board with buttons and a menu was sent and edited."

    async def kept_picture(self) -> str:
        body = _board("Checking…", with_picture=True)
        new = [{"id": "0", "filename": "cards1.png"}]
        message = await self._post("a picture", body | {"attachments": new}, png=picture(HAND))
        items = (item for part in parts(message["components"]) for item in part.get("items", ()))
        kept = [{"id": i["media"].get("attachment_id"), "filename": "cards1.png"} for i in items]
        body = _board("Checked.", with_picture=True) | {"attachments": kept}
        await self._edit("Keeping it through an edit", message, body)
        return "A picture was uploaded, and kept through an edit."

    async def emoji(self) -> str:
        client, name = self._client, f"doctor_{discord.utils.utcnow():%H%M%S}"
        upload = client.create_application_emoji(name=name, image=icon_png(COIN))
        made = await self._step("Uploading an emoji", upload)
        route = Route("DELETE", EMOJI, application_id=client.application_id, emoji_id=made.id)
        self._to_delete.append((f"the emoji {name}", route))
        emojis = {COIN.key: discord.PartialEmoji(name=name, id=made.id)}
        message = await self._post("an emoji on a button", _board("Checking…", emojis))
        await self._edit("Editing it", message, _board("Checked.", emojis))
        return "An emoji was uploaded, and shown in a line and on a button."

    async def alert(self) -> str:
        assert self._client.user
        me, button = self._client.user, Choice("My hand", ShowHand(), enabled=False)
        text = f"{me.mention}, this is a test of alerts."
        message = await self._post("an alert", plain(text, pings=[me.id], button=button).body)
        await self._edit("Editing it", message, plain("Checked.").body)
        return "A plain message with a mention and a button was sent and edited."

    async def thread(self) -> str:
        kind = discord.ChannelType.private_thread.value
        body = {"name": "Game Night check", "type": kind, "invitable": False}
        route = Route("POST", CHANNEL + "/threads", channel_id=self._channel_id)
        thread_id = int((await self._ask("Making a private thread", route, json=body))["id"])
        self._to_delete.append(("the thread", Route("DELETE", CHANNEL, channel_id=thread_id)))
        route = Route("POST", CHANNEL + "/messages", channel_id=thread_id)
        message = await self._ask("Sending a board in it", route, json=_board("Checking…"))
        await self._edit("Editing that board", message, _board("Checked."))
        return "A private thread was made, and a board in it was sent and edited."

    async def clean_up(self) -> list[Finding]:
        left = []
        for what, route in reversed(self._to_delete):
            try:
                await self._ask(f"Deleting {what}", route)
            except _Refused as refused:
                left.append(Finding(Verdict.WRONG, "Clean-up", f"{refused} Delete it by hand."))
        return left

    async def _post(self, what: str, body: Json, png: bytes = b"") -> Any:
        route = Route("POST", CHANNEL + "/messages", channel_id=self._channel_id)
        message = await self._ask(f"Sending {what}", route, **_upload(body, png))
        self._to_delete.append((f"the message with {what}", _route_to("DELETE", message)))
        return message

    async def _edit(self, doing: str, message: Json, body: Json) -> None:
        await self._ask(doing, _route_to("PATCH", message), json=body)

    async def _ask(self, doing: str, route: Route, **content: Any) -> Any:
        return await self._step(doing, self._client.http.request(route, **content))

    async def _step(self, doing: str, request: Awaitable[Any]) -> Any:
        try:
            async with asyncio.timeout(4 * PATIENCE):
                return await request
        except _REFUSALS as error:
            raise _Refused(doing, error) from None


def _board(
    text: str, emojis: dict[str, discord.PartialEmoji] | None = None, *, with_picture: bool = False
) -> Json:
    """As the bot lays one out."""
    button = Choice("A button", ShowHand(), enabled=False, icon=COIN)
    controls: list[Buttons | Select] = [
        Buttons([button]),
        Select("A menu", [Choice("A choice", ShowHand())]),
    ]
    hand = [Cards("A hand", HAND)] if with_picture else []
    screen = Screen("Game Night check", [f"{COIN} {text}", *hand], controls)
    payload = Layout(pictures=True).message(screen, PUBLIC_ACCENT)
    return payload.body | filled(payload.with_icons, emojis or {})


def _upload(body: Json, png: bytes) -> Json:
    if not png:
        return {"json": body}
    file = {"name": "files[0]", "value": png, "filename": "cards1.png", "content_type": "image/png"}
    form = [{"name": "payload_json", "value": json.encode(body).decode()}, file]
    return {"form": form, "files": [discord.File(BytesIO(png), "cards1.png")]}


def _route_to(method: str, message: Json) -> Route:
    return Route(method, MESSAGE, channel_id=message["channel_id"], message_id=message["id"])
