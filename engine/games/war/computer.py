"""War's computer player. There is nothing to decide, so both levels are the same."""

from engine.chance import Chance
from engine.computer import Observation
from engine.games.war import pieces as p
from engine.moves import Move


def play(seen: Observation[p.View], chance: Chance) -> Move | None:
    """It leaves the pace to the people, if there are any."""
    return None if seen.people else p.Battle()
