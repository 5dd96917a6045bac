"""Who is here. Someone who shows nothing through two decisions of theirs is away."""

from collections.abc import Collection

from bot.host.seating import seats
from bot.host.table import Phase, Table
from engine.inputs import Expired, Played
from engine.match import Match
from engine.moves import Need, Seat

MISSES_ALLOWED = 2


def take_attendance(before: Table, table: Table, heard_from: Collection[int], now: float) -> None:
    """`heard_from` are those who have pressed or written anything since `before` was saved."""
    match = table.running
    if before.phase is Phase.PLAYING and before.match_id == table.match_id:
        moment = before.running.progress.moment
        for seat, person in table.sitters.items():
            if person.id in heard_from:
                table.chairs[seat].misses, table.chairs[seat].heard_in = 0, moment
        if match.progress.moment != moment and not match.outcome:
            _count_misses(before, table, now)
    else:
        table.secret_in = 0
    if table.is_live and asks_in_secret(table):
        table.secret_in = match.progress.moment


def hides_presses(table: Table) -> bool:
    """Whether it would give something away to show that someone has pressed just now."""
    return table.phase is Phase.PLAYING and table.secret_in == table.running.progress.moment


def asks_in_secret(table: Table) -> bool:
    """With rooms, even whose move it is belongs to the room. A turn that everyone can see is no
    secret, though others may meanwhile give orders in private."""
    prompts = list(filter(None, map(table.running.prompt, table.running.seats)))
    secret = [prompt for prompt in prompts if prompt.secret]
    open_turn = any(prompt.need is Need.REQUIRED and not prompt.secret for prompt in prompts)
    only_orders = open_turn and all(prompt.need is Need.OPTIONAL for prompt in secret)
    return bool(table.rooms) or (bool(secret) and not only_orders)


def _count_misses(before: Table, table: Table, now: float) -> None:
    moment = before.running.progress.moment
    was_secret = before.secret_in == moment or asks_in_secret(before)
    for seat in table.sitters:
        chair = table.chairs[seat]
        if moment in (chair.heard_in, chair.acted_in):
            continue
        if was_secret:
            # It counts for everyone, asked or not, and no seat changes hands on it. So a handover
            # says nothing of who was asked in secret.
            chair.misses += 1
        elif _went_unanswered(before.running, table.running, seat):
            chair.misses += 1
            if chair.misses >= MISSES_ALLOWED:
                seats.time_out(table, seat, now)


def _went_unanswered(before: Match, match: Match, seat: Seat) -> bool:
    asked = before.prompt(seat)
    movers = [given.seat for given in match.log if isinstance(given, Played)]
    if asked is None or asked.need is not Need.REQUIRED or seat in movers:
        return False
    # Another player's move can open a new moment while they still have time.
    return not movers or any(isinstance(given, Expired) for given in match.log)
