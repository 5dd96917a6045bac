"""Why a move that is not on offer is refused, from what the player knows."""

from engine.games.kingassassin import pieces as p
from engine.games.kingassassin.pieces import Part, Phase
from engine.moves import Move, Seat
from engine.text import counted


def objection(view: p.View, seat: Seat, move: Move, shown: dict[Seat, Part]) -> str | None:
    """`shown` is how much of this seat's card each other player has seen."""
    room = view.here
    if isinstance(move, p.Predict):
        return "Only the Gambler predicts, red or black, after the last exchange."
    if isinstance(move, p.Send):
        return _to_hostages(view, seat, move.hostages)
    if room is None or view.phase is not Phase.ROUND:
        return "The bell has rung. Cards are shown and leaders chosen only during a round."
    if isinstance(move, p.Show | p.Swap | p.Point | p.HandOver) and move.target not in room.seats:
        return "Choose a player who is in your room."
    if isinstance(move, p.Show | p.Swap | p.ShowRoom):
        return _to_showing(view, seat, move, shown)
    match move:
        case p.HandOver() if seat != room.leader:
            return "Only the leader can hand over. To change the leader, point."
        case p.Point(target) | p.HandOver(target) if target in room.retired:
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


def _to_showing(
    view: p.View, seat: Seat, move: p.Show | p.Swap | p.ShowRoom, shown: dict[Seat, Part]
) -> str:
    if move.part not in view.parts:
        return "In this game a card is shown whole or not at all."
    if isinstance(move, p.ShowRoom):
        return "You have already shown that to this room."
    assert move.target is not None
    if move.target == seat:
        return "Choose somebody else."
    if shown.get(move.target, 0) >= move.part:
        return "They have already seen that."
    glimpse = view.known.get(move.target)
    if glimpse and (move.part is Part.COLOUR or glimpse.card is not None):
        return "They have already shown you theirs. You can simply show yours."
    return "Your offer stands until they accept it, or the bell rings."


def _to_hostages(view: p.View, seat: Seat, named: tuple[Seat, ...]) -> str | None:
    room = view.here
    if room is None or view.phase is not Phase.HOSTAGES:
        return "Hostages are named when the bell rings."
    if seat != room.leader:
        return "Only your room's leader names the hostages."
    missing = view.hostages - len(room.hostages)
    if not missing:
        return "You have named your hostages, and the choice is final."
    if seat in named:
        return "A leader cannot be a hostage. Name somebody else."
    if not set(named) <= set(room.seats):
        return "Hostages must be in your room."
    if len(set(named)) < len(named) or set(named) & set(room.hostages):
        return "Name each hostage only once."
    if not 0 < len(named) <= missing:
        return f"You have {counted(missing, 'hostage')} to name."
    return None
