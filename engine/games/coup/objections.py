"""Why a move that is not on offer is refused, from what the player knows."""

from engine.games.coup import pieces as p
from engine.games.coup.pieces import MUST_COUP_AT, TERMS, Deed, Stage
from engine.games.coup.words import named, the
from engine.mechanics.turns import NOT_YOUR_TURN
from engine.moves import Move, Seat
from engine.text import listed
from engine.words import _, ngettext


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
        case p.Keep() if view.drawn:
            return ngettext(
                "Keep {count} card out of {cards}.",
                "Keep {count} cards out of {cards}.",
                len(view.hand),
                cards=named(sorted(view.hand + view.drawn)),
            )
    return None


def _to_action(view: p.View, seat: Seat, act: p.Act) -> str:
    terms, coins = TERMS[act.deed], view.coins[seat]
    if seat != view.turn:
        return _(NOT_YOUR_TURN)
    if view.stage is not Stage.ACTION:
        return _("You have already taken this turn's action.")
    if coins >= MUST_COUP_AT and act.deed is not Deed.COUP:
        return _("With ten coins or more you must launch a Coup.")
    if coins < terms.cost:
        return ngettext(
            "That costs {count} coin, and you have {coins}.",
            "That costs {count} coins, and you have {coins}.",
            terms.cost,
            coins=coins,
        )
    if not terms.aimed:
        return _("That action takes no target.")
    return _("Choose another player who is still in.")


def _to_answer(view: p.View, seat: Seat, answer: Move) -> str:
    if view.stage not in p.WINDOWS:
        return _("There is nothing to answer just now.")
    if seat not in view.awaited:
        return _("The table is not waiting for you: you have answered, or have no say in this.")
    if isinstance(answer, p.Challenge):
        return _("There is no claim to challenge. You may block or allow.")
    assert view.act
    blocked_by = TERMS[view.act.deed].blocked_by
    if view.stage is Stage.BLOCKED or not blocked_by:
        return _("That cannot be blocked. You may challenge or allow.")
    if not view.may_block:
        return _("Only the target may block that.")
    return _("Only {the_cards} blocks that.", the_cards=listed(map(the, blocked_by), "or"))
