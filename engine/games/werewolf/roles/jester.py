"""The Jester wants to be voted out."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Ending, Rank, Side
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.moves import Seat
from engine.words import N_


class Jester(RoleRules):
    name = N_("Jester")
    a_role = N_("the Jester")
    emoji = "🃏"
    ink = Ink.BLACK
    emblem = Emblem.JESTER
    power = N_("Wins by being voted out.")
    briefing = N_("You win if you are voted out, and in no other way. Look guilty.")
    notes = {"won": N_("**The Jester wins.** {name} wanted to be voted out.")}

    side = Side.ALONE

    def also_wins(self, game: Village, seat: Seat) -> bool:
        return seat in game.voted_out

    def ending(self, game: Village) -> Ending | None:
        jesters = [seat for seat in game.voted_out if game.roles[seat] is self.role]
        if not jesters or game.options.jester != "ends":
            return None
        return Ending(Rank.OUTRIGHT, tuple(jesters), self.note("won", *jesters))

    # How a computer plays it

    lies = courts_the_vote = True
    claims_visions = 0.4
