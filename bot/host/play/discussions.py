"""The warnings before a discussion ends."""

from functools import partial

from bot.host.play.timed_actions import TimedAction
from bot.host.table import Table, Warned
from engine.clocks import Timer
from engine.phrases import nphrase

WARNINGS = (60, 15)
"""Seconds before the end."""


def next_warning(table: Table, now: float) -> list[TimedAction]:
    """There is none while another clock is about to cut the discussion short."""
    timer = table.running.next_timer
    if not (timer.clock.discussion and timer.running) or now >= timer.deadline:
        return []
    last = table.warned
    # A discussion that has been extended has another length, and is warned of afresh.
    same = last and (last.stamp, last.length) == (table.stamp, timer.length)
    below = last.seconds if last and same else timer.length
    ahead = [seconds for seconds in WARNINGS if seconds < below]
    if not ahead:
        return []
    overdue = [seconds for seconds in ahead if timer.deadline - seconds <= now]
    seconds = min(overdue, default=max(ahead))
    return [TimedAction(timer.deadline - seconds, partial(_warn, timer, seconds, now))]


def _warn(timer: Timer, seconds: int, now: float, table: Table) -> None:
    table.warned = Warned(table.stamp, timer.length, seconds)
    count = max(1, round(timer.deadline - now))
    left = nphrase("{count} second left.", "{count} seconds left.", count)
    for room in table.rooms or [None]:
        forecast = table.in_each_language(partial(table.game.screens.forecast, table.scene(room)))
        endings = {code: f" {words}" for code, words in forecast.items() if words}
        if room:
            people = tuple(p.id for seat, p in table.sitters.items() if seat in room.seats)
            table.message("⏳ ", left, to=people, room=room.key, endings=endings)
        else:
            table.announce("⏳ ", left, endings=endings)
