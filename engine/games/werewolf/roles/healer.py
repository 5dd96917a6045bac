"""The Healer shields another player."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Judgement
from engine.games.werewolf.tonight import BLOWS, Night, Shield
from engine.moves import Seat
from engine.words import N_


class Healer(RoleRules):
    name = N_("Healer")
    a_role = N_("the Healer")
    emoji = "🩹"
    ink = Ink.BLUE
    emblem = Emblem.CROSS
    power = N_(
        "Shields another player from all but fire and poison. Never the same one two nights "
        "running."
    )
    briefing = N_("Shield someone else from attack each night. You win with the village.")
    question = N_("Whom will you shield?")
    hint = N_("Not the same player two nights running.")
    deed = N_("{name} watches over {target}.")
    notes = {"guarded": N_("The wolves attack {name}, but the Healer binds the wounds.")}

    sleeps_when_quiet = True

    def targets(self, game: Village, seat: Seat) -> list[Seat]:
        return game.fresh_targets(seat)

    def protect(self, night: Night, seat: Seat, target: Seat | None) -> None:
        if target is not None:
            night.game.rest_from(seat, target)
            night.shields.append(Shield(target, BLOWS, self.role))

    # How a computer plays it

    value = 3

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        return mind.ward(targets)
