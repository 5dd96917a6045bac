"""The Witch has one cure and one poison."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Note, Power, Use, View
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Clues, Judgement, aimed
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

    # How a computer plays it

    value, kills_wolves = 3, True

    def infer(self, clues: Clues, note: Note, view: View) -> None:
        """The pack does not attack its own."""
        clues.weigh(note.others, 0.05)

    def plan(self, mind: Judgement, power: Power) -> Use | None:
        """The first night's victim is a stranger, so the cure may wait for a better."""
        if power.key == "poison":
            sure = 0.4 if mind.last_chance or mind.seat in mind.view.claims else 0.6
            return aimed(power, mind.suspect(power.targets, above=sure))
        own = [seat for seat in power.targets if seat == mind.seat or seat in mind.clues.dear]
        if own or mind.view.round > 1 or mind.chance.happens(0.5):
            return aimed(power, mind.ward(own or power.targets))
        return None
