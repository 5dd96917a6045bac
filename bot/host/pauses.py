"""Stopping and stretching a game's clocks."""

from bot.host.table import Table
from engine.clocks import Timer
from engine.inputs import Expired, Extended, Resumed
from engine.match import Match
from engine.moves import Refusal
from engine.text import counted

BY_THE_HOST = "The host has paused the game."
DESERTED = "Nobody is left at the table. Press **Join** to take a seat back."
REMOVED = "I was removed from this server for a while. The host can go on with `/table resume`."
FAULT = (
    "Something went wrong on my side. Every move so far is safe: the host can try `/table resume`."
)

LONGEST_EXTENSION = 30


def pause(table: Table, why: str, now: float) -> None:
    if not table.is_live:
        raise Refusal("There is no running game to pause.")
    table.paused_at, table.remark = now, why
    table.announce(f"⏸️ {why}")


def desert(table: Table, now: float) -> None:
    pause(table, DESERTED, now)
    table.deserted = True


def resume(table: Table, now: float) -> None:
    match = table.running
    if table.paused_at is None:
        raise Refusal("The game is not paused.")
    if not table.sitters:
        raise Refusal(DESERTED)
    match.apply(Resumed(now, stopped=table.paused_at))
    table.paused_at, table.remark, table.deserted = None, "", False
    table.announce("▶️ The game goes on.")


def unpaused(table: Table) -> Match:
    match = table.running
    if table.paused_at is not None:
        raise Refusal("The game is paused. The host can go on with `/table resume`.")
    return match


def extend(table: Table, minutes: int, now: float) -> None:
    if not 1 <= minutes <= LONGEST_EXTENSION:
        raise Refusal(f"A discussion can be extended by 1 to {LONGEST_EXTENSION} minutes.")
    match = unpaused(table)
    match.apply(Extended(now, _discussion(match).clock.name, minutes * 60))
    table.announce(f"⏳ The host adds {counted(minutes, 'minute')}.")


def skip(table: Table, now: float) -> None:
    match = unpaused(table)
    clock = _discussion(match).clock
    table.announce("⏭️ The host calls time.")
    match.apply(Expired(now, clock.name))


def _discussion(match: Match) -> Timer:
    for timer in match.progress.timers.values():
        if timer.clock.discussion:
            return timer
    raise Refusal("Only a discussion's clock can be moved, and none is running.")
