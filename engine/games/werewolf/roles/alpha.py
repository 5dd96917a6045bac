"""The Alpha can turn one victim into a wolf."""

from engine.cards import Emblem
from engine.games.werewolf.pieces import VISIONARY, Power, Role, Use
from engine.games.werewolf.roles.werewolf import Werewolf
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Judgement
from engine.games.werewolf.tonight import Attack, Night, Weapon
from engine.moves import Seat
from engine.words import N_


class Alpha(Werewolf):
    name = N_("Alpha")
    a_role = N_("the Alpha")
    emoji = "🩸"
    emblem = Emblem.CROWNED_WOLF
    power = N_("A wolf. Once a game, turns the pack's victim into a Werewolf instead.")
    briefing = N_(
        "You are a werewolf. Once, you may bite the pack's victim, who joins you instead of dying."
    )
    labels = {"bite": N_("Bite, not kill")}

    plain = False
    most = 1

    def night_powers(self, game: Village, seat: Seat) -> list[Power]:
        return self.offer("bite") if game.pack_hunts and not game.kept(seat, "bitten") else []

    def converts(self, night: Night, seat: Seat, attack: Attack) -> bool:
        game = night.game
        bites = game.switched_on(seat, "bite") and not game.kept(seat, "bitten")
        if not bites or attack.weapon is not Weapon.FANGS:
            return False
        game.keep(seat, "bitten", attack.victim)
        night.turned[attack.victim] = Role.WEREWOLF
        return True

    # How a computer plays it

    adds_a_wolf = True

    def plan(self, mind: Judgement, power: Power) -> Use | None:
        """A convert is worth more than a corpse, unless they have been naming wolves."""
        if power.key != "bite":
            return super().plan(mind, power)
        prey = mind.secrets.choices.get(mind.seat)
        return None if prey in mind.view.claimants(VISIONARY) else Use(power.key)
