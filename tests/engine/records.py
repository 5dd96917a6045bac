"""Finished games, and their records."""

from functools import cache

from msgspec import json

from bot.conformance.suite import random_inputs, start
from engine import record
from engine.chance import Chance
from engine.games import catalogue


@cache
def finished(key, players=None, **chosen):
    """A game of random moves, timeouts and outages. It is shared, so it must not be changed."""
    game = catalogue()[key]
    match = start(game, players or game.seats[0], chosen, seed=key)
    for given in random_inputs(match, Chance(key)):
        match.apply(given)
    return match


def record_of(match):
    return record.write(match, match.game.version, [json.encode(match.log)])


def forged(content, edit):
    """Edited by someone who knows to work out the checksum again."""
    fields = json.decode(content)
    edit(fields)
    return json.encode(record.Record(**fields).summed())
