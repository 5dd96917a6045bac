"""Sentences as data, for those that are saved now and worded when somebody reads them."""

from typing import TypeAlias

from msgspec import Struct

from engine.text import listed
from engine.words import _, ngettext


class Phrase(Struct, frozen=True, omit_defaults=True):
    message: str
    values: dict[str, "Value"] = {}
    plural: str = ""
    count: int = 0

    def __str__(self) -> str:
        values = {
            name: listed(map(str, value)) if isinstance(value, list) else value
            for name, value in self.values.items()
        }
        if self.plural:
            return ngettext(self.message, self.plural, self.count, **values)
        return _(self.message, **values)


Value: TypeAlias = str | int | Phrase | list[str]
"""A list is worded as "A, B and C"."""


def phrase(message: str, /, **values: Value) -> Phrase:
    """Like `_`, but not worded until it is shown."""
    return Phrase(message, values)


def nphrase(singular: str, plural: str, count: int, /, **values: Value) -> Phrase:
    return Phrase(singular, values, plural, count)
