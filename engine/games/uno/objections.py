"""Why a move that is not on offer is refused, from what the player knows."""

from engine.games.uno import pieces as p
from engine.games.uno.deck import WILDS, Card, name_of
from engine.games.uno.pairs import team_of
from engine.mechanics.turns import NOT_YOUR_TURN
from engine.moves import Move, Seat
from engine.words import _, ngettext


def objection(view: p.View, seat: Seat, move: Move, playable: list[Card]) -> str | None:
    if isinstance(move, p.Call | p.Catch):
        return _why_no_shout(view, seat, move)
    if seat != view.turn:
        return _why_not_out_of_turn(view, move)
    match move:
        case p.Trade() if view.trading:
            return _("Choose another player to trade hands with.")
        case p.Trade():
            return _("You trade hands only after a 7, with **Sevens and zeros** on.")
        case _ if view.trading:
            return _("You played a 7. Choose whose hand to take.")
        case p.Challenge():
            return _("There is no Wild Draw 4 to challenge.")
        case p.Accept():
            return _("You have no penalty to accept.")
        case p.Play(card) if card not in view.hand:
            return _("You do not hold that card.")
        case p.Play(card) if card in playable and card in WILDS:
            return _("Name a colour for your wild.")
        case p.Play(card) if card in playable:
            return _("Only a wild takes a colour.")
        case _ if view.owed:
            return ngettext(
                "You face {count} card. Answer that first.",
                "You face {count} cards. Answer that first.",
                view.owed,
            )
        case _ if view.drawn is not None and view.options.rules == "published":
            return _(
                "You drew {card}. It is all that you can play or keep.", card=name_of(view.drawn)
            )
        case _ if view.drawn is not None:
            return _("You drew {card}. It is all that you can play.", card=name_of(view.drawn))
        case p.Play(card):
            return _(
                "{card} does not go on {top}. The colour is {colour}.",
                card=name_of(card),
                top=name_of(view.top),
                colour=view.colour,
            )
        case p.Draw():
            return _("You hold a card that fits, so you must play.")
    return _("You have not drawn a card to keep.")


def _why_no_shout(view: p.View, seat: Seat, move: Move) -> str:
    match move:
        case p.Call() if seat in view.called:
            return _("You have already called Uno.")
        case p.Call():
            return _("Call Uno as you play your next-to-last card: just before, or just after.")
        case p.Catch() if seat == view.silent:
            return _("You are the one on a single card. Call Uno, quickly!")
        case p.Catch() if view.silent in team_of(seat, len(view.counts), view.options):
            return _("You cannot catch your own partner.")
    return _("There is nobody to catch just now.")


def _why_not_out_of_turn(view: p.View, move: Move) -> str:
    if not (isinstance(move, p.Play) and view.options.jump_in):
        return _(NOT_YOUR_TURN)
    if view.top in WILDS:
        return _("It is not your turn, and nobody can jump in on a wild.")
    if view.has_drawn or view.trading:
        return _("You cannot jump in halfway through someone's turn.")
    if move.card == view.top and move.card in view.hand:
        return _("Only a wild takes a colour.")
    return _("It is not your turn. To jump in, you need another {card}.", card=name_of(view.top))
