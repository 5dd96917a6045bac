"""The Duke guards a player from the pack."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Judgement
from engine.games.werewolf.tonight import Night, Shield, Weapon
from engine.moves import Seat
from engine.words import N_


class Duke(RoleRules):
    name = N_("Duke")
    a_role = N_("the Duke")
    emoji = "🛡️"
    ink = Ink.BLUE
    emblem = Emblem.SHIELD
    power = N_("Guards one player from the wolves each night.")
    briefing = N_("Keep the wolves from one door each night. You win with the village.")
    question = N_("Whom will you guard?")
    hint = N_("You may guard yourself.")
    deed = N_("{name} guards {target}.")
    notes = {"guarded": N_("The wolves attack {name}, but the Duke is at the door.")}

    sleeps_when_quiet = True

    def targets(self, game: Village, seat: Seat) -> list[Seat]:
        return game.living

    def protect(self, night: Night, seat: Seat, target: Seat | None) -> None:
        if target is not None:
            night.shields.append(Shield(target, [Weapon.FANGS], self.role))

    # How a computer plays it

    value = 2

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        return mind.ward(targets)
