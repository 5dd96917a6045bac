"""Tells when a rival plays so badly that reading their habits wins more than the solution does."""

from collections.abc import Iterator, Mapping, Sequence
from math import log

from engine.computer import Observation
from engine.events import Event
from engine.games.poker import pieces as p
from engine.games.poker.reading import Habit, Reading
from engine.moves import Seat

SOUND = {
    Habit.OPEN: 0.5,
    Habit.RERAISE: 0.22,
    Habit.SHOVE: 0.1,
    Habit.DEFEND: 0.6,
    Habit.BET: 0.4,
    Habit.RAISE: 0.09,
    Habit.FOLD: 0.43,
    Habit.FOLD_LATER: 0.49,
}
"""How often the solution has each habit, in tournaments against itself."""
CALLS_TOO_MUCH = {
    Habit.OPEN: 0.25,
    Habit.RERAISE: 0.08,
    Habit.DEFEND: 0.8,
    Habit.BET: 0.2,
    Habit.RAISE: 0.03,
    Habit.FOLD: 0.12,
    Habit.FOLD_LATER: 0.15,
}
RAISES_TOO_MUCH = {
    Habit.OPEN: 0.95,
    Habit.RERAISE: 0.85,
    Habit.DEFEND: 0.85,
    Habit.BET: 0.9,
    Habit.RAISE: 0.8,
}
SHOVES_TOO_MUCH = {Habit.SHOVE: 0.7}
CONVINCING = 10
"""A fault must explain their moves this many times better than sound play does."""


def rival_has_a_fault(seen: Observation[p.View]) -> bool:
    reading = Reading(seen.view, list(_earlier_hands(seen.events)))
    return any(
        _evidence(reading, player.seat, fault) > log(CONVINCING)
        for player in seen.view.players
        if player.seat != seen.seat
        for fault in (CALLS_TOO_MUCH, RAISES_TOO_MUCH, SHOVES_TOO_MUCH)
    )


def _earlier_hands(events: Sequence[Event]) -> Iterator[Event]:
    """Those of two players. This hand is left out, so that it is played one way to its end."""
    began, is_heads_up = 0, False
    for index, event in enumerate(events):
        if type(event) is p.HandBegan:
            if is_heads_up:
                yield from events[began:index]
            began, is_heads_up = index, len(event.seats) == 2


def _evidence(reading: Reading, seat: Seat, fault: Mapping[Habit, float]) -> float:
    """The log of the likelihood ratio."""
    total = 0.0
    for habit, rate in fault.items():
        taken, passed = reading.tally(seat, habit)
        total += taken * log(rate / SOUND[habit]) + passed * log((1 - rate) / (1 - SOUND[habit]))
    return total
