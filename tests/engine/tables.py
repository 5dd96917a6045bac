"""Shorthand for tests of rules."""

from importlib import import_module

import pytest

from engine import saving
from engine.chance import Chance
from engine.inputs import Setup
from engine.match import Match
from engine.moves import Refusal
from engine.options import resolve, word_for

NAMES = [f"P{seat}" for seat in range(30)]


def kit(game):
    """What the conformance suite needs to know about one of our games."""
    return import_module(f"tests.engine.games.{game.key}.kit")


def deal(game, players, seed="seed", **options):
    chosen = {name: word_for(value) for name, value in options.items()}
    return Match.deal(game, Setup(seed, players, resolve(game.options, chosen)))


def arrange(match, **fields):
    """The same match, with these fields of its state set."""
    for name, value in fields.items():
        setattr(match.state, name, value)
    return match.copy()


def time_out(match):
    match.tick(match.next_timer.due)


def told(match, viewer, kind):
    """The events of one kind that a viewer can see now."""
    return [e for e in match.scene(viewer, NAMES[: len(match.seats)]).events if isinstance(e, kind)]


def refused(match, seat, move, reason):
    """The move is refused in these words, and changes nothing."""
    before = saving.snapshot(match)
    with pytest.raises(Refusal, match=reason):
        match.play(seat, move)
    assert saving.snapshot(match) == before


def choices(player, match, seat, at=0, people=()):
    """All that a computer player does in this position, over many throws of its luck."""
    return {player(match.observation(seat, at, people), Chance(str(seed))) for seed in range(40)}
