"""The Elder survives one attack of the pack."""

from engine.cards import Emblem
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.tonight import Attack, Night, Weapon
from engine.moves import Seat
from engine.words import N_


class Elder(RoleRules):
    name = N_("Elder")
    a_role = N_("the Elder")
    emoji = "🧓"
    emblem = Emblem.HOURGLASS
    power = N_("Survives the pack's first attack, and is told.")
    briefing = N_("You survive the wolves' first attack. You win with the village.")
    notes = {"mauled": N_("You survived the wolves. Next time you will not.")}

    def withstands(self, night: Night, seat: Seat, attack: Attack) -> bool:
        if attack.weapon is not Weapon.FANGS or night.game.kept(seat, "mauled"):
            return False
        night.game.keep(seat, "mauled", night.game.round)
        night.inform(self.note("mauled", seat), lasting=True)
        return True
