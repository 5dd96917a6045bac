"""Seats that change between hands: a latecomer is dealt in, and a leaver is not."""

from bot.host.calls import Person
from bot.host.seating import seats
from bot.host.seating.names import seat_name
from bot.host.table import Chair, Phase, Table
from engine.inputs import Reseated
from engine.moves import Seat
from engine.words import _


def is_open_to(table: Table, person: Person) -> bool:
    """Whether they would be given a new seat in the game under way."""
    return table.seat_of(person.id) is None and _has_room(table)


def _has_room(table: Table) -> bool:
    return (
        _takes_late_seats(table)
        and len(_occupied(table)) < table.game.seats[-1]
        and len(table.chairs) < table.game.most_seats_ever
    )


def join(table: Table, person: Person) -> str:
    """They join the queue, from which `settle` seats them before the table is saved."""
    seats.join_next_game(table, person)
    return _("You have a seat, and will be dealt in at the next deal.")


def settle(table: Table, now: float) -> None:
    """Seat whoever is waiting, and tell the rules who is at the table, however that changed."""
    if not _takes_late_seats(table) or table.running.outcome:
        return
    arrivals = []
    while table.queue and _has_room(table):
        arrivals.append(_add_chair(table, table.queue[0]))
    match = table.running
    # Someone who comes back to a full table waits for a place, and takes nobody else's.
    by_claim = sorted(_occupied(table), key=lambda seat: seat not in match.seated)
    seated = tuple(sorted(by_claim[: table.game.seats[-1]]))
    if seated and seated != match.seated:
        match.apply(Reseated(now, seated))
    for seat in arrivals:
        seats.take_back(table, seat, now)


def _takes_late_seats(table: Table) -> bool:
    return table.phase is Phase.PLAYING and table.running.state.takes_late_seats()


def _occupied(table: Table) -> list[Seat]:
    """The seats of people who are here, and computers' own."""
    return [
        seat
        for seat, chair in enumerate(table.chairs)
        if chair.sitter or (chair.owner is None and table.computer_players)
    ]


def _add_chair(table: Table, person: Person) -> Seat:
    table.queue = [waiting for waiting in table.queue if waiting.id != person.id]
    table.requests = [request for request in table.requests if request.person.id != person.id]
    table.chairs.append(Chair(seat_name(person.name, table.names), person))
    seat = table.seen[person.id] = len(table.chairs) - 1
    return seat
