"""The Apprentice takes over from the Seer."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Role
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.moves import Seat
from engine.words import N_


class Apprentice(RoleRules):
    name = N_("Apprentice")
    a_role = N_("the Apprentice")
    emoji = "📖"
    ink = Ink.PURPLE
    emblem = Emblem.BOOK
    power = N_("Becomes a Seer when no Seer lives.")
    briefing = N_("When no Seer is alive, you become one. You win with the village.")

    fills_vacancy = True
    needs = Role.SEER

    def becomes(self, game: Village, seat: Seat) -> Role | None:
        return None if game.holders(Role.SEER) else Role.SEER

    # How a computer plays it

    value, claims_visions = 2, 0.4
