"""The Hunter shoots when dying."""

from engine.cards import Emblem
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.tactics import Judgement
from engine.moves import Seat
from engine.words import N_


class Hunter(RoleRules):
    name = N_("Hunter")
    a_role = N_("the Hunter")
    emoji = "🏹"
    emblem = Emblem.BOW
    power = N_("On dying, is revealed and may shoot one player.")
    briefing = N_("When you die, you may take one player with you. You win with the village.")
    notes = {
        "aims": N_("{name} is the Hunter, and has one last shot."),
        "shot": N_("{name}, the Hunter, shoots {target}."),
        "holds": N_("{name} lowers the bow, and shoots nobody."),
    }

    shoots_when_dying = True

    # How a computer plays it

    value = 0.6

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        return mind.suspect(targets, above=0.25)
