"""The Snow Wolf blocks a player for the pack."""

from engine.cards import Emblem
from engine.games.werewolf.pieces import Power, Use
from engine.games.werewolf.roles.werewolf import Werewolf
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Judgement, aimed
from engine.moves import Seat
from engine.words import N_


class SnowWolf(Werewolf):
    name = N_("Snow Wolf")
    a_role = N_("the Snow Wolf")
    emoji = "❄️"
    emblem = Emblem.SNOW_WOLF
    power = N_(
        "A wolf who also stops one player from acting each night. Never the same one two "
        "nights running."
    )
    briefing = N_(
        "You are a werewolf, and each night you may also freeze a player, who cannot act."
    )
    labels = {"freeze": N_("Freeze")}

    plain = False

    def night_powers(self, game: Village, seat: Seat) -> list[Power]:
        return self.offer("freeze", (s for s in game.fresh_targets(seat) if not game.is_wolf(s)))

    def blocks(self, game: Village, seat: Seat) -> Seat | None:
        return game.used(seat, "freeze")

    # How a computer plays it

    def plan(self, mind: Judgement, power: Power) -> Use | None:
        if power.key != "freeze":
            return super().plan(mind, power)
        return aimed(power, mind.precious(mind.strangers(power.targets)))
