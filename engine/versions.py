"""What changes from one version of a game to the next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

Edit: TypeAlias = Callable[[dict[str, Any]], None]
"""Changes one saved thing, as plain data and in place."""


def _unchanged(saved: dict[str, Any]) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Upgrade:
    """Brings what one version saved to the next one's shape. `Upgrade()` only raises the version.

    `event` and `move` are called for each one saved, and find its kind under "type".
    """

    state: Edit = _unchanged
    options: Edit = _unchanged
    event: Edit = _unchanged
    move: Edit = _unchanged
