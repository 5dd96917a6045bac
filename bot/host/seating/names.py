"""What seats are called."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import chain, count

from msgspec.structs import replace

from bot.host.calls import Person
from bot.host.table import Table
from engine.text import literal, one_line

LONGEST_NAME = 32
"""In characters once escaped, which is what every screen is checked to fit."""

_COMPUTERS = """
    Cog Widget Pixel Gizmo Sprocket Byte Rivet Volt Tinker Ratchet Zinc Echo Jolt Kernel Lever
    Magnet Nickel Orbit Quartz Fuse Hinge Ion Uplink Valve Axle Xenon Yoke Dial Crank Spark
"""

_BLANK = re.compile(r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\uffa0\U0001d159]")
"""Letters and signs that are drawn as nothing."""
_JOINERS = re.compile(r"[\s\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_LOOK_ALIKES = str.maketrans(
    "АВЕЅІЈКМНОРСТУХаеѕіјорсухһԁԛԝΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυıɑɡ",
    "ABESIJKMHOPCTYXaesijopcyxhdqwABEZHIKMNOPTYXaikvopuiag",
)
"""Cyrillic, Greek and phonetic letters that are drawn as Latin ones."""
_STROKES = str.maketrans("i1|0", "lllo")


def visible(name: str) -> str:
    """Without what cannot be seen. It is empty if nothing can."""
    shown = one_line(_BLANK.sub("", one_line(name)))
    return shown if any(unicodedata.category(c)[0] in "LNPS" for c in shown) else ""


def seat_name(wanted: str, taken: Collection[str]) -> str:
    """A person's name, made to fit and to look different from the others."""
    plain = visible(wanted) or "Player"
    candidates = (_fitted(plain, f" ({n})" if n > 1 else "") for n in count(1))
    return _first_distinct(candidates, taken)


def computer_name(taken: Collection[str]) -> str:
    stems = [f"{stem}bot" for stem in _COMPUTERS.split()]
    numbered = (f"{stems[0]} ({n})" for n in count(2))
    return _first_distinct(chain(stems, numbered), taken)


def is_outdated(table: Table, user_id: int, name: str) -> bool:
    people = [table.host, *table.queue, *(chair.owner for chair in table.chairs if chair.owner)]
    return any(person.id == user_id and person.name != name for person in people)


def rename(table: Table, user_id: int, name: str) -> None:
    """Whoever had a name first keeps it."""

    def renamed(person: Person) -> Person:
        return replace(person, name=name) if person.id == user_id else person

    table.host, table.queue = renamed(table.host), list(map(renamed, table.queue))
    for chair in table.chairs:
        if chair.owner and chair.owner.id == user_id and chair.owner.name != name:
            was, others = chair.bold_name, [c.name for c in table.chairs if c is not chair]
            chair.owner, chair.name = renamed(chair.owner), seat_name(name, others)
            table.scores = [
                replace(score, name=chair.name) if score.user_id == user_id else score
                for score in table.scores
            ]
            table.whispers = [
                replace(said, line=said.line.replace(was, chair.bold_name))
                for said in table.whispers
            ]


def _first_distinct(candidates: Iterable[str], taken: Collection[str]) -> str:
    looks = {look for name in taken for look in _looks(name)}
    return next(name for name in candidates if looks.isdisjoint(_looks(name)))


@lru_cache(maxsize=256)
def _looks(name: str) -> tuple[str, str]:
    """Two names that share either of these could be taken for each other."""
    plain = _JOINERS.sub("", unicodedata.normalize("NFKC", visible(name)))
    return plain.casefold(), plain.translate(_LOOK_ALIKES).casefold().translate(_STROKES)


def _fitted(name: str, suffix: str) -> str:
    while len(literal(name + suffix)) > LONGEST_NAME:
        name = name[:-1]
    return name + suffix
