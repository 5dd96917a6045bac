"""The grid: shaking it, tracing a word through it, and finding every word that it holds."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import isqrt
from typing import Literal

from engine.chance import Chance
from engine.highwire.deck import DECK
from engine.mechanics.dictionary import Words, listed_in, sayable

SIDE = 4
SHORTEST_WORD = 3
FEWEST_EVERYDAY_WORDS = 40
POINTS = {3: 1, 4: 1, 5: 2, 6: 3, 7: 5, 8: 11}
DICE = (
    "aaeegn", "abjoob", "achops", "affkps", "aoottw", "ciimot", "deilrx", "delrvy",
    "distty", "eeghnw", "eeinsu", "ehrtuv", "eiosst", "elrtty", "himnqu", "hlnnrz",
)  # fmt: skip
"""The dice of 1987. A grid is its letters, row by row, and in both a "q" stands for Qu."""

Source = Literal["dice", "highwire"]


def shake(source: Source, chance: Chance) -> str:
    """A card is like a die with two faces."""
    pieces = DICE if source == "dice" else [card.letters.lower() for card in DECK]
    while True:
        grid = "".join(chance.choice(faces) for faces in chance.sample(pieces, SIDE * SIDE))
        if len(everyday_words(grid)) >= FEWEST_EVERYDAY_WORDS:
            return grid


def spelt(cell: str) -> str:
    return "qu" if cell == "q" else cell


def points_for(word: str) -> int:
    return POINTS[min(len(word), max(POINTS))]


def total(words: Iterable[str]) -> int:
    return sum(map(points_for, words))


def best_first(words: Iterable[str]) -> list[str]:
    return sorted(words, key=lambda word: (-len(word), word))


def can_trace(word: str, grid: str) -> bool:
    """Through touching cells, each used once."""
    cells, touching = word.replace("qu", "q"), _touching(len(grid))

    def goes_on(path: tuple[int, ...], choices: Iterable[int]) -> bool:
        if len(path) == len(cells):
            return True
        for at in choices:
            if (
                grid[at] == cells[len(path)]
                and at not in path
                and goes_on((*path, at), touching[at])
            ):
                return True
        return False

    return word.count("q") == word.count("qu") and goes_on((), range(len(grid)))


def solve(grid: str, words: Words) -> list[str]:
    """Few words have only pairs of letters that touch, so only those few are traced."""
    followers = dict.fromkeys(grid, "")
    for cell, around in zip(grid, _touching(len(grid)), strict=True):
        followers[cell] += "".join(grid[at] for at in around)
    step = "|".join(f"{spelt(cell)}(?=[{after}\n])" for cell, after in followers.items())
    likely = words.matching(f"(?=[{grid}u]{{{SHORTEST_WORD}}})(?:{step})++")
    return [word for word in likely if can_trace(word, grid)]


@lru_cache(maxsize=64)
def everyday_words(grid: str) -> tuple[str, ...]:
    """Those in the grid that the bot may say, the best first."""
    return tuple(best_first(sayable(solve(grid, listed_in("everyday")))))


@cache
def _touching(cells: int) -> list[list[int]]:
    places = [divmod(at, isqrt(cells)) for at in range(cells)]
    return [
        [at for at, (y, x) in enumerate(places) if max(abs(y - row), abs(x - column)) == 1]
        for row, column in places
    ]
