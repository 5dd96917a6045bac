"""Why a move that is not on offer is refused, from what the player knows."""

from engine.games.poker import pieces as p
from engine.games.poker.pieces import Player, Stage
from engine.mechanics.turns import NOT_YOUR_TURN
from engine.moves import Move, Seat
from engine.words import _


def objection(view: p.View, seat: Seat, move: Move) -> str | None:
    player = view.player(seat)
    if view.places[seat]:
        return _("You are out of chips, and out of this game.")
    if player is None:
        return _("You are not in this hand.")
    if isinstance(move, p.Show):
        return _("You can show your cards just after you win a pot unseen.")
    if view.stage is not Stage.BETTING:
        return _("The betting is over for this hand.")
    if player.folded:
        return _("You have folded this hand.")
    if not player.stack:
        return _("You are all in, so you have nothing left to decide.")
    if isinstance(move, p.OrderCheckOrFold | p.OrderCall | p.CancelOrder):
        return _to_order(view, seat, move)
    if seat != view.turn:
        return _(NOT_YOUR_TURN)
    if isinstance(move, p.Check):
        return _("You cannot check: it is {chips} to call.", chips=view.owed)
    return _to_raise(view, player, move.to if isinstance(move, p.Raise) else player.most)


def _to_order(view: p.View, seat: Seat, move: Move) -> str:
    if isinstance(move, p.CancelOrder):
        return _("You have given no order.")
    if seat == view.turn:
        return _("It is your turn, so make the move itself.")
    if isinstance(move, p.OrderCall) and not view.owed:
        return _("There is nothing to call yet.")
    return _("That is your order already.")


def _to_raise(view: p.View, player: Player, to: int) -> str | None:
    if view.raise_range is None:
        if player.most <= view.price:
            return _("You have only enough to call.")
        if all(o.folded or o.most <= view.price for o in view.players if o is not player):
            return _("Nobody has the chips to call a raise. Call or fold.")
        return _("That all-in was less than a full raise, so you can only call or fold.")
    least, most = view.raise_range
    if to > most:
        return _("The most that you can make it is {chips}, which is all in.", chips=most)
    if to < least:
        return _("The least that you can make it is {chips}.", chips=least)
    return None
