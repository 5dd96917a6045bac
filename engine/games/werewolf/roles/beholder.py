"""The Beholder knows the Seer."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Note, Role, View
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import CLEARED, Clues
from engine.moves import Seat
from engine.step import Step
from engine.words import N_


class Beholder(RoleRules):
    name = N_("Beholder")
    a_role = N_("the Beholder")
    emoji = "👁️"
    ink = Ink.BLUE
    emblem = Emblem.SPYGLASS
    power = N_("Is told who the Seer is.")
    briefing = N_("You know who the real Seer is. Keep them alive. You win with the village.")
    notes = {"seer": N_("The real Seer: {names}")}

    needs = Role.SEER

    def arrive(self, game: Village, seat: Seat, step: Step) -> None:
        if seers := game.holders(Role.SEER):
            game.inform(step, self.note("seer", seat, *seers), lasting=True)

    # How a computer plays it

    informed = True

    def infer(self, clues: Clues, note: Note, view: View) -> None:
        clues.weigh(note.others, CLEARED)
        clues.roles.update(dict.fromkeys(note.others, Role.SEER))
