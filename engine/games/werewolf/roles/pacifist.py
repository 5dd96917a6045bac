"""The Pacifist stops one vote."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Power, Use
from engine.games.werewolf.role import Deed, RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Judgement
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

    # How a computer plays it

    def plan(self, mind: Judgement, power: Power) -> Use | None:
        """It stops a vote that is about to put out itself, or someone whom it trusts."""
        accused = mind.view.closing.target if mind.view.closing else None
        if accused is None:
            return None
        trusted = accused in mind.clues.dear or mind.suspicion[accused] < 0.08
        return Use(power.key) if trusted else None
