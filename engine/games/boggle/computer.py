"""Boggle's computer players. Each sees a person's share of the words, mostly short ones."""

from engine.chance import Chance
from engine.computer import Observation
from engine.games.boggle.grid import everyday_words
from engine.games.boggle.pieces import Done, View, Write
from engine.moves import Move


def easy(seen: Observation[View], chance: Chance) -> Move | None:
    return _play(seen, chance, a_minute=0.07, a_letter=0.45, most_a_minute=3)


def smart(seen: Observation[View], chance: Chance) -> Move | None:
    return _play(seen, chance, a_minute=0.2, a_letter=0.65, most_a_minute=10)


def _play(
    seen: Observation[View], chance: Chance, a_minute: float, a_letter: float, most_a_minute: int
) -> Move | None:
    """`a_minute` is its chance of seeing a three-letter word, and each further letter multiplies
    that by `a_letter`. It writes all at once, so that people who finish early need not wait."""
    view, minutes = seen.view, seen.view.options.minutes
    if view.done:
        return None
    if view.words or not view.writing:
        return Done()
    spotted = [
        word
        for word in everyday_words(view.grid)
        if not chance.happens((1 - a_minute * a_letter ** (len(word) - 3)) ** minutes)
    ]
    written = chance.sample(spotted, most_a_minute * minutes)
    return Write(" ".join(written)) if written else Done()
