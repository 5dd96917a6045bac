"""The Headhunter wants one player voted out."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Note, Role, Side, View
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Clues
from engine.moves import Seat
from engine.step import Step
from engine.words import N_


class Headhunter(RoleRules):
    name = N_("Headhunter")
    a_role = N_("the Headhunter")
    emoji = "🎯"
    ink = Ink.BLACK
    emblem = Emblem.TARGET
    power = N_(
        "Wins by living to see one given player voted out. If they die otherwise, becomes a Jester."
    )
    briefing = N_(
        "You win if you live to see your target voted out. If they die otherwise, you become "
        "a Jester."
    )
    notes = {"target": N_("Your target is {target}.")}

    side = Side.ALONE

    def arrive(self, game: Village, seat: Seat, step: Step) -> None:
        if villagers := [s for s in game.living if game.card(s).side is Side.VILLAGE]:
            target = step.chance.choice(villagers)
            game.keep(seat, "target", target)
            game.inform(step, self.note("target", seat, target), lasting=True)

    def becomes(self, game: Village, seat: Seat) -> Role | None:
        hopeful = any(t in game.living or t in game.voted_out for t in game.kept(seat, "target"))
        return None if hopeful else Role.JESTER

    def also_wins(self, game: Village, seat: Seat) -> bool:
        dead = [death.seat for death in game.deaths]
        outlived = dead[: dead.index(seat)] if seat in dead else dead
        return any(t in game.voted_out and t in outlived for t in game.kept(seat, "target"))

    # How a computer plays it

    lies, claims_visions = True, 0.2

    def infer(self, clues: Clues, note: Note, view: View) -> None:
        clues.quarry.update(note.others)
