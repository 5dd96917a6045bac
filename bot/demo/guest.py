"""A simulated person, who can do only what Discord's client would let them."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import astuple
from simcord import ChannelHandle, InteractionResult, MemberActor
from simcord.backend.models import Message

from bot.delivery.layout import custom_ids
from bot.delivery.layout.components import COMPONENTS_V2, as_value
from bot.delivery.layout.custom_ids import Verb
from bot.demo.offline import Offline
from bot.demo.reading import Pressable, pressables
from bot.demo.routes import Press, route_to
from bot.host.table import Table
from bot.screens.panel import panel
from engine.asks import OneOf
from engine.moves import Move, Prompt, Seat
from engine.screen import Checklist, Form
from engine.words import _, in_language


class Guest:
    def __init__(self, offline: Offline, member: MemberActor, channel: ChannelHandle) -> None:
        self.offline = offline
        self.member = member
        self.channel = channel
        self.id = member.id
        self.name = member.name

    def sees(self, channel: ChannelHandle | None = None) -> list[Message]:
        return self.offline.messages((channel or self.channel).id, self.id)

    @property
    def dms(self) -> list[Message]:
        return self.sees(self.member.user.dm_channel)

    @property
    def board(self) -> Message:
        return _screens([message for message in self.sees() if not message.is_ephemeral])[-1]

    @property
    def panel(self) -> Message:
        return _screens([message for message in self.dms if not message.is_ephemeral])[-1]

    @property
    def hand(self) -> Message:
        """My hand, or whichever private screen has come after it."""
        return _screens([message for message in self.sees() if message.is_ephemeral])[-1]

    @property
    def private(self) -> Message:
        """The latest message in the channel that only they can see."""
        return [message for message in self.sees() if message.is_ephemeral][-1]

    async def slash(self, name: str, /, **options: Any) -> InteractionResult:
        return await self.member.slash(self.channel, name, **options)

    async def press(self, message: Message, label: str) -> InteractionResult:
        """The label may be given in English, whatever the language of the evening."""
        with in_language(self.offline.locale):
            labels = label, _(label)
        found = [pressable for pressable in pressables(message) if pressable.label in labels]
        if not found:
            raise LookupError(f"No {label!r} among {[p.label for p in pressables(message)]}")
        return await self.use(message, found[0])

    async def use(
        self, message: Message, pressable: Pressable, ticked: Sequence[str] = ()
    ) -> InteractionResult:
        actor, handle = self.actor_for(message), self.offline.handle(message)
        if pressable.menu is None:
            result: InteractionResult = await actor.click(handle, custom_id=pressable.custom_id)
        else:
            values = [pressable.value] if pressable.value else list(ticked)
            result = await actor.select(handle, values, custom_id=pressable.custom_id)
        return result

    async def fill_in(
        self, message: Message, shown: InteractionResult, answers: Sequence[str]
    ) -> InteractionResult:
        assert shown.modal
        blanks = [question["component"] for question in shown.modal["components"]]
        values = {
            blank["custom_id"]: [answer] if "options" in blank else answer
            for blank, answer in zip(blanks, answers, strict=True)
        }
        result: InteractionResult = await self.actor_for(message).submit_modal(shown, values)
        return result

    async def make(self, move: Move, table: Table, message: Callable[[], Message]) -> None:
        """Make a move with the controls of a panel, or failing that of the board."""
        seat = table.seat_of(self.id)
        assert seat is not None
        prompt = table.running.prompt(seat)
        move = _as_listed(move, prompt)
        route = route_to(move, lambda draft: panel(table, seat, draft=draft))
        if route is None and prompt and (move.speech or move in prompt.also_legal):
            await self._type(move, table, seat, message())
            return
        if route is None:
            scene = table.running.scene(None, table.names)
            route = route_to(move, lambda draft: table.game.screens.board(scene))
            message = lambda: self.board  # noqa: E731
        if route is None:
            raise LookupError(f"No controls make {move}")
        for press in route:
            await self._follow(press, move, message())

    async def _type(self, move: Move, table: Table, seat: Seat, beside: Message) -> None:
        """Make a move that needs no control by its slash command."""
        name, verb = next((n, v) for n, v in table.game.verbs.items() if v.kind is type(move))
        options = {}
        for field, ask in verb.asks.items():
            value, asking = getattr(move, field), verb.asking(table, table.scene(seat), field, {})
            if isinstance(ask, OneOf):
                value = ask.label(value, asking)
            options[verb.option(field)] = value
        slash = self.slash if self.actor_for(beside) is self.member else self.member.user.slash
        await slash(f"{table.game.key} {verb.called or name}", **options)

    async def _follow(self, press: Press, move: Move, message: Message) -> None:
        verb = (
            Verb.OPEN_FORM if isinstance(press, Form) else Verb.DRAFT if press.draft else Verb.ACT
        )
        order, field = custom_ids.order(verb, press.action), getattr(press, "field", "")
        pressable = next(
            p
            for p in pressables(message)
            if p.order == order and p.custom_id.split(":")[4] == field
        )
        ticked = getattr(move, field) if isinstance(press, Checklist) else ()
        shown = await self.use(message, pressable, list(map(as_value, ticked)))
        if isinstance(press, Form):
            values = [getattr(move, name) for name in dict.fromkeys(f.name for f in press.fields)]
            answers = [item for v in values for item in (v if isinstance(v, tuple) else [v])]
            await self.fill_in(message, shown, list(map(as_value, answers)))

    def actor_for(self, message: Message) -> Any:
        in_dm = message.channel_id == self.member.user.dm_channel.id
        return self.member.user if in_dm else self.member


def _as_listed(move: Move, prompt: Prompt | None) -> Move:
    """Without any flourish, such as a stated reason, that only a slash command can add."""
    listed = prompt.of(type(move)) if prompt else []
    plainer = (
        other
        for other in listed
        if all(
            plain in (None, full) for plain, full in zip(astuple(other), astuple(move), strict=True)
        )
    )
    return (
        move
        if move in listed
        else max(plainer, key=lambda m: -astuple(m).count(None), default=move)
    )


def _screens(messages: list[Message]) -> list[Message]:
    return [message for message in messages if _is_a_screen(message)]


def _is_a_screen(message: Message) -> bool:
    """Where Discord refuses layouts, it is an ordinary message with a heading and controls."""
    is_ordinary = (message.content or "").startswith("### ") and len(pressables(message)) > 1
    return bool(message.flags & COMPONENTS_V2) or is_ordinary
