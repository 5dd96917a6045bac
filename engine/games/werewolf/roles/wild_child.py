"""The Wild Child turns when their model dies."""

from engine.cards import Emblem
from engine.games.werewolf.pieces import Role
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Judgement
from engine.games.werewolf.tonight import Night
from engine.moves import Seat
from engine.words import N_


class WildChild(RoleRules):
    name = N_("Wild Child")
    a_role = N_("the Wild Child")
    emoji = "🧒"
    emblem = Emblem.LEAF
    power = N_("Picks a model on the first night, and becomes a Werewolf when the model dies.")
    briefing = N_(
        "Pick a model. You are with the village until they die: then you become a Werewolf."
    )
    question = N_("Who is your model?")
    hint = N_("If you choose nobody, one is drawn by lot.")
    deed = N_("{name} looks up to {target}.")
    notes = {"model": N_("Your model is {target}.")}

    def wakes(self, game: Village, seat: Seat) -> bool:
        return not game.kept(seat, "model")

    def bind(self, night: Night, seat: Seat, target: Seat | None) -> None:
        game = night.game
        if self.wakes(game, seat):
            model = night.step.chance.choice(game.others(seat)) if target is None else target
            game.keep(seat, "model", model)
            night.inform(self.note("model", seat, model), lasting=True)

    def becomes(self, game: Village, seat: Seat) -> Role | None:
        orphaned = any(model not in game.living for model in game.kept(seat, "model"))
        return Role.WEREWOLF if orphaned else None

    # How a computer plays it

    adds_a_wolf = True

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        return mind.chance.choice(targets)
