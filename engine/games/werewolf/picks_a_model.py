"""What the roles that pick a model on the first night have in common."""

from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Judgement
from engine.games.werewolf.tonight import Night
from engine.moves import Seat
from engine.words import N_


class PicksAModel(RoleRules):
    hint = N_("If you choose nobody, one is drawn by lot.")

    def wakes(self, game: Village, seat: Seat) -> bool:
        return not game.kept(seat, "model")

    def bind(self, night: Night, seat: Seat, target: Seat | None) -> None:
        game = night.game
        if self.wakes(game, seat):
            model = night.step.chance.choice(game.others(seat)) if target is None else target
            game.keep(seat, "model", model)
            night.inform(self.note("model", seat, model), lasting=True)

    # How a computer plays it

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        return mind.chance.choice(targets)
