"""The Blacksmith stops one attack of the pack."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import VISIONARY, Power, Use
from engine.games.werewolf.role import Deed, RoleRules
from engine.games.werewolf.state import NO_ATTACK, Village
from engine.games.werewolf.tactics import Judgement
from engine.moves import Seat
from engine.step import Step
from engine.words import N_


class Blacksmith(RoleRules):
    name = N_("Blacksmith")
    a_role = N_("the Blacksmith")
    emoji = "⚒️"
    ink = Ink.YELLOW
    emblem = Emblem.ANVIL
    power = N_("Once, by day, reveals and stops the pack's attack that night.")
    briefing = N_(
        "Once, by day, you may spread silver, and the wolves cannot attack that night. You "
        "win with the village."
    )
    labels = {"silver": N_("Spread silver")}
    notes = {
        "revealed": N_(
            "{name} is the Blacksmith, and spreads silver. The wolves cannot attack tonight."
        )
    }

    def day_powers(self, game: Village, seat: Seat) -> list[Power]:
        return [] if game.kept(seat, "spent") else self.offer("silver")

    def use(self, game: Village, seat: Seat, target: Seat | None, step: Step) -> Deed:
        game.keep(seat, "spent", game.round)
        game.mark(NO_ATTACK, game.round + 1)
        game.reveal(step, self.note("revealed", seat))
        return Deed()

    # How a computer plays it

    def plan(self, mind: Judgement, power: Power) -> Use | None:
        """Silver buys a night for a Seer who has come out, or for a village on the brink."""
        seers = [seat for seat in mind.view.claimants(VISIONARY) if seat in mind.others]
        trusted = any(mind.suspicion[seer] < 0.3 for seer in seers)
        return Use(power.key) if trusted or mind.in_danger or mind.last_chance else None
