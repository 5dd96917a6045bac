"""Why a move that is not on offer is refused, from what the player knows."""

from engine.games.kingassassin import pieces as p
from engine.games.kingassassin.cast import SHY
from engine.games.kingassassin.pieces import Part, Phase
from engine.moves import Move, Seat
from engine.words import _, ngettext


def objection(view: p.View, seat: Seat, move: Move, shown: dict[Seat, Part]) -> str | None:
    """`shown` is how much of this seat's card each other player has seen."""
    room = view.here
    if isinstance(move, p.Predict):
        return _("Only the Gambler bets, red or black, after the last exchange.")
    if isinstance(move, p.Send):
        return _to_hostages(view, seat, move.hostages)
    if room is None or view.phase is not Phase.ROUND:
        return _("The bell has rung. Cards are shown and leaders chosen only during a round.")
    if isinstance(move, p.Show | p.Swap | p.Point | p.HandOver) and move.target not in room.seats:
        return _("Choose a player who is in your room.")
    if isinstance(move, p.Show | p.Swap | p.ShowRoom):
        return _to_showing(view, seat, move, shown)
    match move:
        case p.HandOver() if seat != room.leader:
            return _("Only the leader can hand over. To change the leader, point.")
        case p.Point(target) | p.HandOver(target) if target in room.retired:
            return _("That player has handed over, and cannot lead again this round.")
        case p.HandOver(target):
            return _("You already lead.") if target == seat else _("They have yet to answer.")
        case p.Point():
            return _("You are already pointing at them.")
        case p.Unpoint():
            return _("You are not pointing at anyone.")
        case p.Withdraw():
            return _("You have no offer to take back.")
    return _("Nobody is offering you the lead.")


def may_not_show(view: p.View, seat: Seat, part: Part) -> str | None:
    card = view.card_of(seat)
    if card is None or p.may_show(card, part):
        return None
    if card in SHY:
        return _("You are Shy, and may show nothing.")
    return _("You are Coy, and may show only your colour.")


def _to_showing(
    view: p.View, seat: Seat, move: p.Show | p.Swap | p.ShowRoom, shown: dict[Seat, Part]
) -> str:
    if move.part not in view.parts:
        return _("In this game a card is shown whole or not at all.")
    if reason := may_not_show(view, seat, move.part):
        return reason
    if isinstance(move, p.ShowRoom):
        return _("You have already shown that to this room.")
    assert move.target is not None
    if move.target == seat:
        return _("Choose somebody else.")
    if shown.get(move.target, 0) >= move.part:
        return _("They have already seen that.")
    glimpse = view.known.get(move.target)
    if glimpse and (move.part is Part.COLOUR or glimpse.card is not None):
        return _("They have already shown you theirs. You can simply show yours.")
    return _("Your offer stands until they accept it, or the bell rings.")


def _to_hostages(view: p.View, seat: Seat, named: tuple[Seat, ...]) -> str | None:
    room = view.here
    if room is None or view.phase is not Phase.HOSTAGES:
        return _("Hostages are named when the bell rings.")
    if seat != room.leader:
        return _("Only your room's leader names the hostages.")
    missing = view.hostages - len(room.hostages)
    if not missing:
        return _("You have named your hostages, and the choice is final.")
    if seat in named:
        return _("A leader cannot be a hostage. Name somebody else.")
    if not set(named) <= set(room.seats):
        return _("Hostages must be in your room.")
    if len(set(named)) < len(named) or set(named) & set(room.hostages):
        return _("Name each hostage only once.")
    if not 0 < len(named) <= missing:
        return ngettext(
            "You have {count} hostage to name.", "You have {count} hostages to name.", missing
        )
    return None
