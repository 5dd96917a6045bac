"""Small pictures within a line of text or on a button. The bot shows them as its own emojis."""

import re
from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from functools import lru_cache
from typing import Self

from msgspec import Struct

from engine.cards import Emblem, Face, Ink

# Characters for private use, which `literal` removes from whatever people type.
_OPEN, _THEN, _CLOSE = "\ue000", "\ue001", "\ue002"
_PICTURED = re.compile(f"{_OPEN}([^{_THEN}]*){_THEN}([^{_CLOSE}]*){_CLOSE}( ?)")
_LINE_BREAK = re.compile(f"\n(?![^{_OPEN}{_CLOSE}]*{_CLOSE})")
"""One that is not within an icon's text."""


class Shape(StrEnum):
    CARD = auto()
    DISC = auto()
    """A coin, a token or a role's mark."""
    DIE = auto()


class Icon(Struct, frozen=True):
    """At the size of a letter there is room for an emblem, a short index, or both."""

    emblem: Emblem = Emblem.NONE
    ink: Ink = Ink.BLACK
    index: str = ""
    """Up to three characters, or the number that a die shows."""
    shape: Shape = Shape.CARD
    spent: bool = False
    """Greyed, as a card that is out of play."""
    suit: Emblem = Emblem.NONE
    """A small mark beside an emblem that has no index, so that ink is not the only difference."""

    @classmethod
    def of(cls, face: Face, *, spent: bool = False) -> Self:
        if face.die:
            return cls(ink=face.ink, index=str(face.die), shape=Shape.DIE)
        if face.emblem is not Emblem.NONE and not face.index:
            return cls(face.emblem, face.ink, spent=spent, suit=face.suit)
        emblem = face.emblem if face.suit is Emblem.NONE else face.suit
        return cls(emblem, face.ink, face.index, spent=spent)

    @property
    def key(self) -> str:
        return f"{self.shape} {self.ink} {self.emblem} {self.suit} {self.spent:d} {self.index}"

    def __str__(self) -> str:
        """As an ornament, which leaves nothing behind where it cannot be shown."""
        return pictured([self], "")


CARD_BACK = Icon(Emblem.BACK)
COIN = Icon(Emblem.COINS, Ink.YELLOW, shape=Shape.DISC)


def pictured(icons: Sequence[Icon], text: str) -> str:
    """Markdown that shows these icons or, where any cannot be shown, the text."""
    return f"{_OPEN}{','.join(icon.key for icon in icons)}{_THEN}{text}{_CLOSE}"


def keys_in(markdown: str) -> set[str]:
    return {key for found in _PICTURED.finditer(markdown) for key in found[1].split(",") if key}


def resolved(markdown: str, emoji: Callable[[str], object] | None = None) -> str:
    """Ordinary Markdown, with the emoji for each icon's key. By default there are none.

    Answers are remembered, so one `emoji` function must always give the same ones.
    """
    if _OPEN not in markdown:
        return markdown
    lines = _LINE_BREAK.split(markdown)
    return "\n".join([_resolved_line(line, emoji) if _OPEN in line else line for line in lines])


@lru_cache(maxsize=2048)
def _resolved_line(line: str, emoji: Callable[[str], object] | None) -> str:
    """The board and every hand share the lines of players and of events, so each is done once."""

    def shown(found: re.Match[str]) -> str:
        keys, result, space = found.groups()
        if emoji and all(emojis := [emoji(key) for key in keys.split(",")]):
            result = "".join(map(str, emojis))
        return result and result + space

    return _PICTURED.sub(shown, line)
