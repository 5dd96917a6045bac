"""The Cub is avenged by the pack."""

from engine.cards import Emblem
from engine.games.werewolf.roles.werewolf import Werewolf
from engine.games.werewolf.state import TWO_ATTACKS, Village
from engine.moves import Seat
from engine.step import Step
from engine.words import N_


class Cub(Werewolf):
    name = N_("Cub")
    a_role = N_("the Cub")
    emoji = "🐶"
    emblem = Emblem.CUB
    power = N_("A wolf. The night after they die, the pack attacks two players.")
    briefing = N_("You are a werewolf. If you die, the pack attacks two players the next night.")

    plain = False

    def die(self, game: Village, seat: Seat, step: Step) -> None:
        game.mark(TWO_ATTACKS, game.round + 1)
