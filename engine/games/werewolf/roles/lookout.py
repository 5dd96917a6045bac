"""The Lookout learns who came to a house."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Note, View
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.tactics import Clues, Judgement
from engine.games.werewolf.tonight import Night
from engine.moves import Seat
from engine.words import N_


class Lookout(RoleRules):
    name = N_("Lookout")
    a_role = N_("the Lookout")
    emoji = "🔭"
    ink = Ink.PURPLE
    emblem = Emblem.TOWER
    power = N_("Learns who visited a player that night.")
    briefing = N_(
        "Watch a house each night, and learn who used a power on its owner. You win with the "
        "village."
    )
    question = N_("Whose house will you watch?")
    hint = N_("At dawn you learn who visited them.")
    deed = N_("{name} watches the house of {target}.")
    notes = {
        "came": N_("{target} was visited by {rest}."),
        "nobody": N_("Nobody visited {target}."),
    }

    minds_attacker = True

    def learn(self, night: Night, seat: Seat, target: Seat) -> None:
        callers = [s for s, visited in night.visits.items() if target in visited and s != seat]
        night.inform(self.note("came" if callers else "nobody", seat, target, *callers))

    # How a computer plays it

    value, informed = 2, True

    def infer(self, clues: Clues, note: Note, view: View) -> None:
        """Whoever called on someone who died that night probably killed them."""
        host, *callers = note.others
        if any(death.seat == host and death.by_night for death in view.deaths):
            clues.weigh(callers, 12 if len(callers) == 1 else 3)
        else:
            clues.weigh(callers, 0.5)

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        """It watches whom the pack would want dead."""
        return mind.precious(targets)
