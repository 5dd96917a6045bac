"""Every role: one file each, which holds one class and is found by its name."""

from importlib import import_module

from engine.games.werewolf.pieces import Role, Side
from engine.games.werewolf.role import RoleRules


def _load(role: Role) -> RoleRules:
    module = import_module(f"{__name__}.{role.value}")
    classes = (each for each in vars(module).values() if isinstance(each, type))
    (kind,) = (each for each in classes if each.__module__ == module.__name__)
    assert issubclass(kind, RoleRules)
    return kind(role)


def _place(card: RoleRules) -> tuple[bool, ...]:
    is_last = card.plain and not card.wolf
    return not card.wolf, card.side is not Side.WOLVES, is_last, card.side is Side.ALONE


ROLES = {card.role: card for card in sorted(map(_load, Role), key=_place)}
"""In the order of every list: the wolves' side, the village, those alone, and Villagers."""
