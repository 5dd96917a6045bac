"""The Pacifist stops one vote."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Power
from engine.games.werewolf.role import Deed, RoleRules
from engine.games.werewolf.state import Village
from engine.moves import Seat
from engine.step import Step
from engine.words import N_


class Pacifist(RoleRules):
    name = N_("Pacifist")
    a_role = N_("the Pacifist")
    emoji = "☮️"
    ink = Ink.YELLOW
    emblem = Emblem.WHITE_FLAG
    power = N_("Once, by day, reveals and ends the day with nobody voted out.")
    briefing = N_("Once, you may end a day with nobody voted out. You win with the village.")
    labels = {"peace": N_("End the day in peace")}
    notes = {
        "revealed": N_("{name} is the Pacifist, and sends everyone home. Nobody is voted out.")
    }

    def day_powers(self, game: Village, seat: Seat) -> list[Power]:
        return [] if game.kept(seat, "spent") else self.offer("peace")

    def use(self, game: Village, seat: Seat, target: Seat | None, step: Step) -> Deed:
        game.keep(seat, "spent", game.round)
        game.reveal(step, self.note("revealed", seat))
        return Deed(ends_day=True)
