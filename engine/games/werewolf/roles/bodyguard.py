"""The Bodyguard dies in another's place."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.tactics import Judgement
from engine.games.werewolf.tonight import BLOWS, Attack, Night
from engine.moves import Seat
from engine.words import N_


class Bodyguard(RoleRules):
    name = N_("Bodyguard")
    a_role = N_("the Bodyguard")
    emoji = "💂"
    ink = Ink.BLUE
    emblem = Emblem.HELM
    power = N_("Dies in place of the player they guard, except by fire or poison.")
    briefing = N_(
        "Guard someone each night. If an attack would kill them, you die instead. You win "
        "with the village."
    )
    question = N_("Whom will you guard with your life?")
    hint = N_("You may choose nobody.")
    deed = N_("{name} stands guard over {target}.")
    notes = {"fell": N_("{name} takes the blow that was meant for {target}.")}

    sleeps_when_quiet = True

    def steps_in(self, night: Night, seat: Seat, target: Seat | None, attack: Attack) -> bool:
        if attack.victim != target or attack.weapon not in BLOWS:
            return False
        night.record(self.note("fell", seat, attack.victim))
        return True

    # How a computer plays it

    value = 1.5

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        return mind.ward(targets)
