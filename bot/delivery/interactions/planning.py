"""The steps of planning a night: each control's action, and the private page that answers it."""

import asyncio

from bot.delivery.interactions.answers import Answer, Questions
from bot.delivery.layout.custom_ids import Garbled
from bot.host.calls import Call
from bot.host.host import Host
from bot.host.plans.limits import LONGEST_TYPED_TIME
from bot.host.plans.times import zones
from bot.host.plans.times.folding import tidied
from bot.host.plans.times.reading import Moment, read
from bot.host.servers import save, server_of
from bot.screens.plans import actions as a
from bot.screens.plans import questions
from bot.screens.plans.pages import ManagePlan, ShowVote, ballots
from bot.store import plans, servers
from bot.store.plans import Attendance
from engine.screen import Screen
from engine.words import _


def form_for(action: a.PlanAction) -> Questions:
    match action:
        case a.PlanFor():
            return Questions(None, questions.retyping(action))
        case a.PlanIn():
            return Questions(None, questions.place_form(action))
    raise Garbled


async def respond(host: Host, action: a.PlanAction, call: Call) -> Answer:
    planner = host.planner
    match action:
        case a.PlanFor():
            return await plan_for(host, action, "", call)
        case a.PlanIn(typed, weekly, plan_id, place) if typed:
            return await plan_for(host, a.PlanFor(typed, weekly, plan_id), place, call)
        case a.PlanIn():
            zone = await _choose_zone(host, call, action)
            return zone if isinstance(zone, Screen) else _said(questions.zone_is(zone, host.now()))
        case a.PlanAt(at, zone, weekly, plan_id) if zones.exists(zone):
            return await _settle(host, call, Moment(at, zone), weekly, plan_id)
        case a.AnswerPlan(plan_id, answer):
            await planner.answer(call, plan_id, answer)
            if answer is Attendance.NO:
                return _("You said **No**, so I will not ping you.")
            return await ShowVote(plan_id).show(host, call)
        case a.VoteForGames(plan_id, menu, keys):
            menus = ballots((await servers.settings(host.database, server_of(call))).games_off)
            await planner.vote(call, plan_id, keys, [game.key for game in menus[menu % len(menus)]])
            return await ShowVote(plan_id).show(host, call)
        case a.SkipWeek(plan_id):
            return await ManagePlan((await planner.skip(call, plan_id)).id).show(host, call)
        case a.CancelPlan(plan_id):
            await planner.cancel(call, plan_id)
            return _said(_("The night is cancelled."))
    raise Garbled


async def plan_for(host: Host, asked: a.PlanFor, place: str, call: Call) -> Answer:
    """`place` is a time zone as it was typed, if one was."""
    planner, typed, weekly = host.planner, tidied(asked.typed), asked.weekly
    if asked.plan_id:
        weekly = planner.find_to_change(call, asked.plan_id).weekly or weekly
    else:
        await planner.require_room(call)
    asked = a.PlanFor(typed, weekly, asked.plan_id)
    if not typed:
        return questions.unusable_time(asked)
    if len(typed) > LONGEST_TYPED_TIME:
        return questions.too_long(asked)
    zone = await _choose_zone(host, call, a.PlanIn(typed, weekly, asked.plan_id, place))
    if isinstance(zone, Screen):
        return zone
    call.stand_aside()
    reading = await asyncio.to_thread(read, typed, zone, host.now(), weekly=weekly)
    to_come = [moment for moment in reading.moments if moment.at > host.now()]
    usable = [moment for moment in to_come if not planner.obstacle(moment)]
    if not usable:
        nearest = to_come[:1] or reading.moments[-1:]
        return questions.unusable_time(asked, planner.obstacle(nearest[0]) if nearest else None)
    # A meaning that is too far off may still be the one that they had in mind.
    if len(to_come) > 1 or reading.lacks_hour:
        return questions.which_time(asked, reading, usable)
    return await _settle(host, call, usable[0], reading.weekly, asked.plan_id)


async def _choose_zone(host: Host, call: Call, asked: a.PlanIn) -> str | Screen:
    """The caller's time zone, or else a question about it. One that they name is remembered."""
    now, user_id = host.now(), call.person.id
    if not tidied(asked.place):
        zone = await plans.time_zone(host.database, user_id)
        return zone or questions.which_zone(asked, now, (), None)
    named = await asyncio.to_thread(zones.named, asked.place, now)
    if len(named) != 1:
        offered = await asyncio.to_thread(zones.suggested, asked.place, now)
        return questions.which_zone(asked, now, offered, None)
    await save(host.database, plans.save_time_zone(user_id, named[0]))
    return named[0]


async def _settle(host: Host, call: Call, moment: Moment, weekly: bool, plan_id: int) -> Answer:
    if plan_id:
        plan = await host.planner.move(call, plan_id, moment, weekly=weekly)
    else:
        plan = await host.planner.make(call, moment, weekly=weekly)
    return await ManagePlan(plan.id).show(host, call)


def _said(text: str) -> Screen:
    """It takes the place of the page that was pressed."""
    return Screen("", [text])
