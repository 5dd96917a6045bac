"""The Coroner learns the roles of the dead."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tonight import Night
from engine.moves import Seat
from engine.words import N_


class Coroner(RoleRules):
    name = N_("Coroner")
    a_role = N_("the Coroner")
    emoji = "⚰️"
    ink = Ink.PURPLE
    emblem = Emblem.SKULL
    power = N_("Learns the role of one dead player a night.")
    briefing = N_("Each night, learn the role of one dead player. You win with the village.")
    question = N_("Whose body will you examine?")
    hint = N_("At dawn you learn their role.")
    deed = N_("{name} examines {target}.")
    notes = {"was": N_("{target} was {a_role}.")}

    def wakes(self, game: Village, seat: Seat) -> bool:
        return bool(game.deaths)

    def targets(self, game: Village, seat: Seat) -> list[Seat]:
        return sorted(death.seat for death in game.deaths)

    def learn(self, night: Night, seat: Seat, target: Seat) -> None:
        night.inform(self.note("was", seat, target, shown=night.game.roles[target]))
