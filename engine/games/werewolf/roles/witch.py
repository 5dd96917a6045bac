"""The Witch has one cure and one poison."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Power
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tonight import Attack, Night, Shield, Weapon
from engine.moves import Seat
from engine.step import Step
from engine.words import N_


class Witch(RoleRules):
    name = N_("Witch")
    a_role = N_("the Witch")
    emoji = "🧪"
    ink = Ink.PURPLE
    emblem = Emblem.POTION
    power = N_("Sees whom the pack attacks. May save a victim once, and poison anyone once.")
    briefing = N_(
        "Late each night you see the wolves' victim. You have one cure and one poison. You "
        "win with the village."
    )
    labels = {"save": N_("Save"), "poison": N_("Poison")}
    notes = {
        "attacked": N_("The wolves went for {names}."),
        "calm": N_("The wolves went for nobody."),
        "guarded": N_("The wolves attack {name}, but the Witch has a cure."),
    }

    wakes_late = True

    def wake_late(self, game: Village, seat: Seat, step: Step) -> None:
        what = "attacked" if game.attacked else "calm"
        game.inform(step, self.note(what, seat, *sorted(game.attacked)))

    def late_powers(self, game: Village, seat: Seat) -> list[Power]:
        powers = self.offer("save", sorted(game.attacked)) + self.offer("poison", game.living)
        return [power for power in powers if not game.kept(seat, power.key)]

    def protect(self, night: Night, seat: Seat, target: Seat | None) -> None:
        if (saved := night.game.used(seat, "save")) is not None:
            night.game.keep(seat, "save", saved)
            night.shields.append(Shield(saved, [Weapon.FANGS], self.role))

    def attack(self, night: Night, seat: Seat, target: Seat | None) -> None:
        if (poisoned := night.game.used(seat, "poison")) is not None:
            night.game.keep(seat, "poison", poisoned)
            night.attacks.append(Attack(poisoned, Weapon.POISON))
