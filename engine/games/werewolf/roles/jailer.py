"""The Jailer blocks and shields a player."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Judgement
from engine.games.werewolf.tonight import BLOWS, Night, Shield
from engine.moves import Seat
from engine.words import N_


class Jailer(RoleRules):
    name = N_("Jailer")
    a_role = N_("the Jailer")
    emoji = "🗝️"
    ink = Ink.BLUE
    emblem = Emblem.KEY
    power = N_(
        "Locks up another player, who cannot act and is safe from all but fire and poison. "
        "Never the same one two nights running."
    )
    briefing = N_(
        "Lock someone up each night: they cannot act, and are safe from attack. You win with "
        "the village."
    )
    question = N_("Whom will you lock up?")
    hint = N_("Not the same player two nights running.")
    deed = N_("{name} locks up {target}.")
    notes = {"guarded": N_("The wolves attack {name}, but the cell door holds.")}

    sleeps_when_quiet = minds_attacker = True

    def targets(self, game: Village, seat: Seat) -> list[Seat]:
        return game.fresh_targets(seat)

    def blocks(self, game: Village, seat: Seat) -> Seat | None:
        return game.choices.get(seat) if self.wakes(game, seat) else None

    def protect(self, night: Night, seat: Seat, target: Seat | None) -> None:
        if target is not None:
            night.shields.append(Shield(target, BLOWS, self.role))

    # How a computer plays it

    value = 2

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        """A cell would keep a Seer from seeing, so it is for a suspect."""
        return mind.suspect(targets)
