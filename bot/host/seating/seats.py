"""Coming and going. A seat never leaves a match: only who plays it changes."""

from bot.host import pauses
from bot.host.calls import Person
from bot.host.seating import lobby
from bot.host.seating.names import seat_name
from bot.host.table import Phase, SeatRequest, Table
from engine.chance import commitment
from engine.inputs import Hosted
from engine.moves import Refusal, Seat
from engine.phrases import Phrase, phrase
from engine.text import literal
from engine.words import N_, _, ngettext

MOST_WAITING = 20
_LEFT = N_("{name} has left.")
_REMOVED = N_("{name} was removed from the table.")
_WITHDRAWN = N_("{name} cannot play just now.")
_AWAY = N_("{name} seems to be away.")


def join(table: Table, person: Person, now: float) -> str | None:
    _refuse_the_kicked(table, person)
    seat = table.seat_of(person.id)
    if table.phase is Phase.LOBBY:
        lobby.sit(table, person)
    elif seat is None:
        return join_next_game(table, person)
    elif table.chairs[seat].away:
        take_back(table, seat, now)
    else:
        raise Refusal(_("You already have a seat. **My hand** shows it."))
    return None


def join_next_game(table: Table, person: Person) -> str:
    _refuse_the_kicked(table, person)
    if table.phase is Phase.LOBBY:
        lobby.sit(table, person)
    elif table.seat_of(person.id) is not None:
        raise Refusal(_("You already have a seat. Press **Join** on the board if you were away."))
    elif all(waiting.id != person.id for waiting in table.queue):
        if len(table.queue) >= MOST_WAITING:
            raise Refusal(
                ngettext(
                    "{count} person is waiting already. Join the next lobby.",
                    "{count} people are waiting already. Join the next lobby.",
                    MOST_WAITING,
                )
            )
        table.queue.append(person)
    return _("You will be dealt in next game.")


def leave(table: Table, person: Person, now: float) -> str:
    seat = table.seat_of(person.id)
    was_waiting = _stop_waiting(table, person.id)
    if seat is None and not was_waiting and person.id != table.host.id:
        raise Refusal(_("You are not at this table."))
    if seat is not None:
        _vacate(table, seat, _LEFT, now)
    _after_departure(table, person, now)
    if seat is not None and table.phase is Phase.PLAYING:
        return _("You have left. Press **Join** on the board to take your seat back.")
    return _("You have left the table.")


def kick(table: Table, name: str, now: float) -> str:
    if name not in table.names:
        raise Refusal(_("They have already gone."))
    seat = table.names.index(name)
    chair = table.chairs[seat]
    owner = chair.owner
    if owner is None and table.phase is not Phase.LOBBY:
        raise Refusal(_("That seat is a computer's already."))
    _vacate(table, seat, _REMOVED, now)
    if owner:
        chair.owner, chair.away = None, False
        table.kicked = [*table.kicked[1 - lobby.MOST_IN_A_LOBBY :], owner.id]
        _after_departure(table, owner, now)
    return _("{name} has been removed.", name=chair.bold_name)


def time_out(table: Table, seat: Seat, now: float) -> None:
    person = table.sitters[seat]
    _vacate(table, seat, _AWAY, now)
    _after_departure(table, person, now)


def can_withdraw(table: Table, user_id: int, *, for_good: bool) -> bool:
    waiting = [*table.queue, *(request.person for request in table.requests)]
    if any(person.id == user_id for person in [*table.sitters.values(), *waiting]):
        return True
    if user_id == table.host.id and (table.sitters or table.phase is not Phase.PLAYING):
        return True
    return for_good and table.seat_of(user_id) is not None


def withdraw(table: Table, user_id: int, now: float, *, for_good: bool) -> None:
    """The server will not let them play. The table is not told why."""
    _stop_waiting(table, user_id)
    person = table.host if user_id == table.host.id else None
    if (seat := table.seat_of(user_id)) is not None:
        chair = table.chairs[seat]
        person = chair.owner
        _vacate(table, seat, _WITHDRAWN, now)
        if for_good:
            chair.owner, chair.away = None, False
    if person:
        _after_departure(table, person, now)


def take_back(table: Table, seat: Seat, now: float) -> None:
    chair = table.chairs[seat]
    chair.away, chair.misses = False, 0
    _after_arrival(table, seat, now)


def open_seats(table: Table, user_id: int) -> list[Seat]:
    """The seats that someone may ask for. Having seen one seat's secrets rules out the rest."""
    if mark(table, user_id) in table.erased:
        return []
    return [
        seat
        for seat, chair in enumerate(table.chairs)
        if chair.owner is None and not table.running.state.silenced(seat)
        if table.seen.get(user_id, seat) == seat
    ]


def mark(table: Table, user_id: int) -> str:
    return commitment(f"{table.running.setup.seed}/{user_id}")


