"""A record of each game under each value of each house rule, with the events that it gave."""

import lzma
from collections.abc import Iterator
from pathlib import Path

from msgspec import json

from engine import record
from engine.chance import Chance
from engine.computer import Level, at_random
from engine.game import AnyGame
from engine.games import catalogue
from engine.inputs import Setup
from engine.match import Match
from engine.options import house_rules, resolve
from engine.selfplay import play_out

ARCHIVE = "records.json.xz"
WORDS = ("able", "bake", "cake", "lake", "late", "make", "mate", "take", "tale", "team")
BRIEF = {"fourletters": {"rounds": "1"}}
"""House rules that keep a game short while another of its rules is varied."""
TRIES = 3
"""The shortest of so many games is kept."""


def matches() -> Iterator[tuple[str, Match]]:
    for key, game in catalogue().items():
        yield key, _played(game, {})
        for name, rule in house_rules(game.options).items():
            for value in rule.values:
                if value != rule.default:
                    chosen = BRIEF.get(key, {}) | {name: value}
                    yield f"{key} {name}={value}", _played(game, chosen)


def _played(game: AnyGame, chosen: dict[str, str]) -> Match:
    options = resolve(game.options, chosen)
    fitting = [count for count in game.seats if not game.misfit(count, options)]
    players = next((count for count in fitting if count >= 3), fitting[-1])
    words = WORDS if game.rules.needs_words(options) else ()
    computers = [game.computers.get(Level.EASY, at_random)] * players
    seeds = [f"{game.key} {chosen} {number}" for number in range(TRIES)]
    dealt = (Match.deal(game, Setup(seed, players, options, words=words)) for seed in seeds)
    played = (play_out(match, computers, Chance(match.setup.seed)) for match in dealt)
    return min(played, key=lambda match: len(match.log))


def events(match: Match) -> list[dict]:
    """Each with its audience, as it is saved."""
    return json.decode(json.encode(match.history))


def write(played: dict[str, Match], archive: Path) -> None:
    content = {
        name: {
            "file": record.write(match, match.game.version, [json.encode(match.log)]).decode(),
            "events": events(match),
        }
        for name, match in played.items()
    }
    archive.write_bytes(lzma.compress(json.encode(content)))


def read(archive: Path) -> dict[str, dict]:
    return json.decode(lzma.decompress(archive.read_bytes()))
