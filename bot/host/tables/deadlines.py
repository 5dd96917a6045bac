"""What a table does by itself as time passes, so that nobody can stall it."""

from bot.host.calls import Person
from bot.host.seating import seats
from bot.host.table import Phase, Table
from engine.clocks import DAY, Pace
from engine.moves import Need, Seat

LOBBY_IDLE = 15 * 60
RESULT_IDLE = 60 * 60
MISSES_ALLOWED = 2
SHORTEST_CLOCK_TO_PING = 10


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
    if table.game.computers and any(match.prompt(s) for s in match.seats if s not in table.sitters):
        return table.updated_at
    return nudge_time(table) or match.next_timer.due


def close_idle(table: Table) -> None:
    if table.phase is Phase.LOBBY:
        table.close("This lobby was idle for 15 minutes.")
    elif table.phase is Phase.RESULT:
        table.close("Thanks for playing.")
    else:
        table.close("This game stood still for too long.")


def nudge_time(table: Table) -> float | None:
    match = table.running
    timer = match.main_timer
    if table.nudged_in == match.progress.moment or timer is None or not timer.running:
        return None
    if timer.length < SHORTEST_CLOCK_TO_PING or not _seats_to_remind(table):
        return None
    return timer.since + (0 if match.setup.pace is Pace.DAYS else timer.length / 3)


def nudge(table: Table) -> None:
    match = table.running
    table.nudged_in = match.progress.moment
    in_public: list[Person] = []
    in_private: list[Person] = []
    for seat in _seats_to_remind(table):
        prompt = match.prompt(seat)
        # With rooms, even whose move it is belongs to the room.
        secret = (prompt and prompt.secret) or table.rooms
        (in_private if secret else in_public).append(table.sitters[seat])
    if in_private:
        text = f"⏰ The table in <#{table.channel_id}> is waiting for you."
        table.message(text, to=tuple(person.id for person in in_private))
    if in_public:
        mentions = " ".join(person.mention for person in in_public)
        pings = tuple(person.id for person in in_public)
        table.announce(f"⏰ {mentions}, the table is waiting for you.", pings=pings)


def expire(table: Table, now: float) -> None:
    """Let the next clock run out, and hand over the seats of those who keep missing it."""
    match = table.running
    timer, moment = match.next_timer, match.progress.moment
    had_time = timer is match.main_timer or table.nudged_in == moment
    silent = [
        seat for seat in _needed(table, Need.REQUIRED) if table.chairs[seat].acted_in != moment
    ]
    in_secret = [seat for seat in silent if (prompt := match.prompt(seat)) and prompt.secret]
    match.tick(now)
    if not had_time or match.outcome or match.progress.moment == moment:
        return
    for seat in silent:
        table.chairs[seat].misses += 1
        # A handover is announced, which would tell everyone who had just done nothing in secret.
        if table.chairs[seat].misses >= MISSES_ALLOWED and seat not in in_secret:
            seats.time_out(table, seat, now)


def _seats_to_remind(table: Table) -> list[Seat]:
    if table.running.setup.pace is Pace.DAYS:
        return _needed(table, Need.REQUIRED, Need.AWAITED)
    return _needed(table, Need.REQUIRED)


def _needed(table: Table, *needs: Need) -> list[Seat]:
    prompts = ((seat, table.running.prompt(seat)) for seat in table.sitters)
    return [seat for seat, prompt in prompts if prompt and prompt.need in needs]
