"""The Villager has no power."""

from engine.cards import Emblem
from engine.games.werewolf.role import RoleRules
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
