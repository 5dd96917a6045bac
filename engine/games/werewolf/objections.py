"""Why a move that is not on offer is refused, from what the player knows."""

from engine.games.werewolf import pieces as p
from engine.games.werewolf.pieces import Phase, Statement
from engine.moves import Move, Seat
from engine.text import one_line
from engine.words import _


def objection(view: p.View, seat: Seat, move: Move) -> str | None:
    assert view.secrets
    if seat in view.dying:
        return _("You have one shot: choose one of the living, or nobody.")
    if seat not in view.living:
        return _("The dead cannot vote, act or speak. You can whisper to the other dead.")
    if isinstance(move, p.Will):
        return _to_last_words(view, move)
    if view.dying:
        return _("Wait for the last shot.")
    if view.night and seat in view.secrets.done and not isinstance(move, p.Vote | Statement):
        return _("You are done for tonight. Dawn comes when everyone is.")
    if isinstance(move, p.Use):
        return _to_power(view.secrets, move)
    if view.night != isinstance(move, p.Choose | p.Done | p.Follow):
        return (
            _("The village is asleep. Wait for dawn.") if view.night else _("Wait for nightfall.")
        )
    if view.phase is Phase.LATE:
        return _("Tonight's choices are in. Dawn is near.")
    on_trial = view.phase in (Phase.DEFENCE, Phase.VERDICT)
    if isinstance(move, p.Verdict) or (on_trial and isinstance(move, p.Vote)):
        return _to_verdict(view, seat)
    if isinstance(move, Statement) and view.statements.get(seat, 0) >= p.STATEMENTS_A_DAY:
        return _("You have said all that you may today. You can still vote.")
    if isinstance(move, p.Follow):
        return _("Only a wolf who is hunting with a pack can follow it.")
    if isinstance(move, p.Claim):
        return _("Claim one of the roles in play. Your hand lists them.")
    assert isinstance(move, p.Choose | p.Vote | p.Report | p.Accuse | p.Defend)
    return _to_target(view, seat, move)


def _to_target(
    view: p.View, seat: Seat, move: p.Choose | p.Vote | p.Report | p.Accuse | p.Defend
) -> str | None:
    assert view.secrets
    if move.target is None or move.target not in range(view.players):
        return _("Choose a player at this table.")
    if move.target == seat and not isinstance(move, p.Defend):
        return _("Choose someone other than yourself.")
    if move.target not in view.living:
        return _("That player is dead. Choose one of the living.")
    if isinstance(move, p.Choose) and move.target in view.secrets.pack:
        return _("Wolves do not hunt their own. Choose someone outside the pack.")
    if isinstance(move, p.Choose):
        return _("Your role cannot choose that player tonight. Your hand shows whom it can.")
    if not isinstance(move, p.Vote):
        return _("Choose a reason as well.")
    if view.candidates and move.target not in view.candidates:
        return _("This is a runoff. Vote for one of those who tied, or for nobody.")
    return None


def _to_last_words(view: p.View, will: p.Will) -> str | None:
    if not view.options.last_words:
        return _("This table plays without last words.")
    if not 0 < len(one_line(will.text)) <= p.LONGEST_WILL:
        return _("Last words are 1 to {most} characters long.", most=p.LONGEST_WILL)
    return None


def _to_power(secrets: p.Secrets, use: p.Use) -> str:
    power = next((power for power in secrets.powers if power.key == use.power), None)
    if power is None:
        return _("You have no such power just now. Your hand shows what you can do.")
    if use.off:
        return _("There is nothing to take back.")
    if power.targets:
        return _("Choose one of the players that your hand offers for that power.")
    if use.target is None:
        return _("You have chosen that already.")
    return _("That power needs no player.")


def _to_verdict(view: p.View, seat: Seat) -> str:
    if view.phase is Phase.DEFENCE:
        return _("Hear the defence first. The verdict comes next.")
    if view.phase is not Phase.VERDICT:
        return _("Nobody is on trial.")
    if seat in view.candidates:
        return _("You cannot vote at your own trial.")
    return _("Someone is on trial. Vote guilty or innocent.")
