"""Why a move that is not on offer is refused, from what the player knows."""

from engine.games.coup import pieces as p
from engine.games.coup.pieces import MUST_COUP_AT, TERMS, Deed, Stage
from engine.games.coup.words import named, the
from engine.mechanics.turns import NOT_YOUR_TURN
from engine.moves import Move, Seat
from engine.text import listed
from engine.words import N_, _, ngettext

LACKING = {
    Deed.SWAP: N_("This game has the Inquisitor, not the Ambassador. Use Exchange."),
    Deed.EXCHANGE: N_("This game has the Ambassador, not the Inquisitor. Use Swap."),
    Deed.EXAMINE: N_("This game has no Inquisitor."),
    Deed.CONVERT: N_("This game has no factions."),
    Deed.EMBEZZLE: N_("This game has no factions."),
}


def objection(view: p.View, seat: Seat, move: Move) -> str | None:
    if not view.hand:
        return _("You are out of this game. Stay and watch the others lie.")
    match move:
        case p.Act():
            return _to_action(view, seat, move)
        case p.Challenge() if view.challenger not in (None, seat):
            return _("Someone else challenged just before you, so you risk nothing.")
        case p.Challenge() | p.Block() | p.Allow():
            return _to_answer(view, seat, move)
        case p.Lose(card) if view.stage is Stage.LOSS and seat in view.awaited:
            return _("You do not hold {the_card}.", the_card=the(card))
        case p.Show(card) if view.stage is Stage.SHOW and seat in view.awaited:
            return _("You do not hold {the_card}.", the_card=the(card))
        case p.Show():
            return _("No Inquisitor is waiting to see a card of yours.")
        case p.Verdict():
            return _("You are not examining a card.")
        case p.Keep() if view.drawn:
            return ngettext(
                "Keep {count} card out of {cards}.",
                "Keep {count} cards out of {cards}.",
                len(view.hand),
                cards=named(sorted(view.hand + view.drawn)),
            )
    return None


def _to_action(view: p.View, seat: Seat, act: p.Act) -> str:
    terms, coins, cost = TERMS[act.deed], view.coins[seat], act.cost(seat)
    if act.deed not in view.edition.deeds:
        return _(LACKING[act.deed])
    if seat != view.turn:
        return _(NOT_YOUR_TURN)
    if view.stage is not Stage.ACTION:
        return _("You have already taken this turn's action.")
    if coins >= MUST_COUP_AT and act.deed is not Deed.COUP:
        return _("With ten coins or more you must launch a Coup.")
    if coins < cost:
        return ngettext(
            "That costs {count} coin, and you have {coins}.",
            "That costs {count} coins, and you have {coins}.",
            cost,
            coins=coins,
        )
    if act == p.Act(Deed.EMBEZZLE):
        return _("The reserve is empty.")
    if act.target in view.allies(seat):
        return _("That player is on your side. Choose someone from the other.")
    if not terms.aimed:
        return _("That action takes no target.")
    return _("Choose another player who is still in.")


def _to_answer(view: p.View, seat: Seat, answer: Move) -> str:
    if view.stage not in p.WINDOWS:
        return _("There is nothing to answer just now.")
    if (
        view.act == p.Act(Deed.FOREIGN_AID)
        and view.claim is None
        and seat in view.allies(view.turn)
    ):
        return _("You may not block the Foreign Aid of your own side.")
    if seat not in view.awaited:
        return _("The table is not waiting for you: you have answered, or have no say in this.")
    if isinstance(answer, p.Challenge):
        return _("There is no claim to challenge. You may block or allow.")
    assert view.act
    blocked_by = view.edition.blockers(view.act.deed)
    if view.stage is Stage.BLOCKED or not blocked_by:
        return _("That cannot be blocked. You may challenge or allow.")
    if not view.may_block:
        return _("Only the target may block that.")
    return _("Only {the_cards} blocks that.", the_cards=listed(map(the, blocked_by), "or"))