def ask_for(table: Table, person: Person, seat: Seat, now: float) -> str:
    _refuse_the_kicked(table, person)
    table.require_game()
    if table.seat_of(person.id) is not None:
        raise Refusal(_("You already have a seat. Press **Join** on the board if you were away."))
    if seat not in open_seats(table, person.id):
        raise Refusal(_("That seat is not open to you. Press **Join** to see which are."))
    if person.id == table.host.id or not table.sitters:
        _take_over(table, person, seat, now)
        return _("The seat is yours. **My hand** shows it.")
    others = [request for request in table.requests if request.person.id != person.id]
    if len(others) >= MOST_WAITING:
        raise Refusal(_("The host has too many requests already. Try again in a moment."))
    if len(others) == len(table.requests):
        asking = phrase(
            "{host}, **{name}** asks to take over a seat. Answer on the board.",
            host=table.host.mention,
            name=literal(person.name),
        )
        table.announce(asking, pings=(table.host.id,))
    table.requests = [*others, SeatRequest(person, seat)]
    return _("I have asked the host. Your hand will arrive if they agree.")


def answer_request(table: Table, user_id: int, approved: bool, now: float) -> None:
    request = next((r for r in table.requests if r.person.id == user_id), None)
    if request is None:
        raise Refusal(_("That request has been answered."))
    table.requests.remove(request)
    if approved:
        _take_over(table, request.person, request.seat, now)
    elif len(table.queue) < MOST_WAITING:
        join_next_game(table, request.person)
        word = phrase("{name}: You will be dealt in next game.", name=request.person.mention)
        table.announce(word, pings=(user_id,))


def after_game(table: Table) -> None:
    """Those who were asking for a seat wait for the next game, and nothing else of it is kept."""
    table.queue += [
        request.person for request in table.requests if request.person not in table.queue
    ]
    table.whispers, table.requests, table.erased = [], [], []
    table.paused_at, table.remark, table.deserted, table.stop_vote = None, "", False, None


def make_host(table: Table, person: Person, now: float) -> None:
    table.host = person
    if table.phase is Phase.PLAYING:
        table.running.apply(Hosted(now, host_seat(table)))


def host_seat(table: Table) -> Seat:
    """The seat that acts for the host, in a game that gives the host moves."""
    seat = table.seat_of(table.host.id)
    return seat if seat is not None and seat in table.sitters else min(table.sitters, default=0)


def _take_over(table: Table, person: Person, seat: Seat, now: float) -> None:
    chair = table.chairs[seat]
    news = phrase("{name} takes over from {other}.", name=person.mention, other=chair.bold_name)
    table.announce(news, pings=(person.id,))
    others = [name for name in table.names if name != chair.name]
    chair.name, chair.owner = seat_name(person.name, others), person
    table.seen.pop(person.id, None)
    table.seen[person.id] = seat
    _stop_waiting(table, person.id)
    take_back(table, seat, now)


def _vacate(table: Table, seat: Seat, why: str, now: float) -> None:
    if table.phase is Phase.LOBBY:
        del table.chairs[seat]
        return
    chair = table.chairs[seat]
    person, chair.away = chair.sitter, True
    if person and table.phase is Phase.PLAYING:
        table.announce(phrase(why, name=person.mention), " ", _stand_in(table), pings=(person.id,))


def _stand_in(table: Table) -> Phrase:
    if table.computer_players:
        return phrase("A computer plays on.")
    return phrase("The seat stands empty.")


def _after_arrival(table: Table, seat: Seat, now: float) -> None:
    table.chairs[seat].edition += 1
    table.requests = [request for request in table.requests if request.seat != seat]
    if table.paused_at is not None and table.deserted:
        pauses.resume(table, now)
    if len(table.sitters) == 1 and table.host.id in table.seen:
        make_host(table, table.sitters[seat], now)


def _after_departure(table: Table, person: Person, now: float) -> None:
    heir = next(iter(table.sitters.values()), None)
    if heir:
        if person.id == table.host.id and table.phase is Phase.PLAYING:
            table.announce(phrase("{name} is now the host.", name=f"**{literal(heir.name)}**"))
        make_host(table, heir if person.id == table.host.id else table.host, now)
    elif table.is_live:
        pauses.desert(table, now)
    elif table.phase is not Phase.PLAYING and person.id == table.host.id:
        table.close(phrase("Everyone has left."))


def _stop_waiting(table: Table, user_id: int) -> bool:
    before = len(table.queue) + len(table.requests)
    table.queue = [person for person in table.queue if person.id != user_id]
    table.requests = [request for request in table.requests if request.person.id != user_id]
    return len(table.queue) + len(table.requests) < before


def _refuse_the_kicked(table: Table, person: Person) -> None:
    if person.id in table.kicked:
        raise Refusal(_("You were removed from this table, so you cannot join it again."))
