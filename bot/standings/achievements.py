"""Which achievements there are, and who has earned which."""

import logging
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from engine import evening
from engine.achievements import Achievement, declared_in
from engine.games import catalogue

EVENING = ""
"""Stands for a game's key, where an achievement is the evening's."""

log = logging.getLogger(__name__)


def achievements_of(game_key: str) -> Sequence[Achievement[Any]]:
    if game_key == EVENING:
        return declared_in(evening)
    return catalogue()[game_key].achievements if game_key in catalogue() else ()


def judge(
    game_key: str, evidence: object, players: Mapping[int, int], opposed: Collection[int]
) -> Iterator[tuple[str, int]]:
    """Each key with a seat that earns it. `players` says what the evidence calls each seat."""
    for each in achievements_of(game_key):
        seats = [seat for seat in players if seat in opposed or not each.needs_opponent]
        try:
            earners = [seat for seat in seats if each.is_earned(evidence, players[seat])]
        except Exception:
            log.exception("The achievement %s/%s could not be judged", game_key, each.key)
        else:
            yield from ((each.key, seat) for seat in earners)
