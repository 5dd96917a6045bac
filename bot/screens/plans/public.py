"""What a planned night's channel sees: its message, and news of it."""

from collections.abc import Collection, Sequence

from bot.host.plans import limits, voting
from bot.screens.plans.actions import AnswerPlan
from bot.screens.plans.pages import ManagePlan, ShowVote, when
from bot.store.plans import Attendance, Plan, Rsvp, Stage
from engine.games import catalogue
from engine.screen import Buttons, Choice, Screen, Tone
from engine.text import literal, shortened
from engine.words import _, ngettext, pgettext

MOST_NAMED, LONGEST_NAME = 10, 20
MOST_GAMES_SHOWN = 4
MARKS = {Attendance.YES: "✅", Attendance.MAYBE: "🤔", Attendance.NO: "❌"}


def title() -> str:
    # Translators: an evening of games. It is not the bot's name.
    return _("Game night")


def invitation(plan: Plan, rsvps: Sequence[Rsvp], games_off: Collection[str]) -> Screen:
    if plan.is_over:
        return Screen(f"📅 {title()}", [_ending(plan)])
    answers = [
        Choice(_label(answer), AnswerPlan(plan.id, answer), tone)
        for answer, tone in zip(Attendance, (Tone.GOOD, Tone.PLAIN, Tone.PLAIN), strict=True)
    ]
    others = [
        Choice(_("Vote on games"), ShowVote(plan.id), Tone.MAIN),
        # Translators: a button that leads to moving, skipping or cancelling a planned night.
        Choice(pgettext("a planned night", "Change"), ManagePlan(plan.id)),
    ]
    notes = [_("Planned by {name}.", name=literal(plan.planner_name))] * bool(plan.planner_name)
    notes.append(_("A lobby opens here by itself, and I ping those who said yes."))
    return Screen(
        f"📅 {title()}",
        [when(plan), _answers(rsvps), _votes(plan, rsvps, games_off)],
        [Buttons(answers), Buttons(others)],
        small_print="-# " + " ".join(notes),
    )


def _label(answer: Attendance) -> str:
    return {
        Attendance.YES: pgettext("coming to a game night", "Yes"),
        Attendance.MAYBE: pgettext("coming to a game night", "Maybe"),
        Attendance.NO: pgettext("coming to a game night", "No"),
    }[answer]


def _answers(rsvps: Sequence[Rsvp]) -> str:
    lines = []
    for answer, mark in MARKS.items():
        names = [literal(shortened(r.name, LONGEST_NAME)) for r in rsvps if r.answer is answer]
        if count := len(names):
            if count > MOST_NAMED:
                more = ngettext("{count} other", "{count} others", count - MOST_NAMED + 1)
                names[MOST_NAMED - 1 :] = [more]
            lines.append(f"{mark} **{_label(answer)} ({count})** · {', '.join(names)}")
    return "\n".join(lines) or _("Who is coming?")


def _votes(plan: Plan, rsvps: Sequence[Rsvp], games_off: Collection[str]) -> str:
    votes = voting.tally(rsvps, games_off)
    if not votes:
        return "🗳️ " + _("No votes yet.")
    leader = voting.winner(rsvps, games_off, plan.language).key if voting.coming(rsvps) else ""
    keys = sorted(votes, key=lambda key: (-votes[key], key != leader, key))
    lines = []
    for key in keys[:MOST_GAMES_SHOWN]:
        count = ngettext("{count} vote", "{count} votes", votes[key])
        lines.append(f"🗳️ **{_title(key)}** · {count}")
    if leader and leader != keys[0]:
        lines.append(
            "-# " + _("With this many players, the game would be {game}.", game=_title(leader))
        )
    return "\n".join(lines)


def _title(key: str) -> str:
    return _(catalogue()[key].title) if key in catalogue() else key


def _ending(plan: Plan) -> str:
    time = f"<t:{plan.starts_at}:F>"
    if plan.has_begun:
        return _("This game night began on {time}.", time=time)
    if plan.stage is Stage.NOBODY_CAME:
        return _("Nobody said yes to the game night on {time}, so no lobby opened.", time=time)
    return news(plan)


def news(plan: Plan) -> str:
    """Of the stage that it has reached."""
    time = f"<t:{plan.starts_at}:F>"
    match plan.stage:
        case Stage.MOVED:
            return _("Game night has moved to {time}. Can you still come?", time=time)
        case Stage.REMINDED:
            # Translators: {countdown} reads like "in 30 minutes".
            return _("Game night starts {countdown}.", countdown=f"<t:{plan.starts_at}:R>")
        case Stage.CHANNEL_BUSY:
            return _(
                "Game night is starting, and there is already a table here. Press **Join** on "
                "its board (`/table show`), or open **{game}** with `/play` in another channel.",
                game=_title(plan.game_key),
            )
        case Stage.SERVER_FULL:
            return _(
                "Game night is starting, but this server has too many tables open for another. "
                "Close one with `/table list`, and then open **{game}** with `/play`.",
                game=_title(plan.game_key),
            )
        case Stage.CHANNEL_NOT_ALLOWED:
            return _("Game night is off: this server no longer allows games in this channel.")
        case Stage.MISSED:
            return _("Sorry, I was offline on {time}, and missed game night.", time=time)
        case Stage.ABANDONED:
            return ngettext(
                "Nobody has said yes for {count} week, so this game night no longer repeats.",
                "Nobody has said yes for {count} weeks, so this game night no longer repeats.",
                limits.MOST_EMPTY_WEEKS,
            )
        case Stage.SKIPPED:
            return _("There is no game night on {time}. It is back the week after.", time=time)
        case _:
            return _("The game night on {time} is cancelled.", time=time)


def to_ping(plan: Plan, rsvps: Sequence[Rsvp]) -> list[int]:
    """Who is pinged with the news."""
    if plan.stage in (Stage.MISSED, Stage.ABANDONED):
        return []
    is_a_call = plan.stage in (Stage.CHANNEL_BUSY, Stage.SERVER_FULL)
    return [r.user_id for r in (voting.coming(rsvps) if is_a_call else rsvps) if r.may_come]
