"""The Arsonist douses players, and burns them all at once."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Power, Side, Use
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Judgement
from engine.games.werewolf.tonight import Attack, Night, Weapon
from engine.moves import Seat
from engine.words import N_


class Arsonist(RoleRules):
    name = N_("Arsonist")
    a_role = N_("the Arsonist")
    emoji = "🔥"
    ink = Ink.BLACK
    emblem = Emblem.FLAME
    power = N_(
        "Each night douses a player, or burns all the doused. Wins with at most one other alive."
    )
    briefing = N_(
        "Each night douse someone in secret, or burn all the doused. Win when at most one "
        "other lives."
    )
    question = N_("Whom will you douse?")
    hint = N_("On a night when you burn, you douse nobody.")
    deed = N_("{name} carries oil to the house of {target}.")
    labels = {"burn": N_("Burn the doused")}
    notes = {
        "doused": N_("You have doused {names}."),
        "burnt": N_("You lit the fire, and nobody is doused now."),
        "won": N_("**The Arsonist wins.** {name} watches the village burn."),
    }

    side = Side.ALONE
    killer = True

    def doused(self, game: Village, seat: Seat) -> list[Seat]:
        return [other for other in game.living if other in game.kept(seat, "doused")]

    def targets(self, game: Village, seat: Seat) -> list[Seat]:
        return [other for other in game.others(seat) if other not in game.kept(seat, "doused")]

    def night_powers(self, game: Village, seat: Seat) -> list[Power]:
        return self.offer("burn") if self.doused(game, seat) else []

    def visits(self, game: Village, seat: Seat, target: Seat | None) -> list[Seat | None]:
        return [] if game.switched_on(seat, "burn") else [target]

    def attack(self, night: Night, seat: Seat, target: Seat | None) -> None:
        game = night.game
        if game.switched_on(seat, "burn"):
            night.attacks += [Attack(victim, Weapon.FIRE) for victim in self.doused(game, seat)]
            del game.memory[seat]["doused"]
            night.inform(self.note("burnt", seat), lasting=True)
        elif target is not None:
            game.keep(seat, "doused", target)
            night.inform(self.note("doused", seat, *self.doused(game, seat)), lasting=True)

    # How a computer plays it

    lies = kills_wolves = True

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        return mind.precious(mind.strangers(targets))

    def plan(self, mind: Judgement, power: Power) -> Use | None:
        """It burns once that would win, or would take a third of the village."""
        doused = {seat for note in mind.notes("doused")[-1:] for seat in note.others}
        alive = doused.intersection(mind.others)
        ripe = len(mind.others) - len(alive) <= 2 or len(alive) >= max(2, len(mind.others) / 3)
        return Use(power.key) if ripe and not alive & mind.clues.dear else None
