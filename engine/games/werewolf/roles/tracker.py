"""The Tracker learns where a player went."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Note, View
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.tactics import Clues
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

    # How a computer plays it

    value, informed = 2, True

    def infer(self, clues: Clues, note: Note, view: View) -> None:
        """Whoever called on someone who died that night probably killed them."""
        followed, *hosts = note.others
        clues.looked_at.add(followed)
        if any(death.seat in hosts and death.by_night for death in view.deaths):
            clues.weigh([followed], 8)
        else:
            clues.weigh([followed], 0.4 if hosts else 0.7)
