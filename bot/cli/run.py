"""`gamenight run`."""

import asyncio
import gc
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
import typer
import yarl
from discord.gateway import DiscordWebSocket

from bot.app import GameNight, create_bot, invite_link
from bot.delivery.transport.watchdog import GatewayWatchdog
from bot.logs import start_logging
from bot.settings import GET_A_TOKEN, Settings, SetupError, load_settings
from bot.store.database import sole_use

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

CLOSING_SECONDS = 2
TOKEN_REJECTED = 4004
STOP_SIGNALS = signal.SIGINT, signal.SIGTERM
OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""At Python's 700, the collector keeps walking requests that are about to end anyway."""


def run() -> None:
    """Run the bot, with the settings in .env or the environment."""
    settings = load_settings()
    start_logging(settings.log_level)
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    with sole_use(settings.database):
        run_loop(_serve(settings))


async def _serve(settings: Settings) -> None:
    aim_at(settings.api_url)
    # The bot moves people between voice channels, but never joins one.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    bot, stop, loop = create_bot(settings), asyncio.Event(), asyncio.get_running_loop()
    for name in STOP_SIGNALS:
        signal.signal(name, lambda *_: loop.call_soon_threadsafe(stop.set))
    serving = asyncio.create_task(_connect(bot, settings.token))
    stopping = asyncio.create_task(stop.wait())
    await asyncio.wait([serving, stopping], return_when=asyncio.FIRST_COMPLETED)
    for name in STOP_SIGNALS:
        signal.signal(name, signal.SIG_IGN)  # A second could arrive after the loop has closed.
    for task in serving, stopping:
        task.cancel()
    await _wind_down(bot)
    if not stop.is_set():
        await serving


async def _wind_down(bot: GameNight) -> None:
    """Take no more presses, and give those in hand a moment to be answered."""
    await bot.scheduler.stop()
    goodbyes = {asyncio.create_task(shard.disconnect()) for shard in bot.shards.values()}
    goodbyes.add(asyncio.create_task(bot.database.stop_waiting()))
    if unfinished := goodbyes | asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(unfinished, timeout=CLOSING_SECONDS)
    await bot.close()


async def _connect(bot: GameNight, token: str) -> None:
    with reaching_discord():
        await bot.login(token)
        assert bot.application_id
        typer.echo(f"Invite the bot to a server: {invite_link(bot.application_id)}")
        bot.scheduler.spawn(_start_watchdogs(bot))
        await bot.connect()


async def _start_watchdogs(bot: GameNight) -> None:
    await bot.wait_until_ready()
    for shard in bot.shards:
        bot.scheduler.spawn(GatewayWatchdog(bot, shard, bot.host.tables, bot.scheduler).watch())


def aim_at(api_url: str | None) -> None:
    """Send everything to a proxy or a stand-in, with no falling back to Discord's own hosts."""
    if api_url:
        url = yarl.URL(api_url)
        discord.http.Route.BASE = api_url if url.path != "/" else f"{api_url}/api/v10"
        DiscordWebSocket.DEFAULT_GATEWAY = url.origin().with_scheme(
            url.scheme.replace("http", "ws")
        )


def untrusted(host: str | None) -> str:
    return (
        f"The certificate of {host} is not trusted: check this machine's date and its root "
        "certificates. Behind a proxy with a certificate of its own, set SSL_CERT_FILE in the "
        "environment to a file that holds it."
    )


@contextmanager
def reaching_discord() -> Iterator[None]:
    try:
        yield
    except (discord.LoginFailure, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code != TOKEN_REJECTED:
            raise SetupError(
                f"Discord closed the gateway with code {error.code}: start the bot again."
            ) from None
        raise SetupError(f"Discord rejected DISCORD_TOKEN: {GET_A_TOKEN}") from None
    except discord.HTTPException as error:
        raise SetupError(
            f"Discord answered with status {error.status}: try again in a few minutes."
        ) from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise SetupError(untrusted(error.host)) from None
    except (OSError, aiohttp.ClientError):
        raise SetupError(
            f"{yarl.URL(discord.http.Route.BASE).host} cannot be reached: "
            "check the network, and DISCORD_API_URL if it is set."
        ) from None
