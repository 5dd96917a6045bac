"""A record of each game under each value of each house rule, with the events that it gave."""

import lzma
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from msgspec import json

from bot.conformance.suite import random_inputs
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
RANDOM_TRIES = 40
"""Of so many games of random play, those with a new kind of event are kept."""


def matches() -> Iterator[tuple[str, Match]]:
    for key, game in catalogue().items():
        variants = {key: {}} | {
            f"{key} {name}={value}": BRIEF.get(key, {}) | {name: value}
            for name, rule in house_rules(game.options).items()
            for value in rule.values
            if value != rule.default
        }
        told: set[type] = set()
        for name, chosen in variants.items():
            match = _played(game, chosen)
            told |= _kinds(match)
            yield name, match
        for number, (name, chosen) in zip(range(RANDOM_TRIES), cycle(variants.items())):
            if told >= set(game.events):
                break
            match = _played_at_random(game, chosen, Chance(f"{name} {number}"))
            if _kinds(match) - told:
                told |= _kinds(match)
                yield f"{name} at random {number}", match


def _kinds(match: Match) -> set[type]:
    return {type(entry.event) for entry in match.history}


def _sizes(game: AnyGame, chosen: dict[str, str]) -> list[int]:
    return [count for count in game.seats if not game.misfit(count, resolve(game.options, chosen))]


def _deal(game: AnyGame, chosen: dict[str, str], players: int, seed: str) -> Match:
    options = resolve(game.options, chosen)
    words = WORDS if game.rules.needs_words(options) else ()
    return Match.deal(game, Setup(seed, players, options, words=words))


def _played(game: AnyGame, chosen: dict[str, str]) -> Match:
    sizes = _sizes(game, chosen)
    players = next((count for count in sizes if count >= 3), sizes[-1])
    computers = [game.computers.get(Level.EASY, at_random)] * players
    seeds = [f"{game.key} {chosen} {number}" for number in range(TRIES)]
    played = (play_out(_deal(game, chosen, players, s), computers, Chance(s)) for s in seeds)
    return min(played, key=lambda match: len(match.log))


def _played_at_random(game: AnyGame, chosen: dict[str, str], chance: Chance) -> Match:
    """With time-outs and outages."""
    players = chance.choice(_sizes(game, chosen)[:8])
    match = _deal(game, chosen, players, str(chance.choice(range(10**6))))
    for given in random_inputs(match, chance):
        match.apply(given)
    return match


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
