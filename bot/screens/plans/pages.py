"""A planned night's private pages: the vote, changing it, and the server's list."""

from collections.abc import Collection, Sequence
from datetime import datetime
from math import ceil
from zoneinfo import ZoneInfo

from bot.host.calls import Call, Id
from bot.host.host import Host
from bot.host.plans import limits, voting
from bot.host.plans.planner import may_change, rsvp_of
from bot.host.plans.times.zones import city_of
from bot.screens.guides.games import size_and_length
from bot.screens.pages import LINES_A_MENU, Page
from bot.screens.plans import questions
from bot.screens.plans.actions import CancelPlan, PlanFor, PlanIn, SkipWeek, VoteForGames
from bot.screens.plans.dates import day_of
from bot.store import plans, servers
from bot.store.plans import Attendance, Plan
from engine.game import AnyGame
from engine.games import by_title
from engine.screen import Buttons, Checklist, Choice, Form, Pick, Screen, Select, Tone
from engine.words import _, ngettext


def when(plan: Plan) -> str:
    return f"**<t:{plan.starts_at}:F>**\n<t:{plan.starts_at}:R>" + (
        " · 🔁 " + _("Every week") if plan.weekly else ""
    )


def ballots(games_off: Collection[str]) -> list[list[AnyGame]]:
    """The games in each menu of the vote. Switching one off moves no other to another menu."""
    games = by_title()
    size = ceil(len(games) / ceil(len(games) / LINES_A_MENU))
    menus = (games[start : start + size] for start in range(0, len(games), size))
    return [[game for game in menu if game.key not in games_off] for menu in menus]


class ShowVote(Page, frozen=True):
    plan_id: Id

    async def show(self, host: Host, call: Call) -> Screen:
        plan = host.planner.find(call, self.plan_id)
        rsvp = rsvp_of(call, await plans.rsvps(host.database, plan.id))
        games_off = (await servers.settings(host.database, plan.guild_id)).games_off
        if rsvp.answer is Attendance.YES:
            status = _("You said **Yes**. I will ping you when the lobby opens.")
        elif rsvp.answer is Attendance.MAYBE:
            status = _("You said **Maybe**. To be pinged when the lobby opens, press **Yes**.")
        else:
            status = _("Your votes count once you press **Yes** or **Maybe**.")
        parts = ballots(games_off)
        menus = [
            Checklist(
                _("Choose games")
                if len(parts) == 1
                else f"{_(games[0].title)} – {_(games[-1].title)}",
                VoteForGames(plan.id, number),
                "keys",
                [Pick(_(g.title), g.key, g.key in rsvp.votes, size_and_length(g)) for g in games],
                least=0,
                most=len(games),
            )
            for number, games in enumerate(parts)
            if games
        ]
        rule = "-# " + _("The most votes win, among the games that suit the number of players.")
        blocks = [status, _("Tick every game that you would like to play.")]
        return Screen("🗳️ " + _("What shall we play?"), blocks, menus, small_print=rule)


def moving(plan_id: int) -> Form:
    # Translators: a button that gives a planned night another time.
    return questions.time_form(PlanFor(plan_id=plan_id), _("Change the time"))


class ManagePlan(Page, frozen=True):
    plan_id: Id

    async def show(self, host: Host, call: Call) -> Screen:
        plan = host.planner.find_to_change(call, self.plan_id)
        buttons: list[Choice | Form] = [moving(plan.id)]
        note = _("Time zone: {city}", city=city_of(plan.zone))
        if plan.weekly:
            buttons.append(Choice(_("Skip this week"), SkipWeek(plan.id)))
            note += "\n-# " + _("A new time applies to every week.")
        buttons.append(Choice(_("Cancel…"), AskToCancelPlan(plan.id), Tone.DANGER))
        title = "📅 " + _("Planned in {channel}", channel=f"<#{plan.channel_id}>")
        return Screen(title, [when(plan), f"-# {note}"], [Buttons(buttons)])


class AskToCancelPlan(Page, frozen=True):
    plan_id: Id

    async def show(self, host: Host, call: Call) -> Screen:
        plan = host.planner.find_to_change(call, self.plan_id)
        label = _("Cancel every week") if plan.weekly else _("Cancel the night")
        keep = Choice(_("Back"), ManagePlan(plan.id))
        blocks = [when(plan), _("I will tell everyone who said yes or maybe.")]
        buttons = Buttons([keep, Choice(label, CancelPlan(plan.id), Tone.DANGER)])
        return Screen("📅 " + _("Cancel this game night?"), blocks, [buttons])


class ShowPlans(Page, frozen=True):
    async def show(self, host: Host, call: Call) -> Screen:
        planned = host.planner.visible_to(call)
        lines = [await _line(host, plan) for plan in planned]
        zone = await plans.time_zone(host.database, call.person.id)
        theirs = [plan for plan in planned if may_change(call, plan)]
        limit = "-# " + _(
            "A server can have {most} nights planned, up to {days} days ahead.",
            most=limits.MOST_PLANS_PER_SERVER,
            days=limits.MOST_DAYS_AHEAD,
        )
        blocks = lines or [_("Nothing is planned. `/night plan` plans a night.")]
        return Screen("📅 " + _("Planned nights"), blocks, [_menu(theirs, zone)], small_print=limit)


async def _line(host: Host, plan: Plan) -> str:
    coming = voting.coming(await plans.rsvps(host.database, plan.id))
    where = f"<#{plan.channel_id}>"
    if plan.message_id:
        link = f"https://discord.com/channels/{plan.guild_id}/{plan.channel_id}/{plan.message_id}"
        # Translators: a link to the message on which people answer and vote.
        where += " · [" + _("Invitation") + f"]({link})"
    facts = [ngettext("{count} person is coming", "{count} people are coming", len(coming))]
    facts += ["🔁 " + _("Every week")] * plan.weekly
    return f"**<t:{plan.starts_at}:F>**\n{where}\n-# {' · '.join(facts)}"


def _menu(planned: Sequence[Plan], zone: str | None) -> Select:
    choices = []
    for plan in planned:
        local = datetime.fromtimestamp(plan.starts_at, ZoneInfo(zone or plan.zone))
        note = _("Time zone: {city}", city=city_of(zone or plan.zone))
        choices.append(Choice(f"{day_of(local)} · {local:%H:%M}", ManagePlan(plan.id), note=note))
    return Select(_("Change or cancel a night"), choices)


class ShowTimeZone(Page, frozen=True):
    async def show(self, host: Host, call: Call) -> Screen:
        zone = await plans.time_zone(host.database, call.person.id)
        return questions.which_zone(PlanIn(), host.now(), (), zone)
