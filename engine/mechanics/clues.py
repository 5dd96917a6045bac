"""One-word clues: which are allowed, and how they are shown."""

import re
from collections.abc import Iterable
from functools import lru_cache

from engine.mechanics.typed import compared, is_guess_of, words_in
from engine.mechanics.word_list import MOST_LETTERS
from engine.text import literal, one_line
from engine.words import ENGLISH, _

SHORTEST_PART, STEM = 3, 4
LONGEST_TYPED = 40
SAMPLE_CLUES = ("animal", "music", "travel", "metal", "weather", "family", "yellow", "quick")
"""For a player who moves at random."""
_EDGES = re.compile(r"^[\W_]+|[\W_]+$")


def tidied(typed: str) -> str:
    """Without the quotes and full stops around it."""
    return _EDGES.sub("", one_line(typed))


def shouted(word: str) -> str:
    """For Markdown, in which nothing that was typed takes effect."""
    return f"**{literal(word.upper())}**"


def not_one_word(clue: str) -> str | None:
    if len(words_in(clue)) != 1:
        return _("A clue is one word, with no spaces or hyphens.")
    if len(tidied(clue)) > MOST_LETTERS or len(clue) > LONGEST_TYPED:
        return _("That is too long: the most is {most} letters.", most=MOST_LETTERS)
    return None


def clash(clue: str, words: Iterable[str], language: str = ENGLISH) -> str | None:
    """The first word that the clue is, contains or is part of. Each word of a phrase counts."""
    plain = compared(clue, language)
    for word in words:
        overlaps = any(plain in part or part in plain for part in _parts(word, language))
        if overlaps or is_guess_of(word, clue, language):
            return word
    return None


def is_fair(clue: str, words: Iterable[str]) -> bool:
    """A computer is stricter than the rules: it would not give "baking" for "bakery"."""
    words = list(words)
    stems = (
        part[: max(SHORTEST_PART, min(STEM, len(part) - 1))] for w in words for part in _parts(w)
    )
    return not any(map(clue.startswith, stems)) and clash(clue, words) is None


@lru_cache(maxsize=512)
def _parts(word: str, language: str = ENGLISH) -> tuple[str, ...]:
    parts = word, *(part for part in words_in(word) if len(part) >= SHORTEST_PART)
    return tuple(compared(part, language) for part in parts)
