"""Makes Discord show each planned night: its message, news of it, and its scheduled event."""

import logging
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from bot.delivery.layout.components import PUBLIC_ACCENT, Layout, Payload, plain
from bot.delivery.transport.events import Events
from bot.delivery.transport.refusals.failures import Code, Failure
from bot.delivery.transport.rest import RestClient
from bot.delivery.transport.servers import Servers
from bot.host.host import Host
from bot.host.plans.limits import KEPT_WHEN_OVER
from bot.host.tables.manager import NotSaved
from bot.screens.plans import public
from bot.store import plans, servers
from bot.store.plans import Plan, Stage
from bot.timing import TICK, Scheduler
from engine.words import _, in_language

RETRY_SECONDS = 20
"""Well within the few minutes for which Discord knows a repeated post by its nonce."""
RETRY_REFUSED = 60 * 60
ONLY_WITH_PINGS = (Stage.MOVED, Stage.REMINDED, Stage.SKIPPED, Stage.CANCELLED)
"""With nobody to ping, the plan's own message says enough."""

log = logging.getLogger(__name__)


class PlanDelivery:
    def __init__(
        self, host: Host, rest: RestClient, scheduler: Scheduler, servers: Servers, events: Events
    ) -> None:
        self._host = host
        self._calendar = host.planner.calendar
        self._rest = rest
        self._scheduler = scheduler
        self._servers = servers
        self._events = events
        self._busy: dict[int, bool] = {}
        """The plans being delivered, each with whether it has changed meanwhile."""
        self._calendar.listeners.append(self._changed)

    async def messages_deleted(self, guild_id: int, message_ids: Collection[int]) -> None:
        for plan in self._calendar.upcoming(guild_id):
            if plan.message_id in message_ids:
                with suppress(NotSaved):
                    await self._lose_message(plan)

    def _changed(self, plan: Plan) -> None:
        if plan.id in self._busy:
            self._busy[plan.id] = True
        else:
            self._deliver_at(self._scheduler.now(), plan)

    def _deliver_at(self, when: float, plan: Plan) -> None:
        self._scheduler.at(when, (self, plan.id), partial(self._deliver, plan.guild_id, plan.id))

    async def _deliver(self, guild_id: int, plan_id: int) -> None:
        if (plan := self._calendar.find(guild_id, plan_id)) is None:
            return
        if plan_id in self._busy:
            self._busy[plan_id] = True
            return
        if not plan.is_over and self._scheduler.now() + TICK < plan.shown_from:
            self._deliver_at(plan.shown_from, plan)
            return
        self._busy[plan_id] = False
        try:
            wait = await self._attempt(plan)
        except NotSaved:
            wait = RETRY_SECONDS
        finally:
            has_changed = self._busy.pop(plan_id)
        if wait or has_changed:
            self._deliver_at(self._scheduler.now() + wait, plan)

    async def _attempt(self, plan: Plan) -> float:
        """Returns how long to wait before another, if one is needed."""
        wait = 0.0
        for step in (self._tell_news, self._show_message, self._keep_event):
            try:
                await step(plan)
            except Failure as failure:
                if failure.code == Code.UNKNOWN_CHANNEL:
                    await self._host.planner.channel_deleted(plan.guild_id, plan.channel_id)
                elif failure.is_transient:
                    wait = max(wait, failure.wait, RETRY_SECONDS)
                else:
                    log.warning("Plan %x could not be shown (%s)", plan.id, failure.details)
                    wait = wait if plan.is_over else wait or RETRY_REFUSED
        is_stale = self._scheduler.now() > plan.starts_at + KEPT_WHEN_OVER
        if plan.is_over and (is_stale or not wait):
            await self._calendar.delete(plan)
        return wait

    async def _tell_news(self, plan: Plan) -> None:
        is_too_late = not plan.is_over and self._scheduler.now() >= plan.starts_at
        if plan.news_told == plan.news or is_too_late:
            return
        if plan.stage is not Stage.REMINDED:  # The reminder has just done so.
            await self._host.planner.timer.drop_the_departed(plan)
        pings = public.to_ping(plan, await plans.rsvps(self._host.database, plan.id))
        with in_language(plan.language):
            text = f"📅 {public.news(plan)}\n" + " ".join(f"<@{user_id}>" for user_id in pings)
        # Noted first, so that however the bot stops, nobody is pinged twice.
        await self._calendar.amend(plan, news_told=plan.news)
        if not pings and plan.stage in ONLY_WITH_PINGS:
            return
        try:
            await self._post(plan, plain(text.strip(), pings=pings), f"n{plan.news}")
        except Failure as failure:
            if failure.is_transient:
                await self._calendar.amend(plan, news_told=plan.news_told)
            raise

    async def _show_message(self, plan: Plan) -> None:
        database = self._host.database
        rsvps = await plans.rsvps(database, plan.id)
        games_off = (await servers.settings(database, plan.guild_id)).games_off
        with in_language(plan.language):
            payload = Layout().message(public.invitation(plan, rsvps, games_off), PUBLIC_ACCENT)
        if plan.message_id and payload.digest != plan.message_shows:
            await self._edit(plan, payload)
        elif not (plan.message_id or plan.is_over):
            message_id = await self._post(plan, payload, f"m{plan.messages_deleted}")
            # A repeated post gives back the first, which may show something older.
            shows = "" if self._busy[plan.id] else payload.digest
            await self._calendar.amend(plan, message_id=message_id, message_shows=shows)

    async def _post(self, plan: Plan, payload: Payload, nonce: str) -> int:
        # A message would reopen a thread that a moderator has locked.
        if await self._servers.is_locked(plan.guild_id, plan.channel_id):
            raise Failure(403, Code.THREAD_LOCKED)
        await self._rest.budget.spend(urgent=False)
        return (await self._rest.post(plan.channel_id, payload, f"{plan.id:x}{nonce}")).id

    async def _edit(self, plan: Plan, payload: Payload, *, may_reopen: bool = True) -> None:
        await self._rest.budget.spend(urgent=False)
        try:
            await self._rest.edit(plan.channel_id, plan.message_id, payload, {})
        except Failure as failure:
            if failure.code == Code.UNKNOWN_MESSAGE:
                await self._lose_message(plan)
            elif failure.code == Code.THREAD_ARCHIVED and may_reopen:
                await self._servers.reopen_unless_locked(plan.channel_id)
                await self._edit(plan, payload, may_reopen=False)
            else:
                raise
        else:
            await self._calendar.amend(plan, message_shows=payload.digest)

    async def _lose_message(self, plan: Plan) -> None:
        await self._calendar.amend(plan, message_id=0, messages_deleted=plan.messages_deleted + 1)

    async def _keep_event(self, plan: Plan) -> None:
        """A night needs no event, so a refusal is not tried again, and nobody is told."""
        try:
            if plan.is_over:
                if plan.event_id and not plan.has_begun:
                    await self._events.delete(plan.guild_id, plan.event_id)
            elif plan.event_starts_at != plan.starts_at:
                await (self._move_event(plan) if plan.event_id else self._create_event(plan))
        except Failure as failure:
            if failure.is_transient:
                raise
            await self._calendar.amend(plan, event_starts_at=plan.starts_at)

    async def _move_event(self, plan: Plan) -> None:
        await self._events.move(plan.guild_id, plan.event_id, plan.starts_at)
        await self._calendar.amend(plan, event_starts_at=plan.starts_at)

    async def _create_event(self, plan: Plan) -> None:
        if (location := self._events.location(plan.guild_id, plan.channel_id)) is None:
            return
        with in_language(plan.language):
            name, channel = public.title(), f"<#{plan.channel_id}>"
            about = _("To be pinged when it starts, press **Yes** in {channel}.", channel=channel)
        # Noted first: a request that gets no answer may have made one, and a second would stay.
        await self._calendar.amend(plan, event_starts_at=plan.starts_at)
        event_id = await self._events.create(plan.guild_id, name, about, location, plan.starts_at)
        await self._calendar.amend(plan, event_id=event_id)
