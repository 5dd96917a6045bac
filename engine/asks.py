"""A slash command's options: what they suggest, and what people's typing means."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from engine.moves import Refusal, Seat
from engine.scene import Scene, Screens
from engine.text import listed, literal, one_line, shortened
from engine.words import _

T = TypeVar("T")
_SUIT_LETTERS = str.maketrans("♣♦♥♠", "cdhs")


class _Game(Protocol):
    @property
    def screens(self) -> Screens[Any, Any]: ...


class Table(Protocol):
    """As much of the host's table as is needed to read what someone typed there."""

    @property
    def game(self) -> _Game: ...

    @property
    def names(self) -> Sequence[str]: ...

    def seat_of(self, user_id: int) -> Seat | None: ...


@dataclass(frozen=True)
class Asking:
    """One field of a move, as it stands for one player."""

    table: Table
    scene: Scene[Any]
    field: str
    legal: Sequence[Any]


@dataclass(frozen=True)
class Ask:
    description: str
    called: str = ""
    optional: bool = False
    many: bool = False

    def read(self, typed: Any, asking: Asking) -> Any:
        return typed


class Text(Ask):
    pass


class Number(Ask):
    pass


@dataclass(frozen=True)
class OneOf(Ask):
    among: Iterable[Any] | None = None
    """Every value there is, so that the rules can say why one is not legal."""

    def label(self, value: Any, asking: Asking) -> str:
        return asking.table.game.screens.label(asking.field, value, asking.scene)

    def read(self, typed: str, asking: Asking) -> Any:
        if not self.many:
            return self.read_one(typed, asking, [])
        values: list[Any] = []
        for item in filter(str.strip, typed.split(",")):
            values.append(self.read_one(item, asking, values))
        return tuple(values)

    def read_one(self, typed: str, asking: Asking, taken: Sequence[Any]) -> Any:
        # Of two cards that look alike, the one not yet named is meant.
        legal = sorted(asking.legal, key=lambda value: value not in taken)
        offered = {self.label(value, asking): value for value in legal}
        known = {self.label(value, asking): value for value in self.among or ()}
        return pick(typed, offered, known | offered)

    def suggest(self, typed: str, asking: Asking) -> list[str]:
        labels = [self.label(value, asking) for value in asking.legal]
        if not self.many:
            return matching(typed, dict.fromkeys(labels))
        *earlier, last = map(one_line, typed.split(","))
        labels = [label.replace(",", "") for label in labels]
        for item in earlier:
            for named in matching(item, labels)[:1]:
                labels.remove(named)
        return [", ".join([*earlier, label]) for label in matching(last, dict.fromkeys(labels))]


@dataclass(frozen=True)
class Player(OneOf):
    called: str = "player"

    def label(self, value: Any, asking: Asking) -> str:
        names = asking.table.names
        return names[value] if value in range(len(names)) else super().label(value, asking)

    def read_one(self, typed: str, asking: Asking, taken: Sequence[Any]) -> Any:
        offered = {self.label(value, asking): value for value in asking.legal}
        return seat_named(asking.table, typed, offered)


def seat_named(table: Table, typed: str, offered: Mapping[str, Seat] = {}) -> Seat:
    mention = re.fullmatch(r"<@!?(\d{1,20})>", typed.strip())
    if mention and (seat := table.seat_of(int(mention[1]))) is not None:
        return seat
    everyone = {name: seat for seat, name in enumerate(table.names)}
    return pick(typed, offered or everyone, {**everyone, **offered})


def pick(typed: str, offered: Mapping[str, T], known: Mapping[str, T]) -> T:
    """The value whose label was typed, in full or in any part that leaves no doubt."""
    if typed in known:
        return known[typed]
    exact = [label for label in known if _folded(label) == _folded(typed)]
    found = exact or matching(typed, offered) or matching(typed, known)
    starting = [label for label in found if _folded(label).startswith(_folded(typed))]
    if len(starting or found) == 1:
        return known[(starting or found)[0]]
    quoted = f"“{literal(shortened(typed, 40))}”"
    if found:
        raise Refusal(
            _(
                "{typed} could mean {values}. Type more of it, or pick from the list.",
                typed=quoted,
                values=_some(found),
            )
        )
    advice = _("Choose {values}.", values=_some(offered)) if offered else ""
    raise Refusal(f"{_('I do not know {typed} here.', typed=quoted)} {advice}".rstrip())


def matching(typed: str, labels: Iterable[str]) -> list[str]:
    return [label for label in labels if _folded(typed) in _folded(label)]


def _folded(text: str) -> str:
    plain = text.casefold().translate(_SUIT_LETTERS)
    return "".join(filter(str.isalnum, plain)) or plain.strip()


def _some(labels: Iterable[str], most: int = 8) -> str:
    shown = [literal(label) for label in labels]
    return listed(shown if len(shown) <= most else [*shown[:most], "others"], "or")
