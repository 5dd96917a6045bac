"""Which words count, and which the bot will say."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Literal, Self

from msgspec import Struct

from engine.mechanics.dictionary import listed_in
from engine.moves import Refusal
from engine.words import _

WORD_LENGTH = 4
COARSE = frozenset(("anal", "anus", "arse", "cock", "cums", "orgy", "rape", "tits"))
"""Everyday words that count, but that the bot never offers. Model-labelled."""

Source = Literal["full", "everyday", "operator"]


class Dictionary(Struct, frozen=True, omit_defaults=True):
    source: Source
    packed: str = ""
    """The operator's words, end to end. A built-in list is only named, as every move is saved."""
    added: bool = False
    """The words of `added.txt` are everyday words too, as from version 2 of the rules."""

    @classmethod
    def chosen(cls, source: Source, operators: Iterable[str], added: bool = False) -> Self:
        if source != "operator":
            return cls(source, added=added)
        words = {word for word in operators if re.fullmatch("[a-z]{4}", word)} - shipped("slurs")
        if not words:
            raise Refusal(
                _(
                    "This bot's own word list has no four-letter words. "
                    "Choose another dictionary in Settings."
                )
            )
        return cls(source, "".join(sorted(words)), added)

    @property
    def words(self) -> frozenset[str]:
        return _unpacked(self.packed) if self.packed else built_in(self.source, self.added)

    @property
    def everyday(self) -> frozenset[str]:
        return built_in("everyday", self.added)

    @property
    def sayable(self) -> Mapping[str, str]:
        """An everyday word that counts, for each set of letters that spells one."""
        return _sayable(self.words, self.everyday)


@cache
def shipped(name: str) -> frozenset[str]:
    return frozenset(listed_in(name).matching("[a-z]{4}"))


@cache
def built_in(name: str, added: bool = True) -> frozenset[str]:
    return shipped(name) | shipped("added") if added else shipped(name)


def alphabetised(letters: Iterable[str]) -> str:
    """What anagrams have in common."""
    return "".join(sorted(letters))


def by_letters(words: Iterable[str]) -> dict[str, str]:
    return {alphabetised(word): word for word in sorted(words, reverse=True)}


@lru_cache(maxsize=4)
def _unpacked(packed: str) -> frozenset[str]:
    return frozenset(packed[at : at + WORD_LENGTH] for at in range(0, len(packed), WORD_LENGTH))


@lru_cache(maxsize=8)
def _sayable(words: frozenset[str], everyday: frozenset[str]) -> dict[str, str]:
    return by_letters(words & everyday - COARSE)
