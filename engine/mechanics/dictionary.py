"""Which words count, and which the bot will say, for every game of spelling.

A list is mapped into memory when it is first asked, and is searched where it lies.
"""

import re
from bisect import bisect_left
from functools import cache
from mmap import ACCESS_READ, mmap
from pathlib import Path

FOLDER = Path(__file__).parent / "data" / "dictionary"


class Words:
    """Lower-case words in alphabetical order, each followed by a line break."""

    def __init__(self, lines: bytes | mmap) -> None:
        self._lines = lines

    def __contains__(self, word: str) -> bool:
        wanted = word.encode()
        at = bisect_left(range(len(self._lines)), wanted, key=self._word_at)
        return at < len(self._lines) and self._word_at(at) == wanted

    def matching(self, pattern: str) -> list[str]:
        """The words that a regular expression, with no capturing group, matches whole."""
        # Looking for a line break is several times quicker than looking for the start of a line.
        found = re.findall(f"\n({pattern})(?=\n)".encode(), self._lines)
        first = re.match(f"({pattern})\n".encode(), self._lines)
        return [word.decode() for word in ([first[1], *found] if first else found)]

    def _word_at(self, at: int) -> bytes:
        return self._lines[self._lines.rfind(b"\n", 0, at) + 1 : self._lines.find(b"\n", at)]


@cache
def listed_in(name: str) -> Words:
    with (FOLDER / f"{name}.txt").open("rb") as file:
        return Words(mmap(file.fileno(), 0, access=ACCESS_READ))


def is_word(word: str) -> bool:
    return any(word in listed_in(name) for name in ("full", "added", "accented"))


def is_slur(word: str) -> bool:
    return word in listed_in("slurs")


def sayable(words: list[str]) -> list[str]:
    """Those of these everyday words that the bot may say."""
    return [word for word in words if word not in _unsaid()]


@cache
def _unsaid() -> frozenset[str]:
    return frozenset(listed_in("unsaid").matching("[a-z]+"))
