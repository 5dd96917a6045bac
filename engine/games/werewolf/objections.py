"""Why a move that is not on offer is refused, from what the player knows."""

from engine.games.werewolf import pieces as p
from engine.games.werewolf.pieces import Statement
from engine.moves import Move, Seat
from engine.words import _


def objection(view: p.View, seat: Seat, move: Move) -> str | None:
    if seat not in view.living:
        return _("The dead cannot vote, act or speak. You can whisper to the other dead.")
    if view.night != isinstance(move, p.Choose | p.Done | p.Follow):
        return (
            _("The village is asleep. Wait for dawn.") if view.night else _("Wait for nightfall.")
        )
    assert view.secrets
    if view.night and seat in view.secrets.done:
        return _("You are done for tonight. Dawn comes when everyone is.")
    if isinstance(move, Statement) and view.statements.get(seat, 0) >= p.STATEMENTS_A_DAY:
        return _("You have said all that you may today. You can still vote.")
    if isinstance(move, p.Follow):
        return _("Only a wolf who is hunting with a pack can follow it.")
    if isinstance(move, p.Claim):
        return _("Claim one of the roles in play. Your hand lists them.")
    assert isinstance(move, p.Choose | p.Vote | p.Report | p.Accuse | p.Defend)
    if move.target is None or move.target not in range(len(view.in_play)):
        return _("Choose a player at this table.")
    if move.target == seat and not isinstance(move, p.Defend):
        return _("Choose someone other than yourself.")
    if move.target not in view.living:
        return _("That player is dead. Choose one of the living.")
    if isinstance(move, p.Choose):
        return _("Wolves do not hunt their own. Choose someone outside the pack.")
    return None if isinstance(move, p.Vote) else _("Choose a reason as well.")
