"""A game's slash commands, declared as the moves that they build."""

from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from dataclasses import dataclass
from inspect import Parameter, Signature
from typing import Any, ClassVar

from discord import Interaction, app_commands

from bot.delivery.interactions.answers import Answer, Moved
from bot.delivery.interactions.calls import call_from
from bot.host.calls import Call
from bot.host.play import moves
from bot.host.table import Phase, Table
from cogs.base import HostCog, suggestion
from cogs.options import Ask, Asking, Number, OneOf, Player, Text
from engine.game import AnyGame
from engine.moves import Move, Refusal
from engine.scene import Scene

__all__ = ["GameCog", "Number", "OneOf", "Player", "Text", "verb"]

Suggestions = list[app_commands.Choice[str]]
LONGEST_TYPING = 200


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
            left_out = " and ".join(f"`{self.option(f)}`" for f in self.asks if f not in fields)
            raise Refusal(f"That needs {left_out} too.") from None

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


class GameCog(HostCog):
    """Gives `/<key> start`, and a command for each `verb` among its attributes."""

    game: ClassVar[AnyGame]
    verbs: ClassVar[Mapping[str, Verb]]

    def __init_subclass__(cls, game: AnyGame) -> None:
        declared = {name: value for name, value in vars(cls).items() if isinstance(value, Verb)}
        cls.game = game
        cls.verbs = {verb.called or name: verb for name, verb in declared.items()}

    async def cog_load(self) -> None:
        group = app_commands.Group(name=self.game.key, description=f"Play {self.game.title}")

        @group.command(description=f"Open a lobby for {self.game.title}")
        async def start(interaction: Interaction) -> None:
            await self.serve(interaction, lambda call: self.open_lobby(call, self.game.key))

        for name, declared in self.verbs.items():
            group.add_command(self._command(name, declared))
        self.bot.tree.add_command(group)

    def _command(self, name: str, declared: Verb) -> app_commands.Command[Any, ..., None]:
        async def run(interaction: Interaction, /, **typed: Any) -> None:
            await self.serve(interaction, lambda call: self._play(call, declared, typed))

        run.__signature__ = _signature(declared)  # type: ignore[attr-defined]
        command: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=name, description=declared.description, callback=run
        )
        for field, ask in declared.asks.items():
            app_commands.describe(**{declared.option(field): ask.description})(command)
            if isinstance(ask, OneOf):
                command.autocomplete(declared.option(field))(self._suggester(declared, field))
        return command

    def _suggester(
        self, declared: Verb, field: str
    ) -> Callable[[Interaction, str], Coroutine[Any, Any, Suggestions]]:
        async def suggest(interaction: Interaction, current: str) -> Suggestions:
            typed = {**dict(iter(interaction.namespace)), declared.option(field): current}
            with suppress(Refusal):
                table, scene = await self._scene(call_from(interaction, self.host.now()))
                return list(map(suggestion, declared.suggest(table, scene, field, typed)[:25]))
            return []

        return suggest

    async def _play(self, call: Call, declared: Verb, typed: Mapping[str, Any]) -> Answer:
        table, scene = await self._scene(call)
        move = declared.move(table, scene, typed)
        # What was typed was read against this decision, so it must not be applied to the next.
        return Moved(await self.host.play(table.id, call, move, table.stamp))

    async def _scene(self, call: Call) -> tuple[Table, Scene[Any]]:
        def is_playing(table: Table) -> bool:
            return table.game is self.game and table.phase is Phase.PLAYING

        table = await self.host.find(call, is_playing)
        if table.game is not self.game:
            game = table.game
            raise Refusal(f"The game at this table is {game.title}: use `/{game.key}`.")
        seat = moves.seat_to_move(table, call, stamp=None)
        return table, table.running.scene(seat, table.names)


def _signature(declared: Verb) -> Signature:
    parameters = [Parameter("interaction", Parameter.POSITIONAL_ONLY, annotation=Interaction)]
    for field, ask in sorted(declared.asks.items(), key=lambda item: item[1].optional):
        kind = int if isinstance(ask, Number) else app_commands.Range[str, 1, LONGEST_TYPING]
        default = None if ask.optional else Parameter.empty
        option = declared.option(field)
        parameters.append(
            Parameter(option, Parameter.KEYWORD_ONLY, default=default, annotation=kind)
        )
    return Signature(parameters)
