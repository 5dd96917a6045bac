"""What `gamenight doctor` looks at. It reads the database, and never opens a gateway session."""

import asyncio
import os
import ssl
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from email.utils import parsedate_to_datetime
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

import aiohttp
import yarl
from discord.http import Route

from bot.app import GameNight, create_bot, invite_link
from bot.cli.run import aim_at, untrusted
from bot.delivery.layout.components import Json
from bot.delivery.transport.slash_commands import entry_points
from bot.host.tables import inspection
from bot.settings import (
    GET_A_TOKEN,
    Settings,
    SetupError,
    load_settings,
    read_database,
    read_token,
    read_variables,
)
from bot.store import files
from engine.games import skipped
from engine.text import counted, listed, one_line

PATIENCE = 10
"""Seconds, for each request."""
MOST_SKEW = 2
"""Seconds. Discord stamps each press by its own clock, and deadlines are set by ours."""
FEW_SESSIONS = 100


class Verdict(StrEnum):
    OK = "ok"
    WARNING = "warning"
    WRONG = "WRONG"
    SKIPPED = "skipped"


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    detail: str


async def check_up(*, sync: bool) -> AsyncIterator[Finding]:
    variables, settings, token = read_variables(), None, None
    try:
        settings = load_settings(needs_token=False)
    except SetupError as mistake:
        yield Finding(Verdict.WRONG, "Settings", str(mistake))
    for finding in await asyncio.to_thread(lambda: list(_database(read_database(variables)))):
        yield finding
    for line in skipped():
        yield Finding(Verdict.WARNING, "Games", line)
    try:
        token = read_token(variables)
    except SetupError as mistake:
        yield Finding(Verdict.WRONG, "Token", str(mistake))
    if not (settings and token):
        yield Finding(Verdict.SKIPPED, "Discord", "Not asked until the above is put right.")
        return
    try:
        async for finding in _discord(settings, token, sync=sync):
            yield finding
    except _Halt as halt:
        yield Finding(Verdict.WRONG, *halt.args)
        yield Finding(Verdict.SKIPPED, "The rest", "Not checked until that is put right.")


def _database(path: Path) -> Iterator[Finding]:
    path = path.absolute()
    folder = next(filter(os.path.lexists, path.parents), path)
    needed = [folder, *filter(os.path.lexists, files.parts(path))]
    barred = [part for part in needed if not os.access(part, os.R_OK | os.W_OK)]
    if barred or path.is_dir() or not folder.is_dir():
        fix = "let this user write there, or set GAMENIGHT_DATABASE to a file elsewhere"
        what = f"{barred[0]} cannot be written" if barred else f"No file can be made at {path}"
        yield Finding(Verdict.WRONG, "Database", f"{what}: {fix}.")
        return
    if not path.exists():
        yield Finding(Verdict.OK, "Database", f"{path} will be made at the first start.")
        return
    try:
        health = files.examine(path)
        troubles = asyncio.run(inspection.troubles(path)) if health.open_tables else []
    except SetupError as mistake:
        yield Finding(Verdict.WRONG, "Database", str(mistake))
        return
    tables = counted(health.open_tables, "open table")
    detail = f"{path} is sound, with {tables}."
    if troubles:
        detail = f"{path} has {tables}, of which {len(troubles)} cannot be played."
    upgrade = " The next start upgrades it: make a backup first." * bool(health.migrations_due)
    yield Finding(Verdict.WARNING if troubles else Verdict.OK, "Database", detail + upgrade)
    for trouble in troubles:
        yield Finding(Verdict.WARNING, "Tables", trouble)
    if os.name == "posix" and path.stat().st_mode & 0o077:
        yield Finding(Verdict.WARNING, "Database", "Others can read the hands in it: chmod 600 it.")


class _Halt(Exception):
    """The subject and detail of a fault past which nothing can be checked."""


class _Api:
    """Plain requests, as discord.py hides the Date header and waits out any rate limit."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session
        self.host = yarl.URL(Route.BASE).host
        self.skew = 0.0
        """How far ahead this machine's clock must be, at the least, as of the last answer."""

    async def ask(self, path: str, method: str = "GET", body: object = None) -> Any:
        sent = time.time()
        async with (
            _reaching("Discord", self.host),
            self._session.request(method, Route.BASE + path, json=body) as response,
        ):
            if response.status == 401:
                raise _Halt("Token", f"Discord rejected DISCORD_TOKEN: {GET_A_TOKEN}")
            if response.status != 200:
                passing = response.status == 429 or response.status >= 500
                fix = "try again in a few minutes" if passing else "check DISCORD_API_URL or proxy"
                raise _Halt("Discord", f"{self.host} answered {response.status}: {fix}.")
            # The header is in whole seconds, and was written at some time during the request.
            theirs = parsedate_to_datetime(response.headers["Date"]).timestamp()
            self.skew = max(0, sent - theirs - 1) or min(0, time.time() - theirs)
            return await response.json(content_type=None)


