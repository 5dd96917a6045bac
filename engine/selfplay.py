"""Games played by computer players alone, in imagined time."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from engine.chance import Chance
from engine.computer import Computer, at_random
from engine.game import AnyGame
from engine.inputs import Delivered, Setup
from engine.match import Match
from engine.moves import Refusal
from engine.text import listed
from engine.thinking import Thinking

RANDOM = "random"
MOST_INPUTS = 50_000
"""A game that takes more than this is stuck."""


def player_named(game: AnyGame, name: str) -> Computer[Any]:
    players: dict[str, Computer[Any]] = {RANDOM: at_random}
    players.update((level.value, player) for level, player in game.computers.items())
    if name not in players:
        raise Refusal(f"{game.title} has no “{name}” player. Choose {listed(players, 'or')}.")
    return players[name]


def steps(match: Match, players: Sequence[Computer[Any]], chance: Chance) -> Iterator[float]:
    """Play a match with the pauses that a real table has, yielding the time after each input."""
    thinking, now = Thinking(chance), match.setup.at
    while not match.outcome and match.progress.steps < MOST_INPUTS:
        plan = thinking.plan(match, match.seats, now)
        if match.awaits_delivery:
            match.apply(Delivered(now))
        elif plan is None or plan[0] >= match.next_timer.due:
            now = match.next_timer.due
            match.tick(now)
        else:
            now, seat = plan
            move = (
                players[seat](match.observation(seat, now), chance) if match.prompt(seat) else None
            )
            if move is None:
                thinking.rest(match, seat, now)
                continue
            thinking.moved(seat)
            match.play(seat, move, now)
        yield now


def play_out(match: Match, players: Sequence[Computer[Any]], chance: Chance) -> Match:
    for _ in steps(match, players, chance):
        pass
    return match


def series(
    game: AnyGame,
    setup: Setup[Any],
    games: int,
    entrants: Sequence[Computer[Any]],
    sides: Mapping[str, int] | None = None,
) -> Iterator[tuple[Match, list[int]]]:
    """Play many games, yielding each with the entrant that played each seat.

    Entrants are dealt round the table, one seat further on each game. A side named in `sides`
    is played by that entrant, and all other sides by the last.
    """
    for number in range(games):
        seed = f"{setup.seed}/{number}"
        match = Match.deal(
            game,
            Setup(seed, setup.players, setup.options, words=setup.words, language=setup.language),
        )
        if sides:
            seating = [sides.get(match.state.side(s), len(entrants) - 1) for s in match.seats]
        else:
            seating = [(s + number) % setup.players % len(entrants) for s in match.seats]
        players = [entrants[entrant] for entrant in seating]
        yield play_out(match, players, Chance(f"players/{seed}")), seating
