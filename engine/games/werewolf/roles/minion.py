"""The Minion serves the wolves unknown."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Note, Side, View
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Clues
from engine.moves import Seat
from engine.step import Step
from engine.words import N_


class Minion(RoleRules):
    name = N_("Minion")
    a_role = N_("the Minion")
    emoji = "🦇"
    ink = Ink.RED
    emblem = Emblem.BONE
    power = N_("Knows the wolves, who do not know them. Wins with them.")
    briefing = N_(
        "You know the wolves, but they do not know you. Keep them alive. You win with the wolves."
    )
    notes = {"wolves": N_("The pack: {names}")}

    side = Side.WOLVES

    def arrive(self, game: Village, seat: Seat, step: Step) -> None:
        if game.pack:
            game.inform(step, self.note("wolves", seat, *game.pack), lasting=True)

    # How a computer plays it

    lies, claims_visions = True, 0.2

    def infer(self, clues: Clues, note: Note, view: View) -> None:
        clues.allies.update(note.others)
