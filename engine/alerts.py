"""Why a seat should be alerted, and whether the table may see that it is."""

from collections.abc import Sequence
from enum import Enum, auto

from engine.match import Match
from engine.moves import Need, Seat
from engine.standing_orders import StandingOrder, ordered_move

SHORTEST_CLOCK = 10
"""In seconds. A fixed clock shorter than this is a test of reflexes, which an alert would spoil."""


class Reason(Enum):
    AWAITED = auto()
    AIMED_AT = auto()


def public_reason(match: Match, seat: Seat, orders: Sequence[StandingOrder]) -> Reason | None:
    """For an alert that others can see. It depends on nothing that they do not know."""
    prompt, reason = match.prompt(seat), _reason(match, seat)
    if not (prompt and reason) or prompt.secret or answered_openly(match, seat, orders):
        return None
    return reason


def private_reason(match: Match, seat: Seat, orders: Sequence[StandingOrder]) -> Reason | None:
    """For an alert that only the seat's player can see."""
    reason = _reason(match, seat)
    if reason and orders and ordered_move(orders, match.observation(seat)) is not None:
        return None
    return reason


def answered_openly(match: Match, seat: Seat, orders: Sequence[StandingOrder]) -> bool:
    """Whether, as far as the table can tell, a standing order will answer this seat's prompt."""
    return any(o.public and o.choose(match.observation(seat)) is not None for o in orders)


def _reason(match: Match, seat: Seat) -> Reason | None:
    prompt, timer = match.prompt(seat), match.main_timer
    if not (prompt and timer) or (timer.length < SHORTEST_CLOCK and not timer.clock.paced):
        return None
    if prompt.aimed:
        return Reason.AIMED_AT
    return None if prompt.need is Need.OPTIONAL else Reason.AWAITED
