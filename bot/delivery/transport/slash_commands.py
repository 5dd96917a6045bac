"""What a sync of the slash commands must leave alone."""

from collections.abc import Iterable, Mapping
from typing import Any

ENTRY_POINT = 4


def entry_points(on_discord: Iterable[Mapping[str, Any]]) -> list[Any]:
    """Discord makes one for an application with Activities, and refuses a sync that omits it."""
    return [command for command in on_discord if command.get("type") == ENTRY_POINT]
