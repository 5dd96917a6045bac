"""The Fool believes that they are the Seer."""

from engine.cards import Emblem
from engine.games.werewolf.pieces import Role
from engine.games.werewolf.roles.seer import Seer
from engine.games.werewolf.tonight import Night
from engine.moves import Seat
from engine.words import N_


class Fool(Seer):
    name = N_("Fool")
    a_role = N_("the Fool")
    emoji = "🤪"
    emblem = Emblem.DUNCE_CAP
    power = N_("Is told that they are the Seer, but their visions are random.")
    briefing = N_(
        "You believe that you are the Seer, but your visions are random. You win with the village."
    )

    told_as = Role.SEER

    def sees_wolf(self, night: Night, seat: Seat, target: Seat) -> bool:
        game = night.game
        for vision in game.visions:
            if (vision.seer, vision.target) == (seat, target):
                return vision.wolf
        return game.card(night.step.chance.choice(game.others(seat))).seen_as_wolf

    # How a computer plays it

    claims_visions = 0.7
