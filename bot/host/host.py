"""The host: everything that a cog can ask for."""

import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import count

from bot.host import command_handlers, pauses
from bot.host.calls import Call
from bot.host.commands import AnswerStop, Command, End, NextGame, Rematch, Say, Stop
from bot.host.languages import Languages
from bot.host.lobby_notifier import LobbyNotifier
from bot.host.moderation import locks
from bot.host.moderation.access import Access
from bot.host.notices import Part
from bot.host.plans.planner import Planner
from bot.host.play import moves, typed_moves, whispers
from bot.host.play.moves import Dealer
from bot.host.reports import Reports
from bot.host.seating import lobby, seats
from bot.host.servers import default_rules, require_allowed
from bot.host.table import Phase, Table
from bot.host.tables.deadlines import LOBBY_IDLE
from bot.host.tables.journal import JournalEmptier
from bot.host.tables.limits import require_room
from bot.host.tables.manager import Gone, TableManager
from bot.host.tables.unplayable import Unplayable, Unreadable
from bot.host.throttle import Throttle
from bot.settings import Settings
from bot.store import servers
from bot.store.database import Database
from bot.timing import Scheduler
from engine.game import AnyGame
from engine.moves import Move, Refusal
from engine.phrases import phrase
from engine.words import ENGLISH, N_, _

ID_BITS = 44


class WhichTable(Refusal):
    """A call from a DM could mean any of several tables."""

    def __init__(self, tables: Sequence[Table]) -> None:
        super().__init__(_("You are at more than one table. Which do you mean?"))
        self.tables = tables


