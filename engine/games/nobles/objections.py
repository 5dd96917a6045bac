"""Why a move that is not on offer is refused, from what the player can see."""

from engine.games.nobles import pieces as p
from engine.games.nobles.pieces import UNAIMED, Noble, Stage
from engine.mechanics.turns import NOT_YOUR_TURN
from engine.moves import Move, Seat
from engine.words import _, ngettext


def objection(view: p.View, seat: Seat, move: Move) -> str | None:
    stage, awaited = view.stage, seat in view.awaited
    match move:
        case p.Ready():
            return _("You are ready.") if stage is Stage.DEAL else _("The cards are face down now.")
        case p.Challenge() | p.Allow() if stage is not Stage.CHALLENGES:
            return _("There is no claim to answer just now.")
        case p.Challenge() | p.Allow():
            return _("This is your own claim.") if seat == view.turn else _("You have answered.")
        case p.Confess(noble) if stage is Stage.INQUISITION and awaited:
            return _("There is no {noble} in this game.", noble=noble)
        case p.Confess():
            return _("No Inquisitor is questioning you.")
        case _ if stage is Stage.DEAL:
            return _("The first turn begins when everyone is ready.")
        case _ if seat != view.turn:
            return _(NOT_YOUR_TURN)
        case _ if not awaited:
            return _("Your claim has yet to be answered.")
    return _on_their_turn(view, move)


def _on_their_turn(view: p.View, move: Move) -> str | None:
    stage, others = view.stage, len(view.points) - 1
    match move:
        case p.Accuse(factions) if stage is Stage.HUNT:
            if len(factions) == others:
                return None
            return ngettext(
                "Name {count} faction.", "Name {count} factions, in the order of the board.", others
            )
        case _ if stage is Stage.HUNT:
            return _("First name the other players' factions.")
        case p.Accuse():
            return _("Only a claim to be the Witch Hunter General lets you name factions.")
        case p.Expose():
            return _("You can only expose a villain whom you have just seen as the Investigator.")
        case p.Swap() | p.EndTurn() if stage is Stage.ACTION:
            return _("First claim, look or redraw. Then you may swap.")
        case p.Swap(target):
            return _protection(view, target) or _("Choose another player to swap with.")
        case p.Claim() if stage is Stage.ACTION or (
            view.claim and view.claim.noble is Noble.IMPERSONATOR
        ):
            return _to_claim(view, move)
    return _("You have had this turn's action. Swap, or end your turn.")


def _to_claim(view: p.View, claim: p.Claim) -> str:
    for noble in (claim.noble, claim.guess):
        if noble and noble not in view.options.court:
            return _("There is no {noble} in this game.", noble=noble)
    if claim.noble in UNAIMED:
        return _("That claim takes no target.")
    if claim.target is None or claim.target == view.turn:
        return _("That claim must be aimed at another player.")
    match claim.noble:
        case Noble.ASSASSIN:
            return _("Name the card that you think they hold.")
        case Noble.BISHOP:
            return _("The points must go to a third player, neither you nor the target.")
        case Noble.IMPERSONATOR:
            limit = _("You may claim the Impersonator only three times in a turn.")
            return _protection(view, claim.target) or limit
    return _("That claim needs only a target.")


def _protection(view: p.View, target: Seat) -> str | None:
    protected = target != view.turn and target in view.protected
    return _("That player is protected until their next turn.") if protected else None
