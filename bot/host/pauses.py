"""Stopping and stretching a game's clocks."""

from bot.host.notices import Part
from bot.host.table import Table
from engine.clocks import Timer
from engine.inputs import Expired, Extended, Resumed
from engine.match import Match
from engine.moves import Refusal
from engine.phrases import nphrase, phrase
from engine.words import _

BY_THE_HOST = phrase("The host has paused the game.")
DESERTED = phrase("Nobody is left at the table. Press **Join** to take a seat back.")
REMOVED = phrase(
    "I was removed from this server for a while. The host can go on with `/table resume`."
)
FAULT = phrase(
    "Something went wrong on my side. Every move so far is safe: the host can try `/table resume`."
)

LONGEST_EXTENSION = 30


def pause(table: Table, why: Part, now: float) -> None:
    if not table.is_live:
        raise Refusal(_("There is no running game to pause."))
    table.paused_at, table.remark = now, why
    table.announce("⏸️ ", why)


def desert(table: Table, now: float) -> None:
    pause(table, DESERTED, now)
    table.deserted = True


def resume(table: Table, now: float) -> None:
    match = table.running
    if table.paused_at is None:
        raise Refusal(_("The game is not paused."))
    if not table.sitters:
        raise Refusal(str(DESERTED))
    match.apply(Resumed(now, stopped=table.paused_at))
    table.paused_at, table.remark, table.deserted = None, "", False
    table.announce("▶️ ", phrase("The game goes on."))


def unpaused(table: Table) -> Match:
    match = table.running
    if table.paused_at is not None:
        raise Refusal(_("The game is paused. The host can go on with `/table resume`."))
    return match


def extend(table: Table, minutes: int, now: float) -> None:
    if not 1 <= minutes <= LONGEST_EXTENSION:
        raise Refusal(
            _("A discussion can be extended by 1 to {most} minutes.", most=LONGEST_EXTENSION)
        )
    match = unpaused(table)
    match.apply(Extended(now, _discussion(match).clock.name, minutes * 60))
    table.announce(
        "⏳ ", nphrase("The host adds {count} minute.", "The host adds {count} minutes.", minutes)
    )


def skip(table: Table, now: float) -> None:
    match = unpaused(table)
    clock = _discussion(match).clock
    table.announce("⏭️ ", phrase("The host calls time."))
    match.apply(Expired(now, clock.name))


def _discussion(match: Match) -> Timer:
    for timer in match.progress.timers.values():
        if timer.clock.discussion:
            return timer
    raise Refusal(_("Only a discussion's clock can be moved, and none is running."))
