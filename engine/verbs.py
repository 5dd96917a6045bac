"""A game's slash commands, declared as the moves that they build."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, get_origin

from msgspec.structs import FieldInfo
from msgspec.structs import fields as fields_of

from engine.asks import Ask, Asking, OneOf, Player, Table, Text
from engine.moves import Move, Refusal
from engine.scene import Scene
from engine.text import listed
from engine.words import N_, _


@dataclass(frozen=True)
class Verb:
    description: str
    kind: type[Move]
    called: str
    fixed: Mapping[str, Any]
    asks: Mapping[str, Ask]
    """By the field that each fills."""

    def option(self, field: str) -> str:
        return self.asks[field].called or field

    def move(self, table: Table, scene: Scene[Any], typed: Mapping[str, Any]) -> Move:
        """A legal move if only one fits what was typed. The rules judge any other."""
        fields = dict(self.fixed)
        for field, ask in self.asks.items():
            if (text := typed.get(self.option(field))) is not None:
                fields[field] = ask.read(text, self.asking(table, scene, field, fields))
        fitting = self._fitting(scene, fields)
        if len(fitting) == 1 and not (scene.prompt and scene.prompt.unlisted_of(self.kind)):
            return fitting[0]
        try:
            return self.kind(**fields)
        except TypeError:
            left_out = listed(f"`{self.option(f)}`" for f in self.asks if f not in fields)
            raise Refusal(_("That needs {options} too.", options=left_out)) from None

    def suggest(
        self, table: Table, scene: Scene[Any], field: str, typed: Mapping[str, Any]
    ) -> list[str]:
        fields = dict(self.fixed)
        for other, ask in self.asks.items():
            if other != field and (text := typed.get(self.option(other))):
                with suppress(Refusal):
                    fields[other] = ask.read(text, self.asking(table, scene, other, fields))
        ask = self.asks[field]
        assert isinstance(ask, OneOf)
        return ask.suggest(typed[self.option(field)], self.asking(table, scene, field, fields))

    def asking(
        self, table: Table, scene: Scene[Any], field: str, fields: Mapping[str, Any]
    ) -> Asking:
        values = [getattr(move, field) for move in self._fitting(scene, fields)]
        if self.asks[field].many:
            values = [item for items in values for item in items or ()]
        legal = [value for value in dict.fromkeys(values) if value is not None]
        if family := scene.prompt and scene.prompt.unlisted_of(self.kind):
            legal += family.choices.get(field, ())
        return Asking(table, scene, field, legal)

    def _fitting(self, scene: Scene[Any], fields: Mapping[str, Any]) -> list[Move]:
        return [
            move
            for move in scene.moves(self.kind)
            if all(_same(getattr(move, field), value) for field, value in fields.items())
        ]


def _same(listed: Any, typed: Any) -> bool:
    if isinstance(listed, tuple) and isinstance(typed, tuple):
        return sorted(listed) == sorted(typed)
    return bool(listed == typed)


def verb(description: str, kind: type[Move], /, *, called: str = "", **fields: Any) -> Verb:
    """A command that makes this kind of move. Each field is fixed, or an `Ask` for the player."""
    asks = {name: value for name, value in fields.items() if isinstance(value, Ask)}
    fixed = {name: value for name, value in fields.items() if name not in asks}
    return Verb(description, kind, called, fixed, asks)


def verbs_for(moves: Iterable[type[Move]]) -> dict[str, Verb]:
    """A command for each kind of move, named after its class and described by its docstring."""
    return {
        kind.__name__.lower(): Verb(
            (kind.__doc__ or kind.__name__).strip().partition("\n")[0].rstrip("."),
            kind,
            called="",
            fixed={},
            asks={field.name: _ask_for(field) for field in fields_of(kind)},
        )
        for kind in moves
    }


def _ask_for(field: FieldInfo) -> Ask:
    description, optional = field.name.replace("_", " ").capitalize(), not field.required
    if field.name == "target":
        return Player(N_("Who"), optional=optional)
    if field.type is str:
        return Text(description, optional=optional)
    return OneOf(description, optional=optional, many=get_origin(field.type) is tuple)
