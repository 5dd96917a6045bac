"""How a list of roles leans among computer players, by the weights that self-play gave."""

from collections.abc import Sequence

from engine.games.werewolf.pieces import Role
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.weights import PACK_POINTS, ROLE_POINTS, SEAT_POINTS
from engine.words import _

EVEN, STRONG = 40, 110
"""The points at which the village wins three games in five, and three in four."""


def lean(roles: Sequence[Role], players: int) -> int:
    """Points for the village, or against it. Whole numbers, so that every machine deals alike."""
    wolves = min(sum(ROLES[role].wolf for role in roles), max(PACK_POINTS))
    points = sum(ROLE_POINTS.get(role, 0) for role in roles)
    return SEAT_POINTS[players] + PACK_POINTS[wolves] + points * 20 // (players + 10)


def favours(roles: Sequence[Role], players: int) -> str:
    points = lean(roles, players)
    if abs(points) <= EVEN:
        return _("Among computers, these roles make an even game.")
    if points > STRONG:
        return _("Among computers, these roles strongly favour the village.")
    if points > 0:
        return _("Among computers, these roles favour the village.")
    if any(ROLES[role].killer for role in roles):
        return _("Among computers, these roles favour the wolves or a lone killer.")
    if points < -STRONG:
        return _("Among computers, these roles strongly favour the wolves.")
    return _("Among computers, these roles favour the wolves.")
