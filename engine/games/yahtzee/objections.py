"""Why a move is refused."""

from engine.games.yahtzee import pieces as p
from engine.games.yahtzee.card import UPPER, offers
from engine.games.yahtzee.words import named
from engine.mechanics.dice import not_among
from engine.mechanics.turns import NOT_YOUR_TURN
from engine.moves import Move, Seat
from engine.words import _


def objection(view: p.View, seat: Seat, move: Move) -> str | None:
    hand, open_boxes = view.hands[seat], view.cards[seat].open_boxes
    if hand is None:
        return _("You have scored this round.") if view.together else _(NOT_YOUR_TURN)
    match move:
        case p.Roll() if not hand.rolls_left:
            return _("You have had your three rolls. Choose a box.")
        case p.Roll(after=after) if 0 < after < hand.rolls:
            return _("You have made that roll already.")
        case p.Roll(held) if held == hand.dice:
            return _("To keep all five dice, choose a box.")
        case p.Roll(held):
            return not_among(held, hand.dice)
        case p.Score(box) if box not in open_boxes:
            return _("You have filled that box already.")
        case p.Score() if (own := UPPER[hand.dice[0] - 1]) in offers(hand.dice, open_boxes):
            return _("This Yahtzee is a joker, and must go in {box}.", box=named(own))
        case p.Score():
            return _("This Yahtzee is a joker, and must go in a lower box.")
    return None
