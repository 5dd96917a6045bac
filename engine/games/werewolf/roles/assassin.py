"""The Assassin kills by night, for the village."""

from engine.cards import Emblem, Ink
from engine.events import Event
from engine.games.werewolf.pieces import Foiled
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.tactics import Judgement
from engine.games.werewolf.tonight import Attack, Night, Weapon
from engine.moves import Seat
from engine.scene import Names
from engine.words import N_, _


class Assassin(RoleRules):
    name = N_("Assassin")
    a_role = N_("the Assassin")
    emoji = "🗡️"
    ink = Ink.BLACK
    emblem = Emblem.DAGGER
    power = N_("May kill each night, unless the wolves come for the Assassin.")
    briefing = N_("You may kill by night, and you win with the village.")
    question = N_("Will you kill tonight?")
    hint = N_("If in doubt, choose nobody.")
    deed = N_("{name} strikes at {target}.")

    sleeps_when_quiet = True

    def attack(self, night: Night, seat: Seat, target: Seat | None) -> None:
        if target is not None and seat in night.game.attacked:
            night.step.tell(Foiled(target), to=night.game.onlookers)
        elif target is not None:
            night.attacks.append(Attack(target, Weapon.BLADE))

    def recall(self, event: Event, who: Names) -> str | None:
        if not isinstance(event, Foiled):
            return None
        name = who.name(event.victim)
        return _("With wolves at the Assassin's door, {name} escapes the blade.", name=name)

    # How a computer plays it

    kills_wolves = True

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        return mind.suspect(targets, above=0.55)
