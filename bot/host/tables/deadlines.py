"""What a table does by itself as time passes, so that nobody can stall it."""

from bot.host.play import discussions
from bot.host.play.standing_orders import ordered_moves
from bot.host.table import Phase, Table
from engine.alerts import SHORTEST_CLOCK
from engine.clocks import DAY, Pace
from engine.moves import Need, Seat
from engine.phrases import phrase

LOBBY_IDLE = 15 * 60
RESULT_IDLE = 60 * 60
SHORTEST_CLOCK_TO_PING = SHORTEST_CLOCK
SLOW, SLOW_IN_DISCUSSION = 1 / 3, 4 / 5
"""How much of its clock a decision has used when its players count as slow."""


def closing_time(table: Table) -> float:
    """When a table that is not moving closes."""
    slow = table.pace is Pace.DAYS
    if table.phase is Phase.LOBBY:
        return table.active_at + LOBBY_IDLE
    if table.phase is Phase.RESULT:
        return table.updated_at + (DAY if slow else RESULT_IDLE)
    return (table.paused_at or table.updated_at) + (7 * DAY if slow else DAY)


def due_unattended(table: Table) -> float:
    """When a table must next be looked at, if the bot starts with it not in memory."""
    if not table.is_live:
        return closing_time(table)
    match = table.running
    if table.computer_players and any(
        match.prompt(s) for s in match.seats if s not in table.sitters
    ):
        return table.updated_at
    if ordered_moves(table):
        return table.updated_at
    warnings = [action.due for action in discussions.next_warning(table, table.updated_at)]
    return min([nudge_time(table) or match.next_timer.due, *warnings])


def close_idle(table: Table) -> None:
    if table.phase is Phase.LOBBY:
        table.close(phrase("This lobby was idle for 15 minutes."))
    elif table.phase is Phase.RESULT:
        table.close(phrase("Thanks for playing."))
    else:
        table.close(phrase("This game stood still for too long."))


def nudge_time(table: Table) -> float | None:
    """When those whom the table is still waiting for count as slow."""
    match = table.running
    timer = match.main_timer
    if table.nudged_in == match.progress.moment or timer is None or not timer.running:
        return None
    if timer.length < SHORTEST_CLOCK_TO_PING or not _needed(table, Need.REQUIRED, Need.AWAITED):
        return None
    return timer.since + timer.length * (SLOW_IN_DISCUSSION if timer.clock.discussion else SLOW)


def nudge(table: Table) -> None:
    """Alerts fall due for those who want them when slow, and those who began a move and stopped."""
    match = table.running
    table.nudged_in = match.progress.moment
    if match.main_timer and not match.main_timer.clock.discussion:
        for chair in table.chairs:
            chair.pressed_in = chair.moved_openly_in = 0


def expire(table: Table, now: float) -> None:
    table.running.tick(now)


def _needed(table: Table, *needs: Need) -> list[Seat]:
    prompts = ((seat, table.running.prompt(seat)) for seat in table.sitters)
    return [seat for seat, prompt in prompts if prompt and prompt.need in needs]
