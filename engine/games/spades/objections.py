"""Why a move in Spades is refused."""

from engine.games.spades import pieces as p
from engine.moves import Move, Seat
from engine.trick_screens import objection_to
from engine.words import _


def objection(view: p.View, seat: Seat, move: Move) -> str | None:
    if isinstance(move, p.Play):
        return _to_a_card(view, seat, move.card)
    if isinstance(move, p.Look) and view.hand:
        return _("You have picked up your cards already.")
    if view.bids[seat] is not None:
        return _("You have bid already, and a bid cannot be changed.")
    if isinstance(move, p.BlindNil) and not view.options.blind_nil:
        return _("Blind nil is switched off in this game.")
    if isinstance(move, p.BlindNil) and view.hand:
        return _("You have seen your cards. A blind nil comes before that, when 100 behind.")
    if seat != view.turn:
        return _("It is not your turn to bid.")
    if not view.hand:
        return _("Look at your cards first, or bid blind nil.")
    if isinstance(move, p.Bid) and move.tricks in p.BIDS:
        return _("Your side must bid at least {minimum} in all.", minimum=view.options.minimum)
    return _("Bid nil, or from 1 to 13.")


def _to_a_card(view: p.View, seat: Seat, card: int) -> str:
    if view.is_bidding:
        return _("Everyone bids before a card is played.")
    if seat != view.turn:
        return _("It is not your turn.")
    return objection_to(card, view.hand, view.tricks.current) or _(
        "You cannot lead a spade until one has been played on another suit."
    )
