"""The standing order that carries out what a player decided before their turn."""

from engine.computer import Observation
from engine.games.poker import pieces as p
from engine.moves import Move
from engine.standing_orders import StandingOrder
from engine.words import N_


def _as_ordered(seen: Observation[p.View]) -> Move | None:
    view = seen.view
    if view.order is None or view.turn != seen.seat:
        return None
    if view.order.call is None:
        return p.Fold() if view.owed else p.Check()
    return p.Call() if view.order.call == view.owed else None


AS_ORDERED = StandingOrder(
    "ahead", N_("Check or fold, or call this amount"), _as_ordered, given_in_play=True
)
