"""Why a move that is not on offer is refused, from what the player knows."""

from engine.games.coup import pieces as p
from engine.games.coup.pieces import MUST_COUP_AT, TERMS, Deed, Stage
from engine.mechanics.turns import NOT_YOUR_TURN
from engine.moves import Move, Seat
from engine.text import counted, listed


def objection(view: p.View, seat: Seat, move: Move) -> str | None:
    if not view.hand:
        return "You are out of this game. Stay and watch the others lie."
    match move:
        case p.Act():
            return _to_action(view, seat, move)
        case p.Challenge() if view.challenger not in (None, seat):
            return "Someone else challenged just before you, so you risk nothing."
        case p.Challenge() | p.Block() | p.Allow():
            return _to_answer(view, seat, move)
        case p.Lose(card) if view.stage is Stage.LOSS and seat in view.awaited:
            return f"You do not hold the {card}."
        case p.Keep() if view.drawn:
            choice = listed(map(str, sorted(view.hand + view.drawn)))
            return f"Keep {counted(len(view.hand), 'card')} out of {choice}."
    return None


def _to_action(view: p.View, seat: Seat, act: p.Act) -> str:
    terms, coins = TERMS[act.deed], view.coins[seat]
    if seat != view.turn:
        return NOT_YOUR_TURN
    if view.stage is not Stage.ACTION:
        return "You have already taken this turn's action."
    if coins >= MUST_COUP_AT and act.deed is not Deed.COUP:
        return f"With {coins} coins you must launch a Coup."
    if coins < terms.cost:
        return f"That costs {terms.cost} coins, and you have {coins}."
    if not terms.aimed:
        return f"{act.deed} takes no target."
    return "Choose another player who is still in."


def _to_answer(view: p.View, seat: Seat, answer: Move) -> str:
    if view.stage not in p.WINDOWS:
        return "There is nothing to answer just now."
    if seat not in view.awaited:
        return "The table is not waiting for you: you have answered, or have no say in this."
    if isinstance(answer, p.Challenge):
        return "There is no claim to challenge. You may block or allow."
    assert view.act
    blocked_by = TERMS[view.act.deed].blocked_by
    if view.stage is Stage.BLOCKED or not blocked_by:
        return "That cannot be blocked. You may challenge or allow."
    if not view.may_block:
        return "Only the target may block that."
    return f"Only the {listed(map(str, blocked_by), 'or')} blocks that."
