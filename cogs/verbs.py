"""Builds every game's slash commands from its verbs."""

from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from inspect import Parameter, Signature
from types import new_class
from typing import Any, ClassVar

from discord import Interaction, app_commands

from bot.delivery.interactions.answers import Answer, Moved
from bot.delivery.interactions.calls import call_from
from bot.delivery.transport.translator import described
from bot.host.calls import Call
from bot.host.play import moves
from bot.host.table import Phase, Table
from cogs.base import HostCog, suggestion
from engine.asks import Number, OneOf
from engine.game import AnyGame
from engine.games import catalogue
from engine.moves import Refusal
from engine.phrases import phrase
from engine.scene import Scene
from engine.verbs import Verb
from engine.words import _, in_language

Suggestions = list[app_commands.Choice[str]]
LONGEST_TYPING = 200


class GameCog(HostCog):
    """Gives `/<key> start`, and a command for each of the game's verbs and of its own."""

    game: ClassVar[AnyGame]
    verbs: ClassVar[Mapping[str, Verb]]

    def __init_subclass__(cls, game: AnyGame) -> None:
        declared = {name: value for name, value in vars(cls).items() if isinstance(value, Verb)}
        cls.game = game
        cls.verbs = {verb.called or name: verb for name, verb in {**game.verbs, **declared}.items()}

    async def cog_load(self) -> None:
        title = phrase(self.game.title)
        group = app_commands.Group(
            name=self.game.key, description=described(phrase("Play {game}", game=title))
        )

        @group.command(description=described(phrase("Open a lobby for {game}", game=title)))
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
        descriptions = {
            declared.option(field): app_commands.locale_str(ask.description)
            for field, ask in declared.asks.items()
        }
        app_commands.describe(**descriptions)(command)  # A second call would undo the first.
        for field, ask in declared.asks.items():
            if isinstance(ask, OneOf):
                command.autocomplete(declared.option(field))(self._suggester(declared, field))
        return command

    def _suggester(
        self, declared: Verb, field: str
    ) -> Callable[[Interaction, str], Coroutine[Any, Any, Suggestions]]:
        async def suggest(interaction: Interaction, current: str) -> Suggestions:
            typed = {**dict(iter(interaction.namespace)), declared.option(field): current}
            call = self.host.languages.applied(call_from(interaction, self.host.now()))
            with suppress(Refusal), in_language(call.person.language):
                table, scene = await self._scene(call)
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
            raise Refusal(
                _(
                    "The game at this table is {game}: use {command}.",
                    game=_(game.title),
                    command=f"`/{game.key}`",
                )
            )
        seat = moves.seat_to_move(table, call, stamp=None)
        return table, table.scene(seat)


def cog_for(key: str) -> type[GameCog]:
    return new_class(key, (GameCog,), {"game": catalogue()[key]})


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
