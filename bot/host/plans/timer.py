"""What a planned night does by itself: it reminds, opens its lobby, and comes round again."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from bot.host.calls import Person
from bot.host.moderation.access import Access
from bot.host.plans import limits, voting
from bot.host.plans.calendar import Calendar, announced, following
from bot.host.servers import default_rules
from bot.host.table import Phase, Table
from bot.host.tables.deadlines import LOBBY_IDLE
from bot.host.tables.limits import MOST_TABLES_PER_SERVER
from bot.host.tables.manager import TableManager
from bot.host.tables.unplayable import Unplayable, Unreadable
from bot.store import plans, servers
from bot.store.database import Database
from bot.store.plans import Plan, Rsvp, Stage
from bot.store.servers import ServerSettings
from bot.timing import TICK, Scheduler
from engine.game import AnyGame
from engine.moves import Refusal
from engine.phrases import phrase

RETRY_SECONDS = 10


class PlanTimer:
    def __init__(
        self,
        calendar: Calendar,
        database: Database,
        scheduler: Scheduler,
        tables: TableManager,
        access: Access,
        new_id: Callable[[], int],
    ) -> None:
        self._calendar = calendar
        self._database = database
        self._scheduler = scheduler
        self._now = scheduler.now
        self._tables = tables
        self._access = access
        self._new_id = new_id
        calendar.listeners.append(self._schedule)

    def _schedule(self, plan: Plan) -> None:
        if plan.is_over:
            self._scheduler.cancel((self, plan.id))
        else:
            self._wake_at(
                plan.starts_at if self._is_past_reminding(plan) else _reminder(plan), plan
            )

    def _wake_at(self, when: float, plan: Plan) -> None:
        self._scheduler.at(when, (self, plan.id), partial(self._wake, plan))

    def _is_past_reminding(self, plan: Plan) -> bool:
        too_late = self._now() > plan.starts_at - limits.TOO_LATE_TO_REMIND
        return too_late or plan.stage is Stage.REMINDED or plan.shown_from >= _reminder(plan)

    async def _wake(self, plan: Plan) -> None:
        if self._tables.outages.holds(plan.guild_id):
            self._wake_at(self._now() + RETRY_SECONDS, plan)
            return
        try:
            await self.drop_the_departed(plan)
            async with self._calendar.changing(plan.guild_id):
                if (current := self._calendar.find(plan.guild_id, plan.id)) and not current.is_over:
                    await self._act(current)
        except Refusal:  # Something could not be saved.
            self._wake_at(self._now() + RETRY_SECONDS, plan)

    async def _act(self, plan: Plan) -> None:
        now = self._now() + TICK
        if now >= plan.starts_at:
            await self._conclude(await self._start(plan))
        elif now >= _reminder(plan) and not self._is_past_reminding(plan):
            await self._calendar.save(announced(plan, Stage.REMINDED))
        else:
            self._schedule(plan)

    async def drop_the_departed(self, plan: Plan) -> None:
        """Before anyone is pinged: a mention would bring them back into a private thread."""
        rsvps = [rsvp for rsvp in await plans.rsvps(self._database, plan.id) if rsvp.may_come]
        look_up = partial(self._access.servers.member, plan.guild_id, plan.channel_id)
        members = await asyncio.gather(*(look_up(rsvp.user_id) for rsvp in rsvps))
        dropping = tuple(
            plans.delete_rsvp(plan.id, rsvp.user_id)
            for rsvp, member in zip(rsvps, members, strict=True)
            if member and member.restriction and member.restriction.hides_the_table
        )
        if dropping:
            await self._calendar.save(also=dropping)

    async def _conclude(self, plan: Plan) -> None:
        empty_weeks = plan.empty_weeks + 1 if plan.stage is Stage.NOBODY_CAME else 0
        if plan.weekly and empty_weeks >= limits.MOST_EMPTY_WEEKS:
            await self._calendar.save(announced(plan, Stage.ABANDONED))
        elif plan.weekly and plan.stage is not Stage.CHANNEL_NOT_ALLOWED:
            next_week = following(plan, self._new_id(), self._now(), empty_weeks=empty_weeks)
            await self._calendar.save(plan, next_week)
        else:
            await self._calendar.save(plan)

    async def _start(self, plan: Plan) -> Plan:
        """Returns the plan as it has ended."""
        directory = self._tables.directory
        # Its table has its id, so a stop between saving the one and the other opens no second.
        if listing := directory.listings(plan.guild_id).get(plan.id):
            return replace(plan, stage=Stage.OPENED, game_key=listing.game_key, news_told=plan.news)
        if self._now() > plan.starts_at + limits.LATEST_START:
            return announced(plan, Stage.MISSED)
        settings = await servers.settings(self._database, plan.guild_id)
        if settings.channels and (plan.parent_id or plan.channel_id) not in settings.channels:
            return announced(plan, Stage.CHANNEL_NOT_ALLOWED)
        rsvps = await plans.rsvps(self._database, plan.id)
        if not (coming := voting.coming(rsvps)):
            return replace(plan, stage=Stage.NOBODY_CAME, news_told=plan.news)
        game = voting.winner(rsvps, settings.games_off, plan.language)
        plan = replace(plan, game_key=game.key)
        await self._close_if_left_behind(plan.channel_id)
        if directory.in_channel(plan.channel_id):
            return announced(plan, Stage.CHANNEL_BUSY)
        if directory.count(plan.guild_id) >= MOST_TABLES_PER_SERVER:
            return announced(plan, Stage.SERVER_FULL)
        await self._tables.add(_lobby(plan, game, coming, settings, self._now()))
        return replace(plan, stage=Stage.OPENED, news_told=plan.news)

    async def _close_if_left_behind(self, channel_id: int) -> None:
        """A result that nobody has followed up, or a game that everyone has left."""
        if (table_id := self._tables.directory.in_channel(channel_id)) is None:
            return
        try:
            table = await self._tables.get(table_id)
        except (Unplayable, Unreadable):
            return
        if _is_left_behind(table, self._now()):
            async with self._tables.changing(table_id) as table:
                if _is_left_behind(table, self._now()):
                    table.close(phrase("Thanks for playing."))


def _reminder(plan: Plan) -> float:
    return plan.starts_at - limits.REMINDER_MINUTES * 60


def _is_left_behind(table: Table, now: float) -> bool:
    unplayed = table.phase is Phase.RESULT or (table.paused_at is not None and not table.sitters)
    return unplayed and now > table.updated_at + LOBBY_IDLE


def _lobby(
    plan: Plan, game: AnyGame, coming: Sequence[Rsvp], settings: ServerSettings, now: float
) -> Table:
    """Nobody is seated for having said yes, since they may not be here."""
    first = next((rsvp for rsvp in coming if rsvp.user_id == plan.planner_id), coming[0])
    host = Person(first.user_id, first.name, language=plan.language)
    table = Table(plan.id, plan.guild_id, plan.channel_id, host, game.key, now, now)
    table.pace, table.chosen = settings.pace, default_rules(settings, game)
    table.language, table.awaits_host = plan.language, True
    pings = tuple(rsvp.user_id for rsvp in coming)
    call = phrase(
        "Game night is starting, with **{game}**. Press **Join** to take a seat.",
        game=phrase(game.title),
    )
    mentions = " ".join(f"<@{user_id}>" for user_id in pings)
    hosting = phrase("Whoever joins first is the host.")
    table.announce("🎲 ", call, f"\n{mentions}\n-# ", hosting, pings=pings)
    return table
