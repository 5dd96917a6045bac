"""The Drunk costs the pack a night."""

from engine.cards import Emblem
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import NO_ATTACK
from engine.games.werewolf.tonight import Attack, Night, Weapon
from engine.moves import Seat
from engine.words import N_


class Drunk(RoleRules):
    name = N_("Drunk")
    a_role = N_("the Drunk")
    emoji = "🍺"
    emblem = Emblem.TANKARD
    power = N_("If the pack kills them, it cannot attack the next night.")
    briefing = N_(
        "If the wolves kill you, they are too drunk to attack the next night. You win with "
        "the village."
    )
    notes = {"eaten": N_("{target} was the Drunk, so the pack must miss a night.")}

    def killed_by(self, night: Night, seat: Seat, attack: Attack) -> None:
        game = night.game
        if attack.weapon is Weapon.FANGS:
            game.mark(NO_ATTACK, game.round + 1)
            for wolf in game.pack:
                night.inform(self.note("eaten", wolf, seat))
