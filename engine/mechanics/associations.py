"""How strongly words suggest one another, from the table that `tools/make_associations.py` builds.

The table is mapped into memory when it is first asked, so only the parts that are used are read.
Its parts, in order, with numbers as unsigned 16-bit, little-endian:

- how many words it knows, and how many of them are targets (the words of our list);
- each word, folded, in alphabetical order;
- each target's place among the words;
- for each word, the targets that it suggests most, as `target * LEVELS + strength`;
- for each target, the places of the best clues that a computer may say;
- how many such clues there are, and their places, in order;
- for each of them, how faintly it suggests every target, in two bits each, lowest bits first.
"""

from bisect import bisect_left
from functools import cache
from math import ceil
from mmap import ACCESS_READ, mmap
from pathlib import Path
from struct import unpack_from

from engine.mechanics.typed import folded

FILE = Path(__file__).parent / "data" / "associations.bin"
WORD_BYTES, TARGETS_A_WORD, CLUES_A_TARGET = 20, 48, 96
LEVELS, LEVELS_A_POINT = 64, 6
"""Strength is in standard deviations above an unrelated word: 2 is faint, and 5 is obvious."""
FAINT = (-1, -0.3, 0.35, 0.95)
"""The strengths that two bits stand for. A clue is safest when it points away from a word."""
SECOND_HAND = 0.75
"""The worth of a link that goes through a third word."""


class Associations:
    def __init__(self, data: mmap) -> None:
        self._data = data
        self._count: int
        self._count, targets = unpack_from("<2H", data)
        self._rows_at = 4 + self._count * WORD_BYTES + 2 * targets
        self._clues_at: int = self._rows_at + 2 * self._count * TARGETS_A_WORD
        places = unpack_from(f"<{targets}H", data, self._rows_at - 2 * targets)
        self._targets = [self._word(place) for place in places]
        self._numbers = {word: number for number, word in enumerate(self._targets)}
        (clues,) = unpack_from("<H", data, self._clues_of(targets))
        self._clue_places = unpack_from(f"<{clues}H", data, self._clues_of(targets) + 2)
        self._faint_at: int = self._clues_of(targets) + 2 + 2 * clues

    def knows(self, word: str) -> bool:
        return self._place(word) is not None

    def suggested_by(self, clue: str) -> dict[str, float]:
        """The targets that a word suggests, folded, with their strengths."""
        place = self._place(clue)
        if place is None:
            return {}
        at = self._rows_at + 2 * place * TARGETS_A_WORD
        row = unpack_from(f"<{TARGETS_A_WORD}H", self._data, at)
        return {self._targets[link // LEVELS]: link % LEVELS / LEVELS_A_POINT for link in row}

    def strengths(self, clue: str, words: list[str]) -> list[float]:
        """How strongly a clue suggests each of these folded words. 0 is not at all."""
        near = self.suggested_by(clue)
        return [
            near.get(word, 0) if word in self._numbers else self._to_other(clue, near, word)
            for word in words
        ]

    def all_strengths(self, clue: str, words: list[str]) -> list[float]:
        """The same for a clue that a computer may say, with faint links too."""
        strengths, place = self.strengths(clue, words), self._place(clue) or 0
        row = bisect_left(self._clue_places, place)
        if self._clue_places[row : row + 1] != (place,):
            return strengths
        at = self._faint_at + row * ceil(len(self._targets) / 4)
        for index, word in enumerate(words):
            if not strengths[index] and (target := self._numbers.get(word)) is not None:
                strengths[index] = FAINT[self._data[at + target // 4] >> target % 4 * 2 & 3]
        return strengths

    def clues_for(self, word: str) -> list[str]:
        """What a computer may say for a word, the strongest first."""
        number = self._numbers.get(folded(word))
        if number is None:
            return list(filter(self._may_say, self.suggested_by(word)))
        places = unpack_from(f"<{CLUES_A_TARGET}H", self._data, self._clues_of(number))
        return list(map(self._word, places))

    def _may_say(self, target: str) -> bool:
        """A word is its own best clue, unless it is one that a computer never says."""
        place: int = unpack_from("<H", self._data, self._clues_of(self._numbers[target]))[0]
        return self._word(place) == target

    def _clues_of(self, target: int) -> int:
        return self._clues_at + 2 * target * CLUES_A_TARGET

    def _to_other(self, clue: str, near: dict[str, float], word: str) -> float:
        """For a host's word that is no target."""
        its_own = self.suggested_by(word)
        if folded(clue) in self._numbers:
            return its_own.get(folded(clue), 0)
        shared = (min(near[target], its_own[target]) for target in near.keys() & its_own.keys())
        return SECOND_HAND * max(shared, default=0)

    def _word(self, place: int) -> str:
        at = 4 + place * WORD_BYTES
        return self._data[at : at + WORD_BYTES].decode().rstrip()

    def _place(self, typed: str) -> int | None:
        word = folded(typed)
        for form in (word, word.removesuffix("s"), word.removesuffix("es")):
            place = bisect_left(range(self._count), form, key=self._word)
            if place < self._count and self._word(place) == form:
                return place
        return None


@cache
def associations() -> Associations:
    with FILE.open("rb") as file:
        return Associations(mmap(file.fileno(), 0, access=ACCESS_READ))
