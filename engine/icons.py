"""Small pictures within a line of text or on a button. The bot shows them as its own emojis."""

import re
from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from typing import Self

from msgspec import Struct

from engine.cards import Emblem, Face, Ink

# Characters for private use, which `literal` removes from whatever people type.
_OPEN, _THEN, _CLOSE = "\ue000", "\ue001", "\ue002"
_PICTURED = re.compile(f"{_OPEN}([^{_THEN}]*){_THEN}([^{_CLOSE}]*){_CLOSE}( ?)")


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


def resolved(markdown: str, emoji: Callable[[str], str | None] | None = None) -> str:
    """Ordinary Markdown, with the emoji for each icon's key. By default there are none."""

    if _OPEN not in markdown:
        return markdown

    def shown(found: re.Match[str]) -> str:
        keys, result, space = found.groups()
        if emoji and all(emojis := [emoji(key) or "" for key in keys.split(",")]):
            result = "".join(emojis)
        return result and result + space

    return _PICTURED.sub(shown, markdown)
