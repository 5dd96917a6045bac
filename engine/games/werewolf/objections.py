"""Why a move that is not on offer is refused, from what the player knows."""

from engine.games.werewolf import pieces as p
from engine.games.werewolf.pieces import Statement
from engine.moves import Move, Seat


def objection(view: p.View, seat: Seat, move: Move) -> str | None:
    if seat not in view.living:
        return "The dead cannot vote, act or speak. You can whisper to the other dead."
    if view.night != isinstance(move, p.Choose | p.Done | p.Follow):
        return "The village is asleep. Wait for dawn." if view.night else "Wait for nightfall."
    assert view.secrets
    if view.night and seat in view.secrets.done:
        return "You are done for tonight. Dawn comes when everyone is."
    if isinstance(move, Statement) and view.statements.get(seat, 0) >= p.STATEMENTS_A_DAY:
        return f"You have made today's {p.STATEMENTS_A_DAY} statements. You can still vote."
    if isinstance(move, p.Follow):
        return "Only a wolf who is hunting with a pack can follow it."
    if isinstance(move, p.Claim):
        return "Claim one of the roles in play. The board lists them."
    assert isinstance(move, p.Choose | p.Vote | p.Report | p.Accuse | p.Defend)
    if move.target is None or move.target not in range(len(view.in_play)):
        return "Choose a player at this table."
    if move.target == seat and not isinstance(move, p.Defend):
        return "Choose someone other than yourself."
    if move.target not in view.living:
        return "That player is dead. Choose one of the living."
    if isinstance(move, p.Choose):
        return "Wolves do not hunt their own. Choose someone outside the pack."
    return None if isinstance(move, p.Vote) else "Choose a reason as well."
