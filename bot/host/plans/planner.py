"""What people can ask of a planned night."""

from collections.abc import Callable, Collection
from contextlib import suppress

from msgspec.structs import replace

from bot.host.calls import Call
from bot.host.moderation.access import Access
from bot.host.plans import limits
from bot.host.plans.calendar import Calendar, announced, following
from bot.host.plans.timer import PlanTimer
from bot.host.plans.times.reading import Moment
from bot.host.seating import lobby
from bot.host.servers import require_channel, server_of
from bot.host.tables.manager import NotSaved, TableManager
from bot.host.throttle import Throttle
from bot.store import plans, servers
from bot.store.database import Database
from bot.store.plans import Attendance, Plan, Rsvp, Stage
from bot.timing import Scheduler
from engine.clocks import DAY
from engine.moves import Refusal
from engine.words import N_, _, ngettext


class Planner:
    def __init__(
        self,
        database: Database,
        scheduler: Scheduler,
        tables: TableManager,
        access: Access,
        new_id: Callable[[], int],
    ) -> None:
        self.calendar = Calendar(database)
        self.timer = PlanTimer(self.calendar, database, scheduler, tables, access, new_id)
        self._database = database
        self._now = scheduler.now
        self._access = access
        self._new_id = new_id
        # Each change posts a message, and most ping people.
        self._changes = Throttle(
            self._now,
            burst=6,
            per_second=1 / 60,
            refusal=N_("You are changing plans too fast. Wait a minute."),
        )

    def visible_to(self, call: Call) -> list[Plan]:
        """The server's plans, but for those in channels that are hidden from the caller."""
        return [plan for plan in self.calendar.upcoming(server_of(call)) if _can_see(call, plan)]

    def find(self, call: Call, plan_id: int) -> Plan:
        """Refuses a caller who may not act in its channel."""
        plan = self.calendar.require(server_of(call), plan_id)
        member = call.place and call.place.caller_in(plan.channel_id)
        if member and member.restriction and not call.manages_server:
            channel = f"<#{plan.channel_id}>"
            raise Refusal(_("You cannot take part in {channel} just now.", channel=channel))
        return plan

    def find_to_change(self, call: Call, plan_id: int) -> Plan:
        plan = self.find(call, plan_id)
        if not may_change(call, plan):
            raise Refusal(
                _("Only its planner, or someone with **Manage Server**, can change this night.")
            )
        return plan

    async def require_room(self, call: Call) -> None:
        """For one more plan, in the caller's channel."""
        lobby.check_channel(call)
        self._access.admit_to_channel(call)
        require_channel(await servers.settings(self._database, server_of(call)), call)
        planned = self.calendar.upcoming(server_of(call))
        theirs = sum(plan.planner_id == call.person.id for plan in planned)
        if len(planned) >= limits.MOST_PLANS_PER_SERVER:
            raise Refusal(
                _(
                    "A server can have {most} nights planned. Cancel one with `/night list`.",
                    most=limits.MOST_PLANS_PER_SERVER,
                )
            )
        if theirs >= limits.MOST_PLANS_PER_PERSON and not call.manages_server:
            raise Refusal(
                _(
                    "One person can have {most} nights planned in a server. "
                    "Cancel one with `/night list`.",
                    most=limits.MOST_PLANS_PER_PERSON,
                )
            )

    def obstacle(self, moment: Moment) -> str | None:
        """Why nothing can be planned for then."""
        time = f"<t:{moment.at}:F>"
        if moment.at <= self._now():
            return _("{time} is in the past.", time=time)
        if moment.at > self._now() + limits.MOST_DAYS_AHEAD * DAY:
            return ngettext(
                "{time} is too far off. I can plan {count} day ahead.",
                "{time} is too far off. I can plan {count} days ahead.",
                limits.MOST_DAYS_AHEAD,
                time=time,
            )
        return None

    async def make(self, call: Call, moment: Moment, *, weekly: bool) -> Plan:
        person, guild_id = call.person, server_of(call)
        async with self.calendar.changing(guild_id):
            await self.require_room(call)
            self._require_free(guild_id, call.channel_id, moment)
            self._changes.spend(person.id)
            plan = Plan(
                self._new_id(),
                guild_id,
                call.channel_id,
                call.parent_id,
                person.id,
                person.name,
                call.server_language,
                moment.zone,
                moment.local.replace(tzinfo=None, fold=0),
                moment.at,
                weekly,
                shown_from=self._now(),
                in_private_thread=call.place is not None and call.place.is_private_thread,
            )
            rsvp = Rsvp(person.id, person.name, Attendance.YES)
            await self.calendar.save(plan, also=(plans.save_rsvp(plan.id, rsvp),))
        return plan

    async def move(self, call: Call, plan_id: int, moment: Moment, *, weekly: bool) -> Plan:
        """Answers and votes stay. A weekly night keeps its new day and hour from then on."""
        async with self.calendar.changing(server_of(call)):
            plan = self.find_to_change(call, plan_id)
            if moment.at == plan.starts_at:  # It may become weekly, but nobody need be told.
                plan = replace(plan, weekly=plan.weekly or weekly)
                await self.calendar.save(plan)
                return plan
            self._require_free(plan.guild_id, plan.channel_id, moment)
            self._changes.spend(call.person.id)
            plan = replace(
                announced(plan, Stage.MOVED),
                zone=moment.zone,
                local_time=moment.local.replace(tzinfo=None, fold=0),
                starts_at=moment.at,
                weekly=plan.weekly or weekly,
                shown_from=self._now(),
            )
            await self.calendar.save(plan)
        return plan

    def _require_free(self, guild_id: int, channel_id: int, moment: Moment) -> None:
        if obstacle := self.obstacle(moment):
            raise Refusal(obstacle)
        for plan in self.calendar.upcoming(guild_id):
            if (plan.channel_id, plan.starts_at) == (channel_id, moment.at):
                raise Refusal(_("A night is already planned for that time in that channel."))

    async def skip(self, call: Call, plan_id: int) -> Plan:
        """Returns the next week's."""
        async with self.calendar.changing(server_of(call)):
            plan = self.find_to_change(call, plan_id)
            if not plan.weekly:
                raise Refusal(_("That night does not repeat. Move it or cancel it instead."))
            next_week = following(plan, self._new_id(), self._now())
            if obstacle := self.obstacle(Moment(next_week.starts_at, plan.zone)):
                raise Refusal(obstacle)
            self._changes.spend(call.person.id)
            await self.calendar.save(announced(plan, Stage.SKIPPED), next_week)
        return next_week

    async def cancel(self, call: Call, plan_id: int) -> None:
        async with self.calendar.changing(server_of(call)):
            await self.calendar.save(announced(self.find_to_change(call, plan_id), Stage.CANCELLED))

    async def answer(self, call: Call, plan_id: int, answer: Attendance) -> None:
        async with self.calendar.changing(server_of(call)):
            plan = self.find(call, plan_id)
            rsvps = await plans.rsvps(self._database, plan.id)
            rsvp = replace(rsvp_of(call, rsvps), answer=answer)
            others = sum(each.may_come for each in rsvps if each.user_id != rsvp.user_id)
            if rsvp.may_come and others >= lobby.MOST_IN_A_LOBBY:
                raise Refusal(_("This night is full, at {most}.", most=lobby.MOST_IN_A_LOBBY))
            plan = replace(plan, language=call.server_language)  # Discord's may have changed.
            await self.calendar.save(plan, also=(plans.save_rsvp(plan.id, rsvp),))

    async def vote(
        self, call: Call, plan_id: int, chosen: Collection[str], among: Collection[str]
    ) -> None:
        """Their votes for games that are not `among` these stay as they are."""
        async with self.calendar.changing(server_of(call)):
            plan = self.find(call, plan_id)
            rsvp = rsvp_of(call, await plans.rsvps(self._database, plan.id))
            votes = (set(rsvp.votes) - set(among)) | (set(chosen) & set(among))
            rsvp = replace(rsvp, votes=tuple(sorted(votes)))
            await self.calendar.save(plan, also=(plans.save_rsvp(plan.id, rsvp),))

    async def forget(self, user_id: int) -> None:
        """A night of theirs goes on without their name if anyone else may come, and else is off."""
        for guild_id, plan_id in await plans.involving(self._database, user_id):
            async with self.calendar.changing(guild_id):
                if (plan := self.calendar.find(guild_id, plan_id)) is None:
                    continue
                if plan.planner_id == user_id:
                    plan = replace(plan, planner_id=0, planner_name="")
                    rsvps = await plans.rsvps(self._database, plan_id)
                    is_wanted = any(each.may_come for each in rsvps if each.user_id != user_id)
                    if not (is_wanted or plan.is_over):
                        plan = announced(plan, Stage.CANCELLED)
                await self.calendar.save(plan, also=(plans.delete_rsvp(plan_id, user_id),))

    async def channel_deleted(self, guild_id: int, channel_id: int) -> None:
        for plan in self.calendar.upcoming(guild_id):
            if channel_id in (plan.channel_id, plan.parent_id):
                with suppress(NotSaved):
                    await self.calendar.amend(plan, stage=Stage.CANCELLED, news_told=plan.news)

    async def removed_from(self, guild_id: int) -> None:
        for plan in self.calendar.in_guild(guild_id):
            with suppress(NotSaved):
                await self.calendar.delete(plan)


def may_change(call: Call, plan: Plan) -> bool:
    return call.manages_server or call.person.id == plan.planner_id


def rsvp_of(call: Call, rsvps: Collection[Rsvp]) -> Rsvp:
    person = call.person
    theirs = (replace(rsvp, name=person.name) for rsvp in rsvps if rsvp.user_id == person.id)
    return next(theirs, Rsvp(person.id, person.name))


def _can_see(call: Call, plan: Plan) -> bool:
    """Who is in a private thread is not known, so its plans are listed only there."""
    if call.channel_id == plan.channel_id or call.manages_server:
        return True
    member = call.place.caller_in(plan.parent_id or plan.channel_id) if call.place else None
    hidden = member is None or (member.restriction and member.restriction.hides_the_table)
    return not (hidden or plan.in_private_thread)
