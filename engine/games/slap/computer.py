"""Slap's computer players. They take a person's time, and make a person's mistakes."""

from engine.cards import KING, QUEEN, rank_of
from engine.chance import Chance
from engine.computer import Observation
from engine.games.slap import pieces as p
from engine.games.slap.pieces import Phase, is_for_slapping
from engine.moves import Move


def easy(seen: Observation[p.View], chance: Chance) -> Move | None:
    return _look(seen, chance, notices=0.3, twitches=0.12)


def smart(seen: Observation[p.View], chance: Chance) -> Move | None:
    return _look(seen, chance, notices=0.85, twitches=0.04)


def _look(
    seen: Observation[p.View], chance: Chance, notices: float, twitches: float
) -> Move | None:
    """One that misses a card at a first look may yet see it at a second."""
    view = seen.view
    if view.phase is Phase.READY:
        return p.Ready()
    if view.phase is Phase.PAUSE or view.has_slapped:
        return None
    if is_for_slapping(view.top, view.options):
        return p.Slap() if chance.happens(notices) else None
    looks_right = rank_of(view.top[-1]) in (QUEEN, KING)
    return p.Slap() if looks_right and view.counts[seen.seat] and chance.happens(twitches) else None
