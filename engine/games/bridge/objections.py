"""Why a move that is not on offer is refused, from what the player knows."""

from engine.games.bridge import pieces as p
from engine.games.bridge.words import call_name
from engine.mechanics.turns import NOT_YOUR_TURN
from engine.moves import Move, Seat
from engine.trick_screens import objection_to
from engine.words import _


def objection(view: p.View, seat: Seat, move: Move) -> str | None:
    if isinstance(move, p.Bid | p.Pass | p.Double | p.Redouble):
        return _to_call(view, seat, move)
    if isinstance(move, p.Accept | p.PlayOn):
        return _("There is no claim for you to answer.")
    if view.play is None:
        return _("The auction is still going on.")
    if view.claim is not None:
        return _("The defenders must answer the claim first.")
    if isinstance(move, p.Claim | p.HandOver) and seat != view.in_charge:
        return _("Only whoever is playing the contract can do that.")
    if seat == view.dummy != view.in_charge:
        return _("You are dummy, so your partner plays your cards.")
    if seat not in view.awaited:
        return _(NOT_YOUR_TURN)
    if isinstance(move, p.Play):
        return objection_to(move.card, view.hands[view.turn] or (), view.play.current)
    if isinstance(move, p.HandOver):
        return _("The play has been handed over once already.")
    if not view.may_claim:
        return _("Finish this trick before you claim again.")
    return _("Claim from 0 to {number} of the tricks that are left.", number=view.play.left)


def _to_call(view: p.View, seat: Seat, move: Move) -> str:
    if view.play is not None:
        return _("The auction is over.")
    if seat not in view.awaited:
        return _(NOT_YOUR_TURN)
    if isinstance(move, p.Double):
        return _("You can double only the other side's bid, and only once.")
    if isinstance(move, p.Redouble):
        return _("You can redouble only when the other side has doubled your side's bid.")
    if move not in p.CALLS:
        return _("A bid is a level from 1 to 7, with a suit or no trumps.")
    return _("A bid must be higher than {bid}.", bid=call_name(view.auction.highest))
