"""The Villager has no power."""

from engine.cards import Emblem
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.tactics import Judgement
from engine.moves import Seat
from engine.words import N_


class Villager(RoleRules):
    name = N_("Villager")
    a_role = N_("a Villager")
    emoji = "🏠"
    emblem = Emblem.HOUSE
    power = N_("Has a voice and a vote. Wins when every wolf is dead.")
    briefing = N_("Work out who the wolves are, and vote them out.")
    question = N_("Whom do you suspect?")
    hint = N_("It only counts in the recap, but everyone answers so that no role stands out.")
    deed = N_("{name} suspects {target}.")

    plain = True

    # How a computer plays it

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        """The recap would quote a suspicion as that of the person whose seat is minded."""
        return None if mind.minding else mind.suspect(targets)
