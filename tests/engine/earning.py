"""Finished games in which achievements are earned. `tools/find_achievements.py` finds them."""

import lzma
from functools import cache
from pathlib import Path

from msgspec import json

from engine import record

RECORDS = Path(__file__).with_name("earning.json.xz")


@cache
def examples():
    """By game, each with its `record` and the seats that `earned` each achievement."""
    return json.decode(lzma.decompress(RECORDS.read_bytes())) if RECORDS.exists() else {}


def replayed(example):
    return record.verify(json.encode(example["record"]))


def earners(match):
    """The seats that earn each of the game's achievements, leaving out those that nobody earns."""
    finished = match.finished()
    seats = {
        each.key: [seat for seat in match.seats if each.is_earned(finished, seat)]
        for each in match.game.achievements
    }
    return {key: earning for key, earning in seats.items() if earning}
