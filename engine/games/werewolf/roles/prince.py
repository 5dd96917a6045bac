"""The Prince survives one vote."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.moves import Seat
from engine.words import N_


class Prince(RoleRules):
    name = N_("Prince")
    a_role = N_("the Prince")
    emoji = "👑"
    ink = Ink.YELLOW
    emblem = Emblem.CORONET
    power = N_("The first time that they are voted out, is revealed and lives.")
    briefing = N_(
        "The first time that you are voted out, you are revealed and live. You win with the "
        "village."
    )

    spared = (N_("The village turns on {name}, who shows the Prince's ring. Spared, this once!"),)

    def spares(self, game: Village, seat: Seat, accused: Seat) -> bool:
        if seat != accused or game.kept(seat, "spared"):
            return False
        game.keep(seat, "spared", game.round)
        game.shown[seat] = self.role
        return True
