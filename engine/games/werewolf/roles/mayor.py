"""The Mayor can have two votes."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Power, Use
from engine.games.werewolf.role import Deed, RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Judgement
from engine.moves import Seat
from engine.step import Step
from engine.words import N_


class Mayor(RoleRules):
    name = N_("Mayor")
    a_role = N_("the Mayor")
    emoji = "🎖️"
    ink = Ink.YELLOW
    emblem = Emblem.SCALES
    power = N_("May reveal by day, and from then on has two votes.")
    briefing = N_(
        "Reveal yourself on any day, and your vote counts twice from then on. You win with "
        "the village."
    )
    labels = {"reveal": N_("Reveal yourself")}
    notes = {"revealed": N_("{name} is the Mayor, and has two votes from now on.")}

    def day_powers(self, game: Village, seat: Seat) -> list[Power]:
        return [] if seat in game.weights else self.offer("reveal")

    def use(self, game: Village, seat: Seat, target: Seat | None, step: Step) -> Deed:
        game.weights[seat] = 2
        game.reveal(step, self.note("revealed", seat))
        return Deed()

    # How a computer plays it

    value = 2

    def plan(self, mind: Judgement, power: Power) -> Use | None:
        """Revealing draws the pack, so it waits until the second vote matters."""
        matters = mind.in_danger or mind.last_chance or mind.view.round > 2
        return Use(power.key) if matters else None
