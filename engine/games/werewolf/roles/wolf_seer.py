"""The Wolf Seer learns roles for the pack."""

from engine.cards import Emblem
from engine.games.werewolf.pieces import Power
from engine.games.werewolf.roles.werewolf import Werewolf
from engine.games.werewolf.state import Village
from engine.games.werewolf.tonight import Night
from engine.moves import Seat
from engine.words import N_


class WolfSeer(Werewolf):
    name = N_("Wolf Seer")
    a_role = N_("the Wolf Seer")
    emoji = "🧿"
    emblem = Emblem.SEEING_WOLF
    power = N_("A wolf who also learns one player's role each night.")
    briefing = N_("You are a werewolf, and each night you also learn one player's role.")
    labels = {"look": N_("Learn the role of")}
    notes = {"is": N_("{target} is {a_role}.")}

    plain = False
    learns_by = "look"

    def night_powers(self, game: Village, seat: Seat) -> list[Power]:
        return self.offer("look", self.targets(game, seat))

    def learn(self, night: Night, seat: Seat, target: Seat) -> None:
        night.inform(self.note("is", seat, target, shown=night.game.roles[target]))