class Host:
    def __init__(self, settings: Settings, database: Database, scheduler: Scheduler) -> None:
        self.database = database
        self.now = now = scheduler.now
        new_seed = _seeds(settings.seed)
        self.tables = TableManager(database, scheduler, new_seed)
        self.reports = Reports(now)
        self.languages = Languages()
        self.access = Access(self.tables, scheduler, settings.requests_per_second)
        self.tables.before_acting = self.access.check_standing_orders
        self.planner = Planner(database, scheduler, self.tables, self.access, new_id)
        self.journal = JournalEmptier(database, scheduler)
        self.presses = Throttle(
            now, burst=40, per_second=4, refusal=N_("You are pressing too fast. Wait a moment.")
        )
        self.dm_lines = Throttle(now, burst=10, per_second=1, refusal=N_("Too many messages."))
        self._whispers = Throttle(
            now,
            burst=5,
            per_second=0.5,
            refusal=N_("That was not sent: whisper a little more slowly."),
        )
        self._notifier = LobbyNotifier(database, self.tables)
        self._dealer = Dealer(new_seed, new_id, settings.words)

    async def find(self, call: Call, fits: Callable[[Table], object] = lambda _: True) -> Table:
        """The table that a call is about. `fits` narrows down those that a DM could mean."""
        return await self.access.admit(call, await self._meant(call, fits))

    async def _meant(self, call: Call, fits: Callable[[Table], object]) -> Table:
        directory = self.tables.directory
        if call.table_id:
            table = await self.tables.get(call.table_id)
            from_its_dm = call.guild_id is None and call.person.id in table.member_ids
            if call.guild_id != table.guild_id and not from_its_dm:
                self.access.refuse_if_restricted(table, call.person.id)
                raise Refusal(_("You are no longer at that table."))
            return table
        if call.guild_id is None:
            tables = await self._tables_of(call.person.id)
            tables = [table for table in tables if fits(table)] or tables[:1]
            if len(tables) > 1:
                raise WhichTable(tables)
            if not tables:
                raise Refusal(_("You are not at a table. Use `/play` in a server to open one."))
            return tables[0]
        table_id = directory.in_channel(call.channel_id) or directory.in_channel(call.parent_id)
        if table_id is None:
            raise Refusal(_("There is no table in this channel. `/play` opens one."))
        return await self.tables.get(table_id)

    def note_presence(self, call: Call) -> None:
        """The caller is here, at their table in this channel or, from a DM, at all of theirs."""
        directory, user_id = self.tables.directory, call.person.id
        here = directory.in_channel(call.channel_id) or directory.in_channel(call.parent_id)
        for table_id in directory.of_member(user_id):
            if call.guild_id is None or table_id == here:
                self.tables.heard_from(table_id, user_id)

    async def _tables_of(self, user_id: int) -> list[Table]:
        """One that cannot be played is mentioned only if there is no other."""
        tables, missing = [], None
        for table_id in self.tables.directory.of_member(user_id):
            try:
                tables.append(await self.tables.get(table_id))
            except (Unplayable, Unreadable) as refusal:
                missing = refusal
        if missing and not tables:
            raise missing
        return tables

    async def language_of(self, user_id: int) -> str:
        """A typed message, unlike an interaction, does not say."""
        tables = await self._tables_of(user_id)
        return tables[0].language_of(user_id) if tables else self.languages.of(user_id, ENGLISH)

    async def close(self, call: Call, table_id: int) -> None:
        """From any channel of its server."""
        try:
            if not call.manages_server:
                await self.access.admit(call, await self.tables.get(table_id))
            await self.command(table_id, call, End())
        except Unplayable as fault:
            await self.close_unplayable(fault.table, call)

    async def close_unplayable(self, table: Table, call: Call) -> str:
        command_handlers.require_host(table, call)
        await self.tables.close_unplayable(table)
        return _("The table is closed. `/play` opens a new one.")

    async def open(self, call: Call, game: AnyGame) -> Table:
        """A lobby for this game in the caller's channel, with the caller seated."""
        lobby.check_channel(call)
        self.access.admit_to_channel(call)
        assert call.guild_id
        settings = await servers.settings(self.database, call.guild_id)
        require_allowed(settings, call, game)
        directory = self.tables.directory
        while table_id := directory.in_channel(call.channel_id):
            with suppress(Gone):
                async with self._changing(table_id) as table:
                    phase, key = table.phase, table.game_key
                    self._reuse(table, call, game)
                    table.language = call.server_language
                    if table.game_key != key:
                        table.chosen = default_rules(settings, game)
                if table.phase is Phase.LOBBY:
                    if phase is not Phase.LOBBY:
                        await self._notifier.notify(table, call)
                    return table
        require_room(directory, call, call.guild_id)
        now = self.now()
        table = Table(new_id(), call.guild_id, call.channel_id, call.person, game.key, now, now)
        table.pace, table.chosen = settings.pace, default_rules(settings, game)
        table.language, table.opened_by = call.server_language, call.person.id
        lobby.sit(table, call.person)
        await self._notifier.notify(await self.tables.add(table), call)
        return await self.tables.get(table.id)

    def _reuse(self, table: Table, call: Call, game: AnyGame) -> None:
        person, title = call.person, _(table.game.title)
        if table.paused_at and not table.sitters and self.now() > table.paused_at + LOBBY_IDLE:
            table.close(phrase("Everyone had left this game."))
            return
        if table.phase is Phase.PLAYING:
            raise Refusal(
                _(
                    "{game} is being played here. Press **Join** on its board (`/table show`), "
                    "or use another channel or a thread.",
                    game=title,
                )
            )
        if table.phase is Phase.RESULT:
            if person.id not in table.company:
                table.close(phrase("Thanks for playing."))
                return
            command_handlers.play_again(table, call, game)
        elif game.key != table.game_key:
            if not command_handlers.is_host(table, call):
                raise Refusal(
                    _(
                        "A lobby for {game} is open here. Join it, or use another channel.",
                        game=title,
                    )
                )
            lobby.reopen(table, game)
        if table.seat_of(person.id) is None:
            seats.join(table, person, self.now())

    async def command(
        self, table_id: int, call: Call, command: Command
    ) -> tuple[Table, str | None]:
        if isinstance(command, Say):
            self._whispers.spend(call.person.id)
        async with self._changing(table_id, command) as table:
            key, number = table.game_key, table.number
            word = command_handlers.obey(table, call, command, self._dealer, self.now())
            dealt_again = isinstance(command, Stop | AnswerStop) and table.number != number
            if dealt_again or isinstance(command, Rematch | NextGame):
                settings = await servers.settings(self.database, table.guild_id)
                require_allowed(settings, call, table.game)
                if table.game_key != key:
                    table.chosen = default_rules(settings, table.game)
        return table, word

    async def play(self, table_id: int, call: Call, move: Move, stamp: str) -> Table:
        async with self._changing(table_id) as table:
            acted_in = [chair.acted_in for chair in table.chairs]
            moves.play(table, call, move, stamp, self.now())
        if _answers_another(acted_in, table):
            # Keeping up with a fast game is not pressing too fast.
            self.presses.forgive(call.person.id)
        return table

    async def relay(self, call: Call, text: str) -> tuple[Table, str]:
        """A line that was written in the DM is a move or a whisper. Gives any answer to it."""
        user_id = call.person.id

        def listens(table: Table) -> object:
            return typed_moves.is_expected(table, user_id) or whispers.circle_of(table, user_id)

        found = await self.find(call, listens)
        if typed_moves.is_expected(found, user_id):
            async with self._changing(found.id) as table:
                if not typed_moves.is_expected(table, user_id):
                    raise moves.Outdated(table)
                answer = typed_moves.play(table, call, text, self.now())
            return table, answer
        self._whispers.spend(user_id)
        async with self._changing(found.id) as table:
            whispers.whisper(table, user_id, text)
        return table, ""

    async def overhear(self, call: Call) -> bool:
        """Someone has written in a table's channel. Returns whether the game forbids them to."""
        table = await self._meant(call, bool)
        seat = table.seat_of(call.person.id)
        if not table.is_live or seat is None or not table.running.state.silenced(seat):
            return False
        if not table.chairs[seat].hushed:
            async with self.tables.changing(table.id) as table:
                whispers.hush(table, call.person.id)
        return True

    async def channel_deleted(self, channel_id: int) -> None:
        if table_id := self.tables.directory.in_channel(channel_id):
            with suppress(Refusal):
                try:
                    async with self.tables.changing(table_id) as table:
                        table.close(phrase("Its channel was deleted."))
                except Unplayable as missing:
                    await self.tables.close_unplayable(missing.table)

    async def removed_from(self, guild_id: int) -> None:
        for table_id in self.tables.directory.in_guild(guild_id):
            await self._if_possible(table_id, lambda t: pauses.pause(t, pauses.REMOVED, self.now()))

    async def dms_closed(self, table_id: int, user_id: int) -> None:
        advice = phrase(
            "{name}, I cannot DM you, so play with **My hand** on the board.", name=f"<@{user_id}>"
        )
        await self._if_possible(table_id, lambda table: table.announce(advice, pings=(user_id,)))

    async def announce(self, table_id: int, text: Part) -> None:
        await self._if_possible(table_id, lambda table: table.announce(text))

    async def warn_host(self, table_id: int, text: Part) -> None:
        await self._if_possible(table_id, lambda table: table.message(text, to=(table.host.id,)))

    async def _if_possible(self, table_id: int, change: Callable[[Table], None]) -> None:
        """Nobody asked for this change, so there is nobody to refuse."""
        with suppress(Refusal):
            async with self.tables.changing(table_id) as table:
                change(table)

    @asynccontextmanager
    async def _changing(
        self, table_id: int, command: Command | None = None
    ) -> AsyncIterator[Table]:
        async with self.tables.changing(table_id) as table:
            locks.require_unlocked(table, command)
            table.active_at = self.now()
            yield table


def _answers_another(acted_in: list[int], table: Table) -> bool:
    """Whether a move was its maker's first in its decision, and another person has moved since
    their last. `acted_in` is each chair's from before it."""
    for seat, (last, chair) in enumerate(zip(acted_in, table.chairs, strict=True)):
        if chair.acted_in != last:
            return any(theirs >= last for other, theirs in enumerate(acted_in) if other != seat)
    return False


def new_id() -> int:
    """Random, so that an id tells nobody how many tables or games there have been."""
    return secrets.randbelow(2**ID_BITS - 1) + 1


def _seeds(fixed: str | None) -> Callable[[], str]:
    numbers = count()
    return lambda: secrets.token_hex(32) if fixed is None else f"{fixed}/{next(numbers)}"
