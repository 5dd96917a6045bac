"""Why a move that is not on offer is refused, from what the player knows."""

from engine.games.uno import pieces as p
from engine.games.uno.deck import WILDS, Card, name_of
from engine.mechanics.turns import NOT_YOUR_TURN
from engine.moves import Move, Seat


def objection(view: p.View, seat: Seat, move: Move, playable: list[Card]) -> str | None:
    match move:
        case p.Call() if seat in view.called:
            return "You have already called Uno."
        case p.Call():
            return "Call Uno as you play your next-to-last card: just before, or just after."
        case p.Catch() if seat == view.silent:
            return "You are the one on a single card. Call Uno, quickly!"
        case p.Catch():
            return "There is nobody to catch just now."
        case _ if seat != view.turn:
            return NOT_YOUR_TURN
        case p.Challenge():
            return "There is no Wild Draw 4 to challenge."
        case p.Accept():
            return "You have no penalty to accept."
        case p.Play(card) if card not in view.hand:
            return "You do not hold that card."
        case p.Play(card) if card in playable:
            return (
                "Name a colour for your wild." if card in WILDS else "Only a wild takes a colour."
            )
        case _ if view.owed:
            return f"You face {view.owed} cards. Answer that first."
        case _ if view.drawn is not None:
            fate = "play or keep" if view.options.rules == "published" else "play"
            return f"You have drawn the {name_of(view.drawn)}. It is all that you can {fate}."
        case p.Play(card):
            top = name_of(view.top)
            return f"The {name_of(card)} does not go on the {top}. The colour is {view.colour}."
        case p.Draw():
            return "You hold a card that fits, so you must play."
    return "You have not drawn a card to keep."
