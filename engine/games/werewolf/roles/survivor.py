"""The Survivor only wants to live."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Side
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Judgement
from engine.games.werewolf.tonight import BLOWS, Night, Shield
from engine.moves import Seat
from engine.words import N_

SHIELDS = 2


class Survivor(RoleRules):
    name = N_("Survivor")
    a_role = N_("the Survivor")
    emoji = "⛺"
    ink = Ink.BLACK
    emblem = Emblem.LIFEBUOY
    power = N_("Wins beside anyone, if alive at the end. May shield themself on two nights.")
    briefing = N_(
        "You win if you are alive at the end, whoever else does. You may shield yourself twice."
    )
    question = N_("Will you shield yourself tonight?")
    hint = N_("Choose yourself, on two nights at most, or nobody.")
    deed = N_("{name} bars the door.")
    notes = {"guarded": N_("The wolves attack {name}, but the door is barred.")}

    side = Side.ALONE
    sleeps_when_quiet = True

    def wakes(self, game: Village, seat: Seat) -> bool:
        return super().wakes(game, seat) and len(game.kept(seat, "shielded")) < SHIELDS

    def targets(self, game: Village, seat: Seat) -> list[Seat]:
        return [seat]

    def protect(self, night: Night, seat: Seat, target: Seat | None) -> None:
        if target is not None:
            night.game.keep(seat, "shielded", night.game.round)
            night.shields.append(Shield(seat, BLOWS, self.role))

    def also_wins(self, game: Village, seat: Seat) -> bool:
        return seat in game.living

    # How a computer plays it

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        """It saves its shields for when the pack has few others to choose from."""
        return mind.seat if mind.chance.happens(4 / len(mind.view.living)) else None
