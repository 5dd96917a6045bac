"""Matches as JSON, and back."""

from collections.abc import Iterable
from functools import cache, reduce
from operator import or_
from typing import Any, Generic, TypeVar

from msgspec import Struct, convert, json

from engine.events import Entry, Event
from engine.game import AnyGame
from engine.inputs import Input, Setup
from engine.match import Match
from engine.moves import Move
from engine.step import Progress

State = TypeVar("State")


class Snapshot(Struct, Generic[State]):
    version: int
    state: State
    progress: Progress


def union(kinds: Iterable[type]) -> Any:
    return reduce(or_, kinds)


def applied(generic: Any, argument: Any) -> Any:
    """`generic[argument]`, for types that are only known at run time."""
    return generic[argument]


def snapshot(match: Match) -> bytes:
    return json.encode(Snapshot(match.game.version, match.state, match.progress))


def restore(game: AnyGame, setup: bytes, saved: bytes, history: Iterable[bytes]) -> Match:
    """A match from its set-up, its latest snapshot and its history, in any number of parts."""
    old = json.decode(saved, type=Snapshot[dict[str, Any]])
    for upgrade in game.upgrades[old.version - 1 :]:
        upgrade(old.state)
    state = convert(old.state, game.rules, str_keys=True)
    entries = [entry for part in history for entry in _entries(game).decode(part)]
    return Match(game, read_setup(game, setup), state, old.progress, entries)


def read_setup(game: AnyGame, setup: bytes) -> Setup[Any]:
    decoded: Setup[Any] = json.decode(setup, type=applied(Setup, game.options))
    return decoded


def read_log(game: AnyGame, parts: Iterable[bytes]) -> list[Input[Move]]:
    return [given for part in parts for given in _inputs(game).decode(part)]


@cache
def _entries(game: AnyGame) -> json.Decoder[list[Entry[Event]]]:
    return json.Decoder(applied(list, applied(Entry, union(game.events))))


@cache
def _inputs(game: AnyGame) -> json.Decoder[list[Input[Move]]]:
    return json.Decoder(applied(list, applied(Input, union(game.moves))))
