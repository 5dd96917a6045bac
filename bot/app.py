"""The wiring."""

import asyncio
import logging
from importlib import import_module

import discord
from discord.ext import commands
from discord.http import Route

from bot.delivery.interactions.handler import InteractionHandler
from bot.delivery.interactions.typed_messages import MessageHandler
from bot.delivery.layout.components import Json, fingerprint
from bot.delivery.sync.manager import DeliveryManager
from bot.delivery.sync.mutes import Mutes
from bot.delivery.sync.plans import PlanDelivery
from bot.delivery.transport.emojis import icons_of
from bot.delivery.transport.events import Events
from bot.delivery.transport.refusals.attempts import response_trace
from bot.delivery.transport.refusals.failures import Failure
from bot.delivery.transport.rest import RestClient
from bot.delivery.transport.servers import Servers
from bot.delivery.transport.slash_commands import entry_points
from bot.delivery.transport.translator import CommandTranslator
from bot.host.host import Host
from bot.host.tables.pruning import Pruner
from bot.settings import Settings
from bot.store import housekeeping
from bot.store.database import Database
from bot.timing import ForwardClock, Idle, Scheduler, just_wait
from engine.games import catalogue

INTENTS = discord.Intents(
    guilds=True, moderation=True, guild_messages=True, dm_messages=True, voice_states=True
)
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    read_message_history=True,
    create_private_threads=True,
    create_public_threads=True,
    send_messages_in_threads=True,
    manage_threads=True,
    connect=True,
    move_members=True,
    mute_members=True,
    view_audit_log=True,
    create_events=True,
)

log = logging.getLogger(__name__)


class GameNight(commands.AutoShardedBot):
    def __init__(self, settings: Settings, idle: Idle) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=INTENTS,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            http_trace=response_trace(),
        )
        self.database = Database(settings.database)
        self.scheduler = Scheduler(ForwardClock(lambda: discord.utils.utcnow().timestamp()), idle)
        self.host = Host(settings, self.database, self.scheduler)
        rest = RestClient(self, self.scheduler, settings.requests_per_second)
        self.icons = rest.emojis
        self._uploads_emojis = settings.emojis
        servers = self.host.access.servers = Servers(self, rest)
        self.delivery = DeliveryManager(self.host, rest, self.scheduler, servers)
        self.mutes = Mutes(self, self.host, rest, self.scheduler)
        self.plans = PlanDelivery(self.host, rest, self.scheduler, servers, Events(self, rest))
        self.delivery.on_change = self.mutes.table_changed
        self.host.tables.listener = self.delivery
        self.interactions = InteractionHandler(self, self.delivery)
        self.typed_messages = MessageHandler(self.delivery, self.interactions)

    async def setup_hook(self) -> None:
        await self.database.open()
        await self.host.languages.load(self.database)
        await self.mutes.load()
        await self.host.tables.start()
        await self.host.planner.calendar.load()
        await self.host.journal.empty()  # The last run may have stopped before it could.
        Pruner(self.database, self.scheduler).start()
        self.scheduler.start()
        await self.add_cogs()
        await self._sync_commands()
        if self._uploads_emojis:
            self.icons.start(icons_of(catalogue().values()))

    async def add_cogs(self) -> None:
        # By name, because the cogs import this module.
        for cog in import_module("cogs.registry").every_cog():
            await self.add_cog(cog(self))

    def described_commands(self) -> list[Json]:
        return [command.to_dict(self.tree) for command in self.tree.get_commands()]

    async def translated_commands(self) -> list[Json]:
        tree, translator = self.tree, CommandTranslator()
        return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]

    def commands_fingerprint(self, translated: list[Json] | None = None) -> str:
        return fingerprint((self.application_id, translated or self.described_commands()))

    async def _sync_commands(self) -> None:
        """Discord limits how often commands may be synced, so only when they have changed."""
        translated = await self.translated_commands()
        current = self.commands_fingerprint(translated)
        if await housekeeping.note(self.database, "commands") == current:
            return
        path = "/applications/{application_id}/commands"
        read, write = (Route(m, path, application_id=self.application_id) for m in ("GET", "PUT"))
        try:
            kept = entry_points(await self.http.request(read))
            await self.http.request(write, json=[*translated, *kept])
        except discord.HTTPException as error:
            log.error(
                "Slash commands were not synced (%s). `gamenight doctor --sync` tries again",
                Failure.of(write, error).details,
            )
        else:
            await self.database.commit(housekeeping.save_note("commands", current))

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        await self.mutes.undo_all()
        await self.scheduler.stop()
        self.host.tables.workers.stop()
        # discord.py cannot close a client that it has never set up.
        if isinstance(self.loop, asyncio.AbstractEventLoop):
            await super().close()
        await self.delivery.ledger_writer.save_batch()
        await self.database.close()


def create_bot(settings: Settings, *, idle: Idle = just_wait) -> GameNight:
    """The bot, not yet started. `await bot.close()` releases everything."""
    return GameNight(settings, idle)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)
