"""Someone who may not act in a table's channel may not act at the table, from anywhere."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

from bot.host.calls import Call
from bot.host.members import Member, Restriction
from bot.host.moderation import locks
from bot.host.seating import names, seats
from bot.host.table import Table
from bot.host.tables.manager import TableManager
from bot.host.throttle import Throttle
from bot.timing import Scheduler
from engine.moves import Refusal
from engine.words import _

FRESH = 5 * 60
"""Seconds for which one look-up, or one press in the server, speaks for a member. At a minute,
look-ups alone would cost 0.4 requests for each move made by DM."""
ASK_AGAIN = 60
"""The same, when it found them restricted or Discord did not answer."""
TRUSTED = 15 * 60
"""While Discord does not answer, what it last said holds for this long."""
PATIENCE = 0.5
"""Seconds that a press waits for a look-up. A later answer still takes effect."""
SHARE_OF_REQUESTS = 0.1
REMEMBERED = 20_000


class Servers(Protocol):
    async def member(self, guild_id: int, channel_id: int, user_id: int) -> Member | None:
        """Asks Discord. Nothing, if it does not answer."""

    def is_known_unlocked(self, channel_id: int) -> bool:
        """Without asking."""


@dataclass
class _Known:
    answered_at: float
    asked_at: float = 0
    restriction: Restriction | None = None
    asking: asyncio.Task[object] | None = None

    def is_awaited(self, now: float) -> bool:
        """Discord is slow to answer, but has not yet failed to."""
        return self.asking is not None and now < self.asked_at + ASK_AGAIN

    @property
    def lasts(self) -> float:
        return ASK_AGAIN if self.restriction or self.asked_at > self.answered_at else FRESH


class Access:
    servers: Servers

    def __init__(
        self, tables: TableManager, scheduler: Scheduler, requests_per_second: int
    ) -> None:
        self._tables = tables
        self._scheduler = scheduler
        self._now = scheduler.now
        rate = requests_per_second * SHARE_OF_REQUESTS
        self._look_ups = Throttle(self._now, burst=30, per_second=rate, refusal="")
        self._known: OrderedDict[tuple[int, int], _Known] = OrderedDict()
        """By channel and member."""
        self._permissions_changed_at: dict[int, float] = {}

    async def admit(self, call: Call, table: Table) -> Table:
        """Refuses a caller who is restricted. Returns the table, with what was learnt applied."""
        user_id = call.person.id
        if table.locked and self.servers.is_known_unlocked(table.channel_id):
            await self.set_locked(table.channel_id, False)
        if call.guild_id is None:
            await self._refresh(table, user_id, before_waiting=call.stand_aside)
            self._require_recent_answer(table, user_id)
        elif call.place and (member := call.place.caller_in(table.channel_id)):
            await self._learn(table, user_id, member)
        self.refuse_if_restricted(table, user_id)
        return await self._tables.get(table.id)

    def admit_to_channel(self, call: Call) -> None:
        """To open a table where the call was made."""
        if call.place and (member := call.place.caller_in(call.channel_id)):
            self._note(call.channel_id, call.person.id, member)
            if member.restriction:
                raise Refusal(str(member.restriction.explained(call.channel_id)))

    def refuse_if_restricted(self, table: Table, user_id: int) -> None:
        known = self._known.get((table.channel_id, user_id))
        if known and known.restriction:
            raise Refusal(str(known.restriction.explained(table.channel_id)))

    def _require_recent_answer(self, table: Table, user_id: int) -> None:
        known = self._about(table.channel_id, user_id)
        if known.asked_at - known.answered_at > TRUSTED and not known.is_awaited(self._now()):
            raise Refusal(
                _(
                    "Discord is not telling me whether you may play in {channel}. "
                    "Use the board there, which always works.",
                    channel=f"<#{table.channel_id}>",
                )
            )

    async def check_standing_orders(self, table: Table) -> None:
        """Everyone who has one is checked, so that the wait says nothing of whose is due."""
        if table.is_live:
            ordering = [p.id for seat, p in table.sitters.items() if table.orders_of(seat)]
            await asyncio.gather(*(self._refresh(table, id_, tell=True) for id_ in ordering))

    # What Discord reports

    async def banned(self, guild_id: int, user_id: int) -> None:
        for table_id in self._tables.directory.of_member_in_guild(user_id, guild_id):
            with suppress(Refusal):
                gone = Member(restriction=Restriction.NOT_IN_SERVER)
                await self._learn(await self._tables.get(table_id), user_id, gone)

    async def ruled_on(self, guild_id: int, user_id: int) -> None:
        """A moderator has done something to them, so they are looked up at once."""
        for table_id in self._tables.directory.of_member_in_guild(user_id, guild_id):
            with suppress(Refusal):
                table = await self._tables.get(table_id)
                self._about(table.channel_id, user_id).asked_at = 0
                await self._refresh(table, user_id, tell=True)

    def permissions_changed(self, guild_id: int) -> None:
        self._permissions_changed_at[guild_id] = self._now()

    async def set_locked(self, channel_id: int, locked: bool) -> None:
        if table_id := self._tables.directory.in_channel(channel_id):
            with suppress(Refusal):
                if (await self._tables.get(table_id)).locked != locked:
                    async with self._tables.changing(table_id) as table:
                        (locks.lock if locked else locks.unlock)(table, self._now())

    # Looking members up

    def _note(self, channel_id: int, user_id: int, member: Member) -> None:
        known = self._about(channel_id, user_id)
        known.asked_at = known.answered_at = self._now()
        known.restriction = member.restriction

    def _about(self, channel_id: int, user_id: int) -> _Known:
        """Someone not seen since the bot started was let in when they sat down."""
        key = channel_id, user_id
        known = self._known.setdefault(key, _Known(answered_at=self._now()))
        self._known.move_to_end(key)
        if len(self._known) > REMEMBERED:
            self._known.popitem(last=False)
        return known

    async def _refresh(
        self,
        table: Table,
        user_id: int,
        *,
        tell: bool = False,
        before_waiting: Callable[[], None] = lambda: None,
    ) -> None:
        known, now = self._about(table.channel_id, user_id), self._now()
        changed_at = self._permissions_changed_at.get(table.guild_id, 0)
        if known.asked_at < max(now - known.lasts, changed_at) and not known.asking:
            with suppress(Refusal):  # The bot is too busy to ask, and will at their next press.
                self._look_ups.spend(0)
                known.asked_at = now
                known.asking = self._scheduler.spawn(self._look_up(table, user_id, known, tell))
        if known.asking and now < known.asked_at + PATIENCE:
            before_waiting()
            await asyncio.wait([known.asking], timeout=PATIENCE)

    async def _look_up(self, table: Table, user_id: int, known: _Known, tell: bool) -> None:
        try:
            if member := await self.servers.member(table.guild_id, table.channel_id, user_id):
                with suppress(Refusal):
                    await self._learn(await self._tables.get(table.id), user_id, member, tell=tell)
        finally:
            known.asking = None

    async def _learn(
        self, table: Table, user_id: int, member: Member, *, tell: bool = False
    ) -> None:
        self._note(table.channel_id, user_id, member)
        if (restriction := member.restriction) is None:
            if names.is_outdated(table, user_id, member.name):
                await self._tables.rename(table.id, user_id, member.name)
        elif seats.can_withdraw(table, user_id, for_good=restriction.hides_the_table):
            async with self._tables.changing(table.id) as table:
                seats.withdraw(table, user_id, self._now(), for_good=restriction.hides_the_table)
                if tell and restriction is not Restriction.NOT_IN_SERVER:
                    table.message(restriction.explained(table.channel_id), to=(user_id,))
