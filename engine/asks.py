"""A slash command's options: what they suggest, and what people's typing means."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from engine.mechanics.dice import FACES, Dice, spelt
from engine.moves import Refusal, Seat
from engine.scene import Scene, Screens
from engine.text import listed, literal, one_line, shortened, unaccented
from engine.words import ENGLISH, _, in_language, language, pgettext

T = TypeVar("T")
_WORD = re.compile(r"[^\W_]+")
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
        english = self._in_english([*(self.among or ()), *legal], asking)
        return pick(typed, offered, english | known | offered)

    def _in_english(self, values: Iterable[Any], asking: Asking) -> dict[str, Any]:
        """Values by their English labels, which readers of any language may type."""
        if language() == ENGLISH:
            return {}
        with in_language(ENGLISH):
            return {self.label(value, asking): value for value in values}

    def matches(self, typed: str, labels: Iterable[str]) -> list[str]:
        return matching(typed, labels)

    def suggest(self, typed: str, asking: Asking) -> list[str]:
        labels = [self.label(value, asking) for value in asking.legal]
        if not self.many:
            english = self._in_english(asking.legal, asking)
            also = [self.label(english[name], asking) for name in self.matches(typed, english)]
            return list(dict.fromkeys([*self.matches(typed, labels), *also]))
        *earlier, last = map(one_line, typed.split(","))
        labels = [label.replace(",", "") for label in labels]
        for item in earlier:
            for named in self.matches(item, labels)[:1]:
                labels.remove(named)
        return [", ".join([*earlier, label]) for label in self.matches(last, dict.fromkeys(labels))]


@dataclass(frozen=True)
class Player(OneOf):
    called: str = "player"

    def label(self, value: Any, asking: Asking) -> str:
        names = asking.table.names
        return names[value] if value in range(len(names)) else super().label(value, asking)

    def read_one(self, typed: str, asking: Asking, taken: Sequence[Any]) -> Any:
        offered = {self.label(value, asking): value for value in asking.legal}
        return seat_named(asking.table, typed, offered)

    def matches(self, typed: str, labels: Iterable[str]) -> list[str]:
        return names_matching(typed, labels)


@dataclass(frozen=True)
class SomeDice(OneOf):
    """A slash command's option for dice: "335", "3 3 5" and "5, 3 and 3" are the same."""

    many: bool = True

    def read(self, typed: str, asking: Asking) -> Dice:
        dice = _digits(typed)
        if not dice or not set(dice) <= set(FACES):
            raise Refusal(_("Type the numbers that the dice show, such as 1 1 5."))
        return dice

    def suggest(self, typed: str, asking: Asking) -> list[str]:
        moves = asking.scene.prompt.moves if asking.scene.prompt else ()
        legal = dict.fromkeys(getattr(move, asking.field, ()) for move in moves)
        so_far = Counter(_digits(typed))
        return [spelt(dice) for dice in legal if dice and so_far <= Counter(dice)]


def _digits(typed: str) -> Dice:
    return tuple(sorted(map(int, re.findall(r"\d", unicodedata.normalize("NFKC", typed)))))


def seat_named(table: Table, typed: str, offered: Mapping[str, Seat] = {}) -> Seat:
    mention = re.fullmatch(r"<@!?(\d{1,20})>", typed.strip())
    if mention and (seat := table.seat_of(int(mention[1]))) is not None:
        return seat
    everyone = {name: seat for seat, name in enumerate(table.names)}
    offered, known = offered or everyone, {**everyone, **offered}
    found = _exactly(typed, known) or names_matching(typed, offered) or names_matching(typed, known)
    return known[_only(typed, found, offered)]


def pick(typed: str, offered: Mapping[str, T], known: Mapping[str, T]) -> T:
    """The value whose label was typed, in full or in any part that leaves no doubt."""
    found = _exactly(typed, known) or matching(typed, offered) or matching(typed, known)
    # One value may have been found under its label in two languages.
    meant = [known[label] for label in found]
    found = [label for n, label in enumerate(found) if meant[n] not in meant[n + 1 :]]
    starting = [label for label in found if _folded(label).startswith(_folded(typed))]
    return known[_only(typed, starting if len(starting) == 1 else found, offered)]


def matching(typed: str, labels: Iterable[str]) -> list[str]:
    return [label for label in labels if _folded(typed) in _folded(label)]


def names_matching(typed: str, names: Iterable[str]) -> list[str]:
    """From the start of a word, so that "ann" is never Joanna."""

    def fits(name: str) -> bool:
        starts = [0, *(word.start() for word in _WORD.finditer(name))]
        return any(_folded(name[start:]).startswith(_folded(typed)) for start in starts)

    return list(filter(fits, names))


def _exactly(typed: str, labels: Collection[str]) -> list[str]:
    if typed in labels:
        return [typed]
    accented = [label for label in labels if label.casefold() == typed.strip().casefold()]
    return accented or [label for label in labels if _folded(label) == _folded(typed)]


def _only(typed: str, found: Sequence[str], offered: Collection[str]) -> str:
    if len(found) == 1:
        return found[0]
    typed = literal(shortened(typed, 40))
    if found:
        doubt = _(
            "“{typed}” could mean {choices}. Type more of it, or pick from the list.",
            typed=typed,
            choices=_some(found),
        )
        raise Refusal(doubt)
    if not offered:
        raise Refusal(_("I do not know “{typed}” here.", typed=typed))
    raise Refusal(
        _("I do not know “{typed}” here. Choose {choices}.", typed=typed, choices=_some(offered))
    )


def _folded(text: str) -> str:
    plain = unaccented(text).translate(_SUIT_LETTERS)
    return "".join(filter(str.isalnum, plain)) or plain.strip()


def _some(labels: Iterable[str], most: int = 8) -> str:
    shown = [literal(label) for label in labels]
    return listed(
        shown if len(shown) <= most else [*shown[:most], pgettext("after “or”", "others")], "or"
    )
