"""The Contessa shields a player from the vote."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Judgement
from engine.moves import Seat
from engine.words import N_


class Contessa(RoleRules):
    name = N_("Contessa")
    a_role = N_("the Contessa")
    emoji = "🪭"
    ink = Ink.YELLOW
    emblem = Emblem.FAN
    power = N_("Shields another player from the next day's vote.")
    briefing = N_("Whoever you shield cannot be voted out. You win with the village.")
    question = N_("Whom will you shield tomorrow?")
    hint = N_("The shield holds even if you die tonight.")
    deed = N_("{name} shields {target}.")

    by_day = N_("Today you shield {target}.")
    spared = (
        N_("The village turns on {name}, but a letter arrives under the Contessa's seal. Spared!"),
        N_("The crowd comes for {name}, and finds the Contessa's carriage in the way. Spared!"),
    )

    def spares(self, game: Village, seat: Seat, accused: Seat) -> bool:
        return game.choices.get(seat) == accused

    # How a computer plays it

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        ward = mind.ward(targets)
        return ward if ward is not None and mind.suspicion[ward] < 0.15 else None
