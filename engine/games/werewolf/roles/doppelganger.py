"""The Doppelgänger takes a dead player's role."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Role, Side
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Judgement
from engine.games.werewolf.tonight import Night
from engine.moves import Seat
from engine.words import N_


class Doppelganger(RoleRules):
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
    hint = N_("If you choose nobody, one is drawn by lot.")
    deed = N_("{name} studies {target}.")
    notes = {"model": N_("You chose the role of {target}.")}

    side = Side.ALONE
    most = 1

    def wakes(self, game: Village, seat: Seat) -> bool:
        return not game.kept(seat, "model")

    def bind(self, night: Night, seat: Seat, target: Seat | None) -> None:
        game = night.game
        if self.wakes(game, seat):
            model = night.step.chance.choice(game.others(seat)) if target is None else target
            game.keep(seat, "model", model)
            night.inform(self.note("model", seat, model), lasting=True)

    def becomes(self, game: Village, seat: Seat) -> Role | None:
        dead = (model for model in game.kept(seat, "model") if model not in game.living)
        return next((game.roles[model] for model in dead), None)

    # How a computer plays it

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        return mind.chance.choice(targets)
