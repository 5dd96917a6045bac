"""Why a move that is not on offer is refused, from what the player knows."""

from typing import TYPE_CHECKING

from engine.games.kingassassin import pieces as p
from engine.games.kingassassin.chamber import Chamber
from engine.games.kingassassin.pieces import Phase
from engine.moves import Move, Seat
from engine.text import counted

if TYPE_CHECKING:
    from engine.games.kingassassin.rules import KingAndAssassin


def objection(game: "KingAndAssassin", seat: Seat, move: Move) -> str | None:
    chamber = game.chamber_of(seat)
    if isinstance(move, p.Predict):
        return "Only the Gambler predicts, red or black, after the last exchange."
    if isinstance(move, p.Send):
        return _to_hostages(game, seat, move.hostages, chamber)
    if game.phase is not Phase.ROUND:
        return "The bell has rung. Cards are shown and leaders chosen only during a round."
    if (
        isinstance(move, p.Show | p.Swap | p.Point | p.HandOver)
        and move.target not in chamber.seats
    ):
        return "Choose a player who is in your room."
    if isinstance(move, p.Show | p.Swap | p.ShowRoom):
        return _to_showing(game, seat, move)
    match move:
        case p.HandOver() if seat != chamber.leader:
            return "Only the leader can hand over. To change the leader, point."
        case p.Point(target) | p.HandOver(target) if target in chamber.retired:
            return "That player has handed over, and cannot lead again this round."
        case p.HandOver(target):
            return "You already lead." if target == seat else "They have yet to answer."
        case p.Point():
            return "You are already pointing at them."
        case p.Unpoint():
            return "You are not pointing at anyone."
        case p.Withdraw():
            return "You have no offer to take back."
    return "Nobody is offering you the lead."


def _to_showing(game: "KingAndAssassin", seat: Seat, move: p.Show | p.Swap | p.ShowRoom) -> str:
    if move.part not in game.parts:
        return "In this game a card is shown whole or not at all."
    if isinstance(move, p.ShowRoom):
        return "You have already shown that to this room."
    assert move.target is not None
    if move.target == seat:
        return "Choose somebody else."
    if game.has_seen(move.target, seat, move.part):
        return "They have already seen that."
    if game.has_seen(seat, move.target, move.part):
        return "They have already shown you theirs. You can simply show yours."
    return "Your offer stands until they accept it, or the bell rings."


def _to_hostages(
    game: "KingAndAssassin", seat: Seat, named: tuple[Seat, ...], chamber: Chamber
) -> str | None:
    missing = game.missing(chamber)
    if game.phase is not Phase.HOSTAGES:
        return "Hostages are named when the bell rings."
    if seat != chamber.leader:
        return "Only your room's leader names the hostages."
    if not missing:
        return "You have named your hostages, and the choice is final."
    if seat in named:
        return "A leader cannot be a hostage. Name somebody else."
    if not set(named) <= set(chamber.seats):
        return "Hostages must be in your room."
    if len(set(named)) < len(named) or set(named) & set(chamber.hostages):
        return "Name each hostage only once."
    if not 0 < len(named) <= missing:
        return f"You have {counted(missing, 'hostage')} to name."
    return None
