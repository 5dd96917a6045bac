"""The Doppelgänger takes a dead player's role."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.picks_a_model import PicksAModel
from engine.games.werewolf.pieces import Role, Side
from engine.games.werewolf.state import Village
from engine.moves import Seat
from engine.words import N_


class Doppelganger(PicksAModel):
    name = N_("Doppelgänger")
    a_role = N_("the Doppelgänger")
    emoji = "🎭"
    ink = Ink.BLACK
    emblem = Emblem.TWINS
    power = N_(
        "Picks a player on the first night, and takes their role when they die. Cannot win "
        "until then."
    )
    briefing = N_(
        "Pick a player. When they die you take their role and their side. Until then you "
        "cannot win."
    )
    question = N_("Whose role will you take?")
    deed = N_("{name} studies {target}.")
    notes = {"model": N_("You chose the role of {target}.")}

    side = Side.ALONE
    most = 1

    def becomes(self, game: Village, seat: Seat) -> Role | None:
        dead = (model for model in game.kept(seat, "model") if model not in game.living)
        return next((game.roles[model] for model in dead), None)
