"""Finds, by self-play, a game that earns each achievement that the tests have no record of.

    python -m tools.find_achievements [GAME ...]
    python -m tools.find_achievements --rates [GAME ...]

With --rates it saves nothing, and prints the share of seats that earn each, among smart players.
Records that are already kept stay as they are. To replace one, name it: --again coup/untouched
"""

import argparse
import lzma
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from msgspec import json

from engine import record
from engine.chance import Chance
from engine.computer import Computer, Level, Observation, Slow, at_random
from engine.game import AnyGame
from engine.games import catalogue
from engine.inputs import Delivered, Setup
from engine.match import Match
from engine.moves import Move
from engine.options import resolve
from engine.selfplay import MOST_INPUTS, play_out
from tests.engine.earning import RECORDS, earners, examples
from tools.steering import HURRIED, STEERED, WORDS

Table = tuple[int, dict[str, str]]
TABLES: dict[str, list[Table]] = {
    "banana": [(3, {})],
    "boggle": [(2, {})],
    "bridge": [(4, {"deals": "1"})],
    "cardswar": [(4, {}), (4, {"lives": "8"})],
    "codenames": [(4, {}), (2, {})],
    "coup": [(5, {}), (4, {})],
    "farkle": [(2, {})],
    "fourletters": [(2, {})],
    "hangman": [(2, {}), (2, {"setter": "players", "words": "2"})],
    "kingassassin": [(7, {})],
    "loveletter": [(3, {}), (2, {"tokens": "4"})],
    "nobles": [(4, {}), (3, {"factions": "on"})],
    "password": [(4, {}), (3, {})],
    "poker": [(4, {"blinds": "fast"}), (3, {"stack": "200"}), (2, {"stack": "200"})],
    "slap": [(3, {}), (2, {"rules": "ratscrew"})],
    "spades": [(4, {}), (4, {"blind_nil": "on"})],
    "war": [(2, {})],
    "werewolf": [
        (9, {"roles": "highwire"}),
        (9, {"roles": "party"}),
        (8, {"vote": "trial"}),
        (8, {"roles": "custom", "custom": "2 werewolves, seer, gunner, piper"}),
        (7, {"roles": "custom", "custom": "werewolf, seer, serial killer"}),
        (5, {"roles": "custom", "custom": "werewolf, cupid"}),
    ],
    "yahtzee": [(2, {})],
    "zipzapzop": [(3, {"deal": "all"}), (3, {})],
}
"""Seats and house rules, taken in turn. Any other game is played by four, as it comes."""


def computer(game: AnyGame, level: Level) -> Computer[Any]:
    player = game.computers.get(level, at_random)
    return player.fallback if isinstance(player, Slow) else player


def mixed(match: Match, chance: Chance) -> Computer[Any]:
    """A player of any strength, who may now and then make a random or a steered move."""
    usual = computer(match.game, chance.choice([Level.SMART, Level.EASY]))
    erratic, steered = chance.choice([0, 0, 0.1, 0.5]), chance.choice([0, 0.5, 1])
    steer = STEERED.get(match.game.key)

    def choose(seen: Observation[Any], chance: Chance) -> Move | None:
        if steer and chance.happens(steered) and (move := steer(match, seen.seat, chance)):
            return move
        return (at_random if chance.happens(erratic) else usual)(seen, chance)

    return choose


def hurry(match: Match, players: list[Computer[Any]], chance: Chance) -> Match:
    """Like `play_out`, but without the pauses that keep computers slower than people."""
    now = 0.0
    while not match.outcome and match.progress.steps < MOST_INPUTS:
        if match.awaits_delivery:
            match.apply(Delivered(now))
        now += 3 * chance.fraction()
        seat = chance.choice([seat for seat in match.seats if match.prompt(seat)] or [0])
        if now >= match.next_timer.due:
            match.tick(now)
        elif match.prompt(seat) and (move := players[seat](match.observation(seat, now), chance)):
            match.play(seat, move, now)
    return match


def games(game: AnyGame, seconds: float, *, smart: bool) -> Iterator[Match]:
    tables, until = TABLES.get(game.key, [(4, {})]), time.process_time() + seconds
    for number in count():
        if time.process_time() > until:
            return
        seats, rules = tables[number % len(tables)]
        words = () if smart else WORDS.get(game.key, ())
        setup = Setup(str(number), seats, resolve(game.options, rules), words=words)
        match, chance = Match.deal(game, setup), Chance(f"players/{number}")
        players = [
            computer(game, Level.SMART) if smart else mixed(match, chance) for _ in match.seats
        ]
        play = hurry if game.key in HURRIED and not smart else play_out
        if play(match, players, chance).outcome:
            yield match


def print_rates(game: AnyGame, seconds: float) -> None:
    earned, seats = Counter[str](), 0
    for match in games(game, seconds, smart=True):
        earned.update({key: len(each) for key, each in earners(match).items()})
        seats += len(match.seats)
    rates = (f"{each.key} {earned[each.key] / seats:.1%}" for each in game.achievements)
    print(f"{game.key} ({seats} seats): {', '.join(rates)}")


def find(game: AnyGame, kept: list[Any], seconds: float) -> None:
    """Each achievement needs a game in which it is earned, and a won game in which it is not."""
    wanted = {(each.key, earns) for each in game.achievements for earns in (True, False)}

    def shown(earned: dict[str, list[int]], winners: Sequence[int]) -> set[tuple[str, bool]]:
        keys = [each.key for each in game.achievements] if winners else earned
        return {(key, key in earned) for key in keys}

    for example in kept:
        wanted -= shown(example["earned"], example["record"]["outcome"]["winners"])
    for match in games(game, seconds if wanted else -1, smart=False):
        earned = earners(match)
        if wanted & (new := shown(earned, match.finished().outcome.winners)):
            written = record.write(match, game.version, [json.encode(match.log)])
            kept.append({"record": json.decode(written), "earned": earned})
            wanted -= new
        if not wanted:
            break
    if wanted:
        print(f"{game.key}: not found: {sorted(wanted)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(catalogue()))
    parser.add_argument("--rates", action="store_true")
    parser.add_argument("--again", default="", metavar="GAME/KEY")
    parser.add_argument("--seconds", type=float, default=10, help="of play, for each game")
    given, kept = parser.parse_args(), examples()
    if given.again:
        key, name = given.again.split("/")
        kept[key] = [example for example in kept[key] if name not in example["earned"]]
    for game in (catalogue()[key] for key in given.games):
        if game.achievements and given.rates:
            print_rates(game, given.seconds)
        elif game.achievements:
            find(game, kept.setdefault(game.key, []), given.seconds)
            RECORDS.write_bytes(lzma.compress(json.encode(kept, order="sorted")))


if __name__ == "__main__":
    main()
