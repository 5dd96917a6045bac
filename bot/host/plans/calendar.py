"""Every planned night. A change is saved before anyone sees it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Any
from weakref import WeakValueDictionary
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from bot.host import servers
from bot.host.plans.limits import LATEST_START, NEXT_WEEK_SHOWN_AFTER
from bot.store import plans
from bot.store.database import Database, Statement
from bot.store.plans import Plan, Stage
from engine.moves import Refusal
from engine.words import _


class NoSuchPlan(Refusal):
    def __init__(self) -> None:
        super().__init__(_("That night is no longer planned. `/night list` shows what is."))


class Calendar:
    def __init__(self, database: Database) -> None:
        self.listeners: list[Callable[[Plan], None]] = []
        """Each is told of a plan when it, or an answer to it, has changed."""
        self._database = database
        self._by_guild: dict[int, dict[int, Plan]] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def load(self) -> None:
        for plan in await plans.load(self._database):
            self._by_guild.setdefault(plan.guild_id, {})[plan.id] = plan

    def review(self, guild_id: int | None = None) -> None:
        """Has the listeners look again at a server's plans, or at every plan."""
        for each in self.guild_ids if guild_id is None else [guild_id]:
            for plan in self.in_guild(each):
                self._tell(plan)

    @property
    def guild_ids(self) -> list[int]:
        return list(self._by_guild)

    def find(self, guild_id: int, plan_id: int) -> Plan | None:
        return self._by_guild.get(guild_id, {}).get(plan_id)

    def require(self, guild_id: int, plan_id: int) -> Plan:
        """One that is still to come."""
        plan = self.find(guild_id, plan_id)
        if plan is None or plan.is_over:
            raise NoSuchPlan
        return plan

    def in_guild(self, guild_id: int) -> list[Plan]:
        return list(self._by_guild.get(guild_id, {}).values())

    def upcoming(self, guild_id: int) -> list[Plan]:
        to_come = (plan for plan in self.in_guild(guild_id) if not plan.is_over)
        return sorted(to_come, key=lambda plan: plan.starts_at)

    @asynccontextmanager
    async def changing(self, guild_id: int) -> AsyncIterator[None]:
        """A server's plans are read and saved within this."""
        async with self._locks.setdefault(guild_id, asyncio.Lock()):
            yield

    async def save(self, *changed: Plan, also: tuple[Statement, ...] = ()) -> None:
        await servers.save(self._database, *map(plans.save, changed), *also)
        for plan in changed:
            self._by_guild.setdefault(plan.guild_id, {})[plan.id] = plan
            self._tell(plan)

    async def amend(self, plan: Plan, **fields: Any) -> None:
        """Sets these fields, and keeps whatever else has changed since `plan` was read."""
        async with self.changing(plan.guild_id):
            if current := self.find(plan.guild_id, plan.id):
                await self.save(replace(current, **fields))

    async def delete(self, plan: Plan) -> None:
        async with self.changing(plan.guild_id):
            await servers.save(self._database, plans.delete(plan.id))
            self._by_guild.get(plan.guild_id, {}).pop(plan.id, None)

    def _tell(self, plan: Plan) -> None:
        for listener in self.listeners:
            listener(plan)


def announced(plan: Plan, stage: Stage) -> Plan:
    """At a stage that its channel is to be told of."""
    return replace(plan, stage=stage, news=plan.news + 1)


def following(plan: Plan, new_id: int, now: float, *, empty_weeks: int = 0) -> Plan:
    """The first of a weekly plan's later nights that can still be held."""
    local_time, starts_at = plan.local_time, 0
    while starts_at < now - LATEST_START:
        local_time += timedelta(weeks=1)
        starts_at = round(local_time.replace(tzinfo=ZoneInfo(plan.zone)).timestamp())
    return Plan(
        new_id,
        plan.guild_id,
        plan.channel_id,
        plan.parent_id,
        plan.planner_id,
        plan.planner_name,
        plan.language,
        plan.zone,
        local_time,
        starts_at,
        weekly=True,
        shown_from=now + NEXT_WEEK_SHOWN_AFTER if plan.has_begun else now,
        in_private_thread=plan.in_private_thread,
        empty_weeks=empty_weeks,
    )
