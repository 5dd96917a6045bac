"""The Tracker learns where a player went."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.tonight import Night
from engine.moves import Seat
from engine.words import N_


class Tracker(RoleRules):
    name = N_("Tracker")
    a_role = N_("the Tracker")
    emoji = "👣"
    ink = Ink.PURPLE
    emblem = Emblem.PAW
    power = N_("Learns whom a player visited that night.")
    briefing = N_(
        "Follow someone each night, and learn whom they used a power on. You win with the village."
    )
    question = N_("Whom will you follow?")
    hint = N_("At dawn you learn whom they visited.")
    deed = N_("{name} follows {target}.")
    notes = {"went": N_("{target} visited {rest}."), "stayed": N_("{target} visited nobody.")}

    minds_attacker = True

    def learn(self, night: Night, seat: Seat, target: Seat) -> None:
        visited = night.visits.get(target, [])
        night.inform(self.note("went" if visited else "stayed", seat, target, *visited))