@asynccontextmanager
async def _reaching(subject: str, host: str | None) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(PATIENCE):
            yield
    except (aiohttp.ClientSSLError, ssl.SSLCertVerificationError):
        raise _Halt(subject, untrusted(host)) from None
    except (OSError, aiohttp.ClientError):
        fix = "check the network and the firewall, and DISCORD_API_URL if it is set"
        raise _Halt(subject, f"{host} cannot be reached: {fix}.") from None


async def _discord(settings: Settings, token: str, *, sync: bool) -> AsyncIterator[Finding]:
    aim_at(settings.api_url)
    bot = create_bot(settings)
    headers = {"Authorization": f"Bot {token}", "User-Agent": bot.http.user_agent}
    async with aiohttp.ClientSession(headers=headers) as session:
        api = _Api(session)
        try:
            application = await api.ask("/oauth2/applications/@me")
            name, number = one_line(application["name"]), int(application["id"])
            yield Finding(Verdict.OK, "Discord", f"{api.host} answers.")
            yield Finding(Verdict.OK, "Token", f"It belongs to the application {name}.")
            yield _clock(api.skew)
            yield _portal(application)
            yield await _commands(api, number, bot, sync=sync)
            yield Finding(Verdict.OK, "Invite", invite_link(number))
            yield await _gateway(await api.ask("/gateway/bot"))
        except (LookupError, TypeError, ValueError):
            fix = "check DISCORD_API_URL, and whether this network wants you to sign in"
            raise _Halt("Discord", f"{api.host} does not answer as Discord does: {fix}.") from None


def _clock(skew: float) -> Finding:
    if abs(skew) <= MOST_SKEW:
        return Finding(Verdict.OK, "Clock", "It agrees with Discord's.")
    detail = (
        f"This machine is {abs(skew):,.0f} seconds {'ahead of' if skew > 0 else 'behind'} Discord, "
        "so countdowns and late presses will be misjudged: have it set its time automatically."
    )
    return Finding(Verdict.WRONG, "Clock", detail)


def _portal(application: Json) -> Finding:
    faults = {
        "interactions_endpoint_url": "Presses are sent elsewhere: "
        "clear Interactions Endpoint URL on the General Information page.",
        "bot_require_code_grant": "The invite link will fail: "
        "turn off Requires OAuth2 Code Grant on the Bot page.",
    }
    if found := [fault for setting, fault in faults.items() if application.get(setting)]:
        return Finding(Verdict.WRONG, "Portal", " ".join(found))
    return Finding(Verdict.OK, "Portal", "No setting there is in the way.")


async def _commands(api: _Api, application_id: int, bot: GameNight, *, sync: bool) -> Finding:
    await bot.add_cogs()
    described = await bot.translated_commands()
    path = f"/applications/{application_id}/commands"
    synced = await api.ask(path)
    if sync:
        synced = await api.ask(path, "PUT", [*described, *entry_points(synced)])
    synced = [command for command in synced if command not in entry_points(synced)]
    ours, theirs = ({c["name"]: _gist(c) for c in side} for side in (described, synced))
    stale = [f"/{name}" for name in sorted(ours | theirs) if ours.get(name) != theirs.get(name)]
    if not stale:
        return Finding(Verdict.OK, "Commands", f"All {len(ours)} are synced.")
    fault = f"Out of date on Discord: {listed(stale)}." if theirs else "Discord has none yet."
    fix = "Start this version of the bot, or run: gamenight doctor --sync"
    return Finding(Verdict.WRONG, "Commands", f"{fault} {fix}")


def _gist(command: Json) -> object:
    """Discord adds fields to what it was sent, and leaves out those that are false or empty."""
    plain = ("name", "description", "type", "required", "autocomplete", "value")
    return (
        [command.get(field) or None for field in plain],
        [_gist(part) for field in ("options", "choices") for part in command.get(field) or ()],
    )


async def _gateway(gateway: Json) -> Finding:
    url, allowance = yarl.URL(gateway["url"]), gateway["session_start_limit"]
    async with _reaching("Gateway", url.host):
        _, socket = await asyncio.open_connection(url.host, url.port, ssl=url.scheme == "wss")
        socket.transport.abort()
    left = f"{allowance['remaining']:,} of today's {allowance['total']:,} sessions are left"
    if allowance["remaining"] < FEW_SESSIONS:
        fix = "stop whatever keeps restarting the bot, or Discord will reset its token"
        return Finding(Verdict.WRONG, "Gateway", f"Only {left}: {fix}.")
    return Finding(Verdict.OK, "Gateway", f"{url.host} answers, and {left}.")
