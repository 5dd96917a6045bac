"""The Seer learns who is a werewolf."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Finding, Saw
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.tonight import Night
from engine.moves import Seat
from engine.words import N_


class Seer(RoleRules):
    name = N_("Seer")
    a_role = N_("the Seer")
    emoji = "🔮"
    ink = Ink.PURPLE
    emblem = Emblem.EYE
    power = N_("Learns each night whether one player is a werewolf.")
    briefing = N_("Find the wolves for the village, before they find you.")
    question = N_("Whom will you check?")
    hint = N_("At dawn you learn if they are a werewolf.")
    deed = N_("{name} checks {target}.")

    def learn(self, night: Night, seat: Seat, target: Seat) -> None:
        vision = Finding(seat, target, self.sees_wolf(night, seat, target))
        night.game.visions.append(vision)
        night.step.tell(Saw(vision), to=(seat,))

    def sees_wolf(self, night: Night, seat: Seat, target: Seat) -> bool:
        return night.game.card(target).seen_as_wolf

    # How a computer plays it

    value = 9
