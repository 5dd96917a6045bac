"""The Wanderer sleeps away from home."""

from engine.cards import Emblem
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.tactics import Judgement
from engine.games.werewolf.tonight import Night
from engine.moves import Seat
from engine.words import N_


class Wanderer(RoleRules):
    name = N_("Wanderer")
    a_role = N_("the Wanderer")
    emoji = "🎒"
    emblem = Emblem.SIGNPOST
    power = N_(
        "May sleep at another's house, and miss attacks on their own. Dies if the host is a "
        "wolf or is killed by an attack."
    )
    briefing = N_(
        "You may sleep at another's house. You die there if your host is a wolf, or is "
        "killed. You win with the village."
    )
    question = N_("Where will you sleep?")
    hint = N_("Choose nobody to stay at home.")
    deed = N_("{name} sleeps at the house of {target}.")
    notes = {
        "out": N_("{name} is not at home to be attacked."),
        "died": N_("{name} dies at the house of {target}."),
    }

    sleeps_when_quiet = True

    def protect(self, night: Night, seat: Seat, target: Seat | None) -> None:
        if target is not None:
            night.away.add(seat)

    def after_attacks(self, night: Night, seat: Seat, target: Seat | None) -> None:
        if target is None:
            return
        if any(attack.victim == seat for attack in night.attacks):
            night.record(self.note("out", seat))
        if night.game.is_wolf(target) or any(attack.victim == target for attack in night.fatal):
            night.killed.add(seat)
            night.record(self.note("died", seat, target))

    # How a computer plays it

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        """It stays at home unless it is sure of a host whom the pack has no cause to visit."""
        hosts = [s for s in targets if mind.suspicion[s] < 0.08 and s not in mind.view.claims]
        return mind.chance.choice(hosts) if hosts else None
