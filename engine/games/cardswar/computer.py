"""Cards War's computer players."""

from engine.chance import Chance
from engine.computer import Sight
from engine.games.cardswar import pieces as p
from engine.moves import Move


def easy(sight: Sight[p.View], chance: Chance) -> Move | None:
    """Sends its strongest army at anyone not known to be its ally."""
    view, prompt, forces = sight.view, sight.prompt, sight.view.forces
    assert forces
    army = forces.strongest()
    if sight.seat == view.defender:
        return p.Defend(army.generals, army.soldiers) if army else p.GiveWay()
    if view.phase is p.Phase.DEFENCE:
        return None
    if view.phase is p.Phase.DISCARD:
        return p.Discard(forces.weakest(view.players[sight.seat].cards - p.HAND_LIMIT))
    foes = [s for s, other in enumerate(view.players) if other.lives and other.camp != forces.camp]
    if army and prompt.unlisted_of(p.Attack):
        return p.Attack(chance.choice(foes), army.generals, army.soldiers)
    return p.Pass()


smart = easy
