"""The Cursed joins the pack instead of dying."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Role
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.tonight import Attack, Night, Weapon
from engine.moves import Seat
from engine.words import N_


class Cursed(RoleRules):
    name = N_("Cursed")
    a_role = N_("the Cursed")
    emoji = "🌘"
    ink = Ink.BLACK
    emblem = Emblem.CLAW_MARKS
    power = N_("Becomes a Werewolf when the pack would kill them.")
    briefing = N_("You are with the village, until the wolves attack you: then you become one.")

    def withstands(self, night: Night, seat: Seat, attack: Attack) -> bool:
        if attack.weapon is Weapon.FANGS:
            night.turned[seat] = Role.WEREWOLF
        return attack.weapon is Weapon.FANGS

    # How a computer plays it

    adds_a_wolf = True
