"""The Mason knows the other Masons."""

from engine.cards import Emblem
from engine.events import Circle
from engine.games.werewolf.pieces import Note, View
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import CLEARED, Clues
from engine.moves import Seat
from engine.step import Step
from engine.words import N_


class Mason(RoleRules):
    name = N_("Mason")
    a_role = N_("a Mason")
    emoji = "🧱"
    emblem = Emblem.BRICKS
    power = N_("Knows the other Masons, and can whisper to them.")
    briefing = N_(
        "You know the other Masons, and can trust them and whisper to them. You win with the "
        "village."
    )
    notes = {"fellows": N_("Masons with you: {names}")}

    least, most = 2, 3

    def arrive(self, game: Village, seat: Seat, step: Step) -> None:
        masons = [other for other in game.seats if game.roles[other] is self.role]
        for mason in game.holders(self.role) if game.round else [seat]:
            if fellows := [other for other in masons if other != mason]:
                game.inform(step, self.note("fellows", mason, *fellows), lasting=True)

    def circle(self, game: Village, seat: Seat) -> Circle | None:
        masons = tuple(game.holders(self.role))
        meets = seat in masons and len(masons) > 1
        return Circle(N_("The Masons"), masons, "the-masons") if meets else None

    # How a computer plays it

    informed = True

    def infer(self, clues: Clues, note: Note, view: View) -> None:
        clues.weigh(note.others, CLEARED)
        clues.roles.update(dict.fromkeys(note.others, self.role))
