"""Why a move is refused."""

from engine.games.farkle import pieces as p
from engine.games.farkle.scoring import ways
from engine.mechanics.dice import not_among, spelt
from engine.mechanics.turns import NOT_YOUR_TURN
from engine.moves import Move, Seat
from engine.text import listed
from engine.words import _


def objection(view: p.View, seat: Seat, move: Move) -> str:
    if seat != view.turn:
        return _(NOT_YOUR_TURN)
    if isinstance(move, p.Roll):
        choices = listed((f"**{spelt(aside)}**" for aside in ways(view.dice)), "or")
        return not_among(move.aside, view.dice) or _(
            "Every die that you keep must score. Keep {choices}.", choices=choices
        )
    return _(
        "Your first bank must be {least} or more, and you have {points}.",
        least=view.least_bank,
        points=view.bankable,
    )
