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
from engine.moves import Move, Refusal
from engine.step import Progress
from engine.versions import Edit
from engine.words import _

State = TypeVar("State")


class TooNew(Refusal):
    def __init__(self, game: AnyGame, version: int) -> None:
        super().__init__(
            _(
                "This game was saved by version {saved} of {game}, and this Game Night has only "
                "version {known}. Nothing is lost: it opens again once Game Night is upgraded.",
                saved=version,
                game=_(game.title),
                known=game.version,
            )
        )


class _Versioned(Struct):
    """All that every version's snapshot promises."""

    version: int


class Snapshot(_Versioned, Generic[State]):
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
    """A match from its set-up, its latest snapshot and its history, in any number of parts.

    The history must be in today's shape: see `upgraded_events`.
    """
    version = json.decode(saved, type=_Versioned).version
    if version > game.version:
        raise TooNew(game, version)
    old = json.decode(saved, type=Snapshot[dict[str, Any]])
    for upgrade in game.upgrades_since(version):
        upgrade.state(old.state)
    state = convert(old.state, game.rules, str_keys=True)
    entries = [entry for part in history for entry in read_history(game, part)]
    return Match(game, read_setup(game, setup), state, old.progress, entries)


def read_setup(game: AnyGame, setup: bytes, written_by: int | None = None) -> Setup[Any]:
    """Unless another is named, it was written by the version that dealt the game."""
    old: dict[str, Any] = {"version": 1} | json.decode(setup, type=dict[str, Any])
    for upgrade in game.upgrades_since(written_by or old["version"]):
        upgrade.options(old["options"])
    decoded: Setup[Any] = json.decode(json.encode(old), type=applied(Setup, game.options))
    return decoded


def upgraded_events(game: AnyGame, written_by: int, part: bytes) -> bytes:
    """Part of a history, in today's shape."""
    return _upgraded(part, "event", [each.event for each in game.upgrades_since(written_by)])


def upgraded_inputs(game: AnyGame, written_by: int, part: bytes) -> bytes:
    """Part of a log, in today's shape."""
    return _upgraded(part, "move", [each.move for each in game.upgrades_since(written_by)])


def _upgraded(part: bytes, field: str, edits: list[Edit]) -> bytes:
    if not edits:
        return part
    items = json.decode(part)
    for saved in (item[field] for item in items if field in item):
        for edit in edits:
            edit(saved)
    return json.encode(items)


def read_history(game: AnyGame, part: bytes) -> list[Entry[Event]]:
    return _entries(game).decode(part)


def read_log(game: AnyGame, parts: Iterable[bytes]) -> list[Input[Move]]:
    return [given for part in parts for given in _inputs(game).decode(part)]


@cache
def _entries(game: AnyGame) -> json.Decoder[list[Entry[Event]]]:
    return json.Decoder(applied(list, applied(Entry, union(game.events))))


@cache
def _inputs(game: AnyGame) -> json.Decoder[list[Input[Move]]]:
    return json.Decoder(applied(list, applied(Input, union(game.moves))))
