"""The Wild Child turns when their model dies."""

from engine.cards import Emblem
from engine.games.werewolf.picks_a_model import PicksAModel
from engine.games.werewolf.pieces import Role
from engine.games.werewolf.state import Village
from engine.moves import Seat
from engine.words import N_


class WildChild(PicksAModel):
    name = N_("Wild Child")
    a_role = N_("the Wild Child")
    emoji = "🧒"
    emblem = Emblem.LEAF
    power = N_("Picks a model on the first night, and becomes a Werewolf when the model dies.")
    briefing = N_(
        "Pick a model. You are with the village until they die: then you become a Werewolf."
    )
    question = N_("Who is your model?")
    deed = N_("{name} looks up to {target}.")
    notes = {"model": N_("Your model is {target}.")}

    def becomes(self, game: Village, seat: Seat) -> Role | None:
        orphaned = any(model not in game.living for model in game.kept(seat, "model"))
        return Role.WEREWOLF if orphaned else None

    # How a computer plays it

    adds_a_wolf = True
