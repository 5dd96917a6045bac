"""The Woodsman is innocent, but seen as a werewolf."""

from engine.cards import Emblem
from engine.games.werewolf.pieces import Role
from engine.games.werewolf.role import RoleRules
from engine.words import N_


class Woodsman(RoleRules):
    name = N_("Woodsman")
    a_role = N_("the Woodsman")
    emoji = "🪓"
    emblem = Emblem.AXE
    power = N_("Is told that they are a Villager, but is seen as a werewolf.")
    briefing = N_(
        "You believe that you are a Villager, but the Seer sees a werewolf. You win with the "
        "village."
    )

    told_as = Role.VILLAGER
    seen_as_wolf = True
