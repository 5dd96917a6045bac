"""The Gunner shoots by day."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Power, Use
from engine.games.werewolf.role import Deed, RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Judgement, aimed
from engine.moves import Seat
from engine.step import Step
from engine.words import N_

BULLETS = 2


class Gunner(RoleRules):
    name = N_("Gunner")
    a_role = N_("the Gunner")
    emoji = "🔫"
    ink = Ink.YELLOW
    emblem = Emblem.PISTOL
    power = N_("Has two bullets, and may fire one a day, openly.")
    briefing = N_(
        "You have two bullets, and may fire one a day for all to see. You win with the village."
    )
    labels = {"shoot": N_("Shoot")}
    notes = {"shot": N_("Bang! {name}, the Gunner, shoots {target}.")}

    def day_powers(self, game: Village, seat: Seat) -> list[Power]:
        fired = game.kept(seat, "fired")
        loaded = len(fired) < BULLETS and game.round not in fired
        return self.offer("shoot", game.others(seat)) if loaded else []

    def use(self, game: Village, seat: Seat, target: Seat | None, step: Step) -> Deed:
        assert target is not None
        game.keep(seat, "fired", game.round)
        game.shown[seat] = self.role
        return Deed(kills=self.note("shot", seat, target))

    # How a computer plays it

    value = 2

    def plan(self, mind: Judgement, power: Power) -> Use | None:
        """It waits for a good suspect, unless it may not get another day."""
        pressed = mind.in_danger or mind.last_chance
        return aimed(power, mind.suspect(power.targets, above=0.3 if pressed else 0.55))
