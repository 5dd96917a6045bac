"""Buttons, selects and forms. They are routed from their ids, so old ones outlive a restart."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from discord import Interaction, InteractionType
from discord.ext import commands
from msgspec.structs import replace

from bot.delivery.interactions import planning
from bot.delivery.interactions.answers import Answer, Done, Hand, Moved, Questions
from bot.delivery.layout import custom_ids
from bot.delivery.layout.components import form_answers
from bot.delivery.layout.custom_ids import Garbled, Press, Verb
from bot.delivery.transport.threads import PublicThreads
from bot.host import commands as c
from bot.host import splitting
from bot.host.calls import Call
from bot.host.play import moves
from bot.host.preferences import saving
from bot.host.seating import late_seats
from bot.host.seating.rule_groups import StaleSettings
from bot.host.table import Phase, Table
from bot.screens.board import ShowSeats
from bot.screens.confirmations import awaiting_agreement
from bot.screens.guides.games import OpenLobby
from bot.screens.lobby import settings_with
from bot.screens.pages import ChooseTable, Page, ShowHand
from bot.screens.panel import panel
from bot.screens.plans.actions import PlanAction
from cogs.actions import ACTIONS
from cogs.base import HostCog
from engine.keys import as_key
from engine.moves import Action, Refusal
from engine.screen import Buttons, Form, Screen
from engine.words import _


class Presses(HostCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in (InteractionType.component, InteractionType.modal_submit):
            return
        data: Any = interaction.data
        try:
            signal = custom_ids.read(data["custom_id"], data.get("values", []))
        except Garbled as garbled:
            await self.serve(interaction, partial(_refuse, garbled))
            return
        if interaction.type is InteractionType.modal_submit:
            signal = replace(signal, answers=form_answers(data["components"]))
        work = self._move if signal.stamp else self._other
        await self.bot.interactions.serve(interaction, partial(work, signal), signal.table_id)

    async def _move(self, signal: Press, call: Call) -> Answer:
        table = await self.host.find(call)
        moves.seat_to_move(table, call, signal.stamp)
        move = signal.action(table.game.moves) if signal.parts else None
        if signal.verb is Verb.DRAFT:
            return Hand(table, draft=move)
        if move is None:
            raise Garbled
        if signal.verb is Verb.OPEN_FORM:
            return await self._form(table, call, move)
        return Moved(await self.host.play(table.id, call, move, signal.stamp))

    async def _other(self, signal: Press, call: Call) -> Answer:
        action = signal.action(ACTIONS)
        match action:
            case PlanAction():
                return await self._plan(signal, action, call)
            case Page() if signal.verb is Verb.OPEN_FORM:
                return Questions(None, await self._form_on(action, call, action))
            case Page():
                if change := action.change(call):
                    await saving.apply(self.host, call, change)
                return await action.show(self.host, call)
            case ShowHand():
                return await self.hand_of(call)
            case ChooseTable():
                return await self.bot.interactions.carry_on(call, action)
            case OpenLobby(key):
                return await self.open_lobby(call, key)
            case c.Setting() if signal.verb is Verb.OPEN_FORM:
                table = await self.host.find(call)
                return Questions(
                    table, await self._form_on(settings_with(action, table), call, action)
                )
            case c.Command() if signal.verb is Verb.OPEN_FORM:
                return await self._form(await self.host.find(call), call, action)
            case c.Join() if _is_late(await self.host.find(call), call):
                return await ShowSeats().show(self.host, call)
            case c.Stop():
                done = await self.obey(call, action)
                return awaiting_agreement(action) if done.table.stop_vote else done
            case c.Split():
                threads = PublicThreads(self.bot.delivery.rest)
                return Done(await splitting.split(self.host, threads, call))
            case c.UsePreset(on_board=True):
                return await self.obey(call, action)
            case c.Setting():
                done = await self.obey(call, action)
                return await settings_with(action, done.table).show(self.host, call)
            case c.Command():
                return await self.obey(call, action)
        raise Garbled

    async def _plan(self, signal: Press, action: PlanAction, call: Call) -> Answer:
        if signal.verb is Verb.OPEN_FORM:
            return planning.form_for(action)
        return await planning.respond(self.host, action, call)

    async def _form_on(self, page: Page, call: Call, action: Action) -> Form:
        """The page is drawn afresh, so that its form opens with what is in force."""
        screen = await page.show(self.host, call)
        for form in _forms(screen) if isinstance(screen, Screen) else ():
            if form.action == action:
                return form
        raise StaleSettings

    async def _form(self, table: Table, call: Call, action: Action) -> Questions:
        """A form is looked up on the presser's own panel, so it opens only if it is theirs."""
        table.require_game()
        seat = moves.seat_for(table, call.person.id)
        delivery = await self.bot.delivery.for_table(table)
        if isinstance(action, c.Say):  # Release 1.0.0's buttons give the circle's title.
            action = c.Say(as_key(action.circle))
        for draft in (None, *delivery.drafts(call.person.id)):
            for form in _forms(panel(table, seat, draft=draft)):
                if form.action == action:
                    return Questions(table, form)
        raise Refusal(_("You cannot do that just now."))


def _is_late(table: Table, call: Call) -> bool:
    seatless = table.phase is Phase.PLAYING and table.seat_of(call.person.id) is None
    return seatless and not late_seats.is_open_to(table, call.person)


def _forms(screen: Screen) -> Iterator[Form]:
    for control in screen.controls:
        if isinstance(control, Buttons):
            yield from (choice for choice in control.choices if isinstance(choice, Form))


async def _refuse(refusal: Refusal, call: Call) -> Answer:
    raise refusal
