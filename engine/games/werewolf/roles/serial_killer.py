"""The Serial Killer kills alone."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Side
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.tactics import Judgement
from engine.games.werewolf.tonight import Attack, Night, Weapon
from engine.moves import Seat
from engine.words import N_


class SerialKiller(RoleRules):
    name = N_("Serial Killer")
    a_role = N_("the Serial Killer")
    emoji = "🔪"
    ink = Ink.BLACK
    emblem = Emblem.CLEAVER
    power = N_(
        "Attacks one player a night, and the pack cannot kill them. Wins with at most one "
        "other alive."
    )
    briefing = N_(
        "Kill each night, until at most one other player lives. The wolves cannot kill you."
    )
    question = N_("Whom will you kill?")
    hint = N_("You may choose nobody.")
    deed = N_("{name} goes after {target}.")
    notes = {
        "unharmed": N_("{name} drives the wolves off."),
        "won": N_("**The Serial Killer wins.** Nobody is left to stop {name}."),
    }

    side = Side.ALONE
    killer = sleeps_when_quiet = True

    def attack(self, night: Night, seat: Seat, target: Seat | None) -> None:
        if target is not None:
            night.attacks.append(Attack(target, Weapon.BLADE))

    def withstands(self, night: Night, seat: Seat, attack: Attack) -> bool:
        if attack.weapon is Weapon.FANGS:
            night.record(self.note("unharmed", seat))
        return attack.weapon is Weapon.FANGS

    # How a computer plays it

    lies = kills_wolves = True

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        """It kills a wolf whom it is sure of, and otherwise whoever might find it out."""
        wolf = mind.suspect(targets, above=0.6)
        return mind.precious(mind.strangers(targets)) if wolf is None else wolf
