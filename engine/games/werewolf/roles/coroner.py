"""The Coroner learns the roles of the dead."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import VISIONARY, Note, View
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Clues, Judgement
from engine.games.werewolf.tonight import Night
from engine.moves import Seat
from engine.words import N_


class Coroner(RoleRules):
    name = N_("Coroner")
    a_role = N_("the Coroner")
    emoji = "⚰️"
    ink = Ink.PURPLE
    emblem = Emblem.SKULL
    power = N_("Learns the role of one dead player a night.")
    briefing = N_("Each night, learn the role of one dead player. You win with the village.")
    question = N_("Whose body will you examine?")
    hint = N_("At dawn you learn their role.")
    deed = N_("{name} examines {target}.")
    notes = {"was": N_("{target} was {a_role}.")}

    def wakes(self, game: Village, seat: Seat) -> bool:
        return bool(game.deaths)

    def targets(self, game: Village, seat: Seat) -> list[Seat]:
        return sorted(death.seat for death in game.deaths)

    def learn(self, night: Night, seat: Seat, target: Seat) -> None:
        night.inform(self.note("was", seat, target, shown=night.game.roles[target]))

    # How a computer plays it

    informed = True

    def infer(self, clues: Clues, note: Note, view: View) -> None:
        clues.looked_at.update(note.others)
        if note.shown:
            clues.roles[note.others[0]] = note.shown

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        """A dead Seer's visions are worth confirming, and then those who died unseen."""
        bodies = mind.unexamined(targets)
        seers = [seat for seat in bodies if seat in mind.view.claimants(VISIONARY)]
        unseen = [d.seat for d in mind.view.deaths if d.seat in bodies and d.wolf is None]
        return mind.chance.choice(seers or unseen or bodies)
