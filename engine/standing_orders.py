"""Moves that a player has asked to have made for them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from engine.computer import Observation
from engine.moves import Move
from engine.words import N_


@dataclass(frozen=True)
class StandingOrder:
    key: str
    label: str
    choose: Callable[[Observation[Any]], Move | None]
    """The move, or `None` where the player must decide."""
    public: bool = False
    """Whether it applies depends only on what everyone knows. Otherwise its player is alerted as
    if they had no order, since an alert left out would tell the table something."""
    offer: str = ""
    """A word or two, for a button beside a move that it would have made. Otherwise its label."""
    given_in_play: bool = False
    """It has no switch. A player gives it by a secret move, and `choose` reads their view."""


def _only_move(seen: Observation[Any]) -> Move | None:
    return seen.prompt.only_move


def _allow_unless_aimed(seen: Observation[Any]) -> Move | None:
    return None if seen.prompt.aimed else seen.prompt.allow


FORCED_MOVES = StandingOrder(
    "forced", N_("Play forced moves for me"), _only_move, offer=N_("Auto-play")
)
ALLOW_UNLESS_AIMED = StandingOrder(
    "allow",
    N_("Allow unless it is aimed at me"),
    _allow_unless_aimed,
    public=True,
    offer=N_("Auto-allow"),
)


def ordered_move(orders: Iterable[StandingOrder], seen: Observation[Any]) -> Move | None:
    if seen.prompt.reoffered is not None:
        return None
    return next((move for order in orders if (move := order.choose(seen)) is not None), None)
