"""Asking where someone is, and which time they mean."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from bot.host.plans.limits import LONGEST_TYPED_TIME
from bot.host.plans.times import zones
from bot.host.plans.times.reading import Moment, Reading
from bot.screens.plans.actions import PlanAt, PlanFor, PlanIn
from bot.screens.plans.dates import day_of
from engine.screen import Buttons, Checklist, Choice, Field, Form, Pick, Screen, Tone
from engine.text import literal, shortened
from engine.words import _

MOST_TIMES_OFFERED = 12
LONGEST_PLACE = 60


def examples() -> str:
    # Translators: the bot must be able to read these, so keep them this simple.
    return _("Try `friday 8pm`, `tomorrow 20:30` or `in 2 hours`.")


def time_form(asked: PlanFor, label: str) -> Form:
    # Translators: the bot must be able to read this example.
    hint = _("friday 8pm")
    field = Field("typed", _("When?"), hint=hint, max_length=LONGEST_TYPED_TIME, typed=asked.typed)
    return Form(label, asked, [field])


def retyping(asked: PlanFor) -> Form:
    return time_form(asked, _("Type a time"))


def unusable_time(asked: PlanFor, why: str | None = None) -> Screen:
    why = why or _("I cannot read **{typed}** as a time.", typed=_shown(asked.typed))
    asked = replace(asked, typed=asked.typed[:LONGEST_TYPED_TIME])
    return Screen("📅 " + _("When?"), [why, examples()], [Buttons([retyping(asked)])])


def too_long(asked: PlanFor) -> Screen:
    why = _("A time can have at most {most} characters.", most=LONGEST_TYPED_TIME)
    return unusable_time(asked, why)


def which_time(asked: PlanFor, reading: Reading, moments: Sequence[Moment]) -> Screen:
    moments, typed = moments[:MOST_TIMES_OFFERED], _shown(asked.typed)
    if reading.clocks_change:
        text = _("The clocks change that night, so which do you mean by **{typed}**?", typed=typed)
    elif reading.lacks_hour:
        text = _("**{typed}** does not say the hour. Choose a time, or type one.", typed=typed)
    else:
        text = _("Which do you mean by **{typed}**?", typed=typed)
    cities = {zones.city_of(moment.zone) for moment in moments}
    choices = []
    for moment in moments:
        label = f"{day_of(moment.local)} · {moment.local:%H:%M}"
        if len(cities) > 1:
            label += f" · {zones.city_of(moment.zone)}"
        elif reading.clocks_change:
            label += f" {moment.local:%Z}"
        action = PlanAt(moment.at, moment.zone, reading.weekly, asked.plan_id)
        choices.append(Choice(label, action, Tone.MAIN))
    note = "-# " + _("Time zone: {city}", city=min(cities)) if len(cities) == 1 else ""
    controls = [Buttons(choices), Buttons([retyping(asked)])]
    return Screen("📅 " + _("When?"), [text, note], controls)


def place_form(asked: PlanIn) -> Form:
    field = Field("place", _("City or time zone"), hint="Europe/London", max_length=LONGEST_PLACE)
    return Form(_("Type a city"), replace(asked, place=""), [field])


def which_zone(asked: PlanIn, now: float, offered: Sequence[str], current: str | None) -> Screen:
    """`offered` are the zones that a typed place could mean."""
    if asked.place and offered:
        text = _("Which do you mean by **{typed}**?", typed=_shown(asked.place))
    elif asked.place:
        text = _(
            "I do not know **{typed}**. Try a large city that keeps the same time as you.",
            typed=_shown(asked.place),
        )
    elif current:
        text = zone_is(current, now)
    else:
        text = _("Choose a city that keeps the same time as you. I will remember it.")
    waiting = asked.typed and _(
        "Then I will plan the night for **{typed}**.", typed=_shown(asked.typed)
    )
    picks = [
        Pick(zones.city_of(zone), zone, note=f"{clock_in(zone, now)} · {zone}")
        for zone in offered or zones.COMMON
    ]
    menu = Checklist(_("Choose a city"), replace(asked, place=""), "place", picks, 1, 1)
    return Screen(
        "🌍 " + _("Your time zone"), [text, waiting], [menu, Buttons([place_form(asked)])]
    )


def zone_is(zone: str, now: float) -> str:
    city, time = zones.city_of(zone), clock_in(zone, now)
    return _("Your time zone is **{city}**, where it is now {time}.", city=city, time=time)


def clock_in(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"


def _shown(typed: str) -> str:
    return literal(shortened(typed, 100)) or "…"
