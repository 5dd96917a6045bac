"""The Traitor replaces the last wolf."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Role, Side
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.moves import Seat
from engine.words import N_


class Traitor(RoleRules):
    name = N_("Traitor")
    a_role = N_("the Traitor")
    emoji = "🐍"
    ink = Ink.RED
    emblem = Emblem.BROKEN_SHIELD
    power = N_("Becomes a Werewolf when the last one dies. Wins with the wolves, but knows none.")
    briefing = N_(
        "You do not know the wolves, but when the last one dies you become one. You win with "
        "the wolves."
    )

    side = Side.WOLVES
    fills_vacancy = True

    def becomes(self, game: Village, seat: Seat) -> Role | None:
        return None if game.pack else Role.WEREWOLF

    # How a computer plays it

    lies = adds_a_wolf = True
