"""Win, Lose, Banana's computer players. Whatever they hold, they claim the banana."""

from engine.chance import Chance
from engine.computer import Observation
from engine.games.banana.pieces import Believe, View
from engine.moves import Move

PATIENCE = 0.25
"""The share of the clock for which it waits to hear both claims."""


def easy(seen: Observation[View], chance: Chance) -> Move | None:
    """Believes whoever spoke last."""
    move, pleaders = smart(seen, chance), seen.view.pleaders
    return Believe(pleaders[-1]) if isinstance(move, Believe) and pleaders else move


def smart(seen: Observation[View], chance: Chance) -> Move | None:
    """Both have the same reason to claim it, so only a toss of a coin cannot be gamed."""
    unheard = [pick for pick in seen.prompt.of(Believe) if pick.target not in seen.view.pleaders]
    if unheard and seen.time_used < PATIENCE:
        return None
    return chance.choice(seen.prompt.moves)
