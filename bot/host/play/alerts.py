"""Who is due an alert. It is worked out from the table, so none is ever left over."""

from collections.abc import Sequence

from bot.host.notices import Narration
from bot.host.table import Table
from bot.store.preferences import AlertTiming
from engine.alerts import Reason, private_reason, public_reason
from engine.events import Entry, Event
from engine.match import Match
from engine.moves import Move, Seat
from engine.scene import Names


def in_public(table: Table, seat: Seat) -> Reason | None:
    """The alert that a seat is due, if it is to be sent where others can see it."""
    if not _wants_one(table, seat) or table.chairs[seat].moved_openly_in == _moment(table):
        return None
    return public_reason(table.running, seat, table.orders_of(seat))


def in_private(table: Table, seat: Seat) -> Reason | None:
    return decision_for(table, seat) if _wants_one(table, seat) else None


def decision_for(table: Table, seat: Seat) -> Reason | None:
    """A player has something to decide, and their own press has not just shown it to them."""
    if not table.is_live or seat not in table.sitters:
        return None
    if table.chairs[seat].pressed_in == _moment(table):
        return None
    return private_reason(table.running, seat, table.orders_of(seat))


def _wants_one(table: Table, seat: Seat) -> bool:
    if not table.is_live or not table.chairs[seat].sitter:
        return False
    timing = table.chairs[seat].preferences.alerts
    is_slow = table.nudged_in == _moment(table)
    return timing is AlertTiming.AT_ONCE or (timing is AlertTiming.WHEN_SLOW and is_slow)


def _moment(table: Table) -> int:
    return table.running.progress.moment


def play_and_note(table: Table, seat: Seat, move: Move, now: float, lag: float = 0) -> None:
    """Make a move, and note whether the table saw this seat make it."""
    match = table.running
    prompt, moment, events = match.prompt(seat), _moment(table), len(match.history)
    match.play(seat, move, now, lag)
    told = any(not isinstance(entry.audience, tuple) for entry in match.history[events:])
    if prompt and not prompt.secret and (told or _moment(table) != moment):
        table.chairs[seat].moved_openly_in = _moment(table)


def tell_players(table: Table, entries: Sequence[Entry[Event]]) -> None:
    """Owe each player a message for what has just happened to them."""
    match = table.running
    for seat, person in table.sitters.items():
        for entry in entries:
            if entry.reaches(seat) and _has_words(match, entry.event, table.names, seat):
                narration = Narration.of(match, [entry], table.names, seat)
                table.message(to=(person.id,), narration=narration)


def _has_words(match: Match, event: Event, names: Sequence[str], seat: Seat) -> bool:
    return bool(match.game.screens.tell_player(event, Names(names, seat, "")))
