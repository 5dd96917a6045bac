"""Why a move that is not on offer is refused, from what the player knows."""

from typing import TYPE_CHECKING

from engine.games.coup import pieces as p
from engine.games.coup.pieces import MUST_COUP_AT, TERMS, Deed, Stage
from engine.mechanics.turns import NOT_YOUR_TURN
from engine.moves import Move, Seat
from engine.text import counted, listed

if TYPE_CHECKING:
    from engine.games.coup.rules import Coup


def objection(game: "Coup", seat: Seat, move: Move) -> str | None:
    if seat in game.turns.out:
        return "You are out of this game. Stay and watch the others lie."
    match move:
        case p.Act():
            return _to_action(game, seat, move)
        case p.Challenge() if game.challenger not in (None, seat):
            return "Someone else challenged just before you, so you risk nothing."
        case p.Challenge() | p.Block() | p.Allow():
            return _to_answer(game, seat, move)
        case p.Lose(card) if game.loss and seat in game.awaited:
            return f"You do not hold the {card}."
        case p.Keep() if game.drawn and seat == game.actor:
            hand = game.hands[seat]
            choice = listed(map(str, sorted(hand + game.drawn)))
            return f"Keep {counted(len(hand), 'card')} out of {choice}."
    return None


def _to_action(game: "Coup", seat: Seat, act: p.Act) -> str:
    terms, coins = TERMS[act.deed], game.coins[seat]
    if seat != game.actor:
        return NOT_YOUR_TURN
    if game.stage is not Stage.ACTION:
        return "You have already taken this turn's action."
    if coins >= MUST_COUP_AT and act.deed is not Deed.COUP:
        return f"With {coins} coins you must launch a Coup."
    if coins < terms.cost:
        return f"That costs {terms.cost} coins, and you have {coins}."
    if not terms.aimed:
        return f"{act.deed} takes no target."
    return "Choose another player who is still in."


def _to_answer(game: "Coup", seat: Seat, answer: Move) -> str:
    if game.stage not in p.WINDOWS:
        return "There is nothing to answer just now."
    if seat not in game.awaited:
        return "The table is not waiting for you: you have answered, or have no say in this."
    if isinstance(answer, p.Challenge):
        return "There is no claim to challenge. You may block or allow."
    if game.stage is Stage.BLOCKED or not game.terms.blocked_by:
        return "That cannot be blocked. You may challenge or allow."
    if not game.may_block(seat):
        return "Only the target may block that."
    return f"Only the {listed(map(str, game.terms.blocked_by), 'or')} blocks that."
