"""Receives every interaction, has the work done, and gives the answer."""

import logging
from collections import OrderedDict
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

import discord

from bot.delivery.interactions.answers import (
    Answer,
    Board,
    Done,
    Hand,
    Moved,
    Public,
    Questions,
    Work,
)
from bot.delivery.interactions.calls import call_from
from bot.delivery.interactions.reply import Reply
from bot.delivery.interactions.table_messages import (
    send_dm_panel,
    send_hand,
    send_replacement,
    update_pressed,
)
from bot.delivery.layout.components import PUBLIC_ACCENT, Layout, Payload, plain
from bot.delivery.sync.destinations.boards import BoardDestination
from bot.delivery.sync.destinations.destination import Destination
from bot.delivery.sync.destinations.panels import HandDestination, PanelDestination, PanelPage
from bot.delivery.sync.manager import DeliveryManager
from bot.delivery.sync.table_delivery import TableDelivery
from bot.delivery.transport.refusals.failures import Failure
from bot.host.calls import Call
from bot.host.host import WhichTable, new_id
from bot.host.play.moves import Outdated
from bot.host.table import Table
from bot.screens.pages import ChooseTable, Download
from engine.moves import Refusal
from engine.screen import Choice, Screen, Select
from engine.words import N_, _, in_language

REMEMBERED = 2000
"""How many interactions are remembered as served, and how many questions as unanswered."""
TOKEN_TO_SPARE = 5 * 60
"""Long enough for a player's next turn to come round."""
APOLOGY = N_("Something went wrong on my side, and nothing has changed. Please try again.")
REFUSED = N_(
    "Discord would not show my answer ({cause}). "
    "`/table show` brings up the board, and `/hand` your hand."
)

T = TypeVar("T")
log = logging.getLogger(__name__)


class InteractionHandler:
    def __init__(self, client: discord.Client, manager: DeliveryManager) -> None:
        self._client = client
        self.manager = manager
        self.host = manager.host
        self._served: OrderedDict[int, None] = OrderedDict()
        self._undecided: OrderedDict[int, tuple[Call, Work]] = OrderedDict()

    async def serve(
        self,
        interaction: discord.Interaction,
        work: Work,
        table_id: int = 0,
        *,
        public: bool = False,
    ) -> None:
        """With `public`, an answer that is slow to come is for the whole channel."""
        if interaction.id in self._served:
            return
        _remember(self._served, interaction.id, None)
        reply = Reply(interaction, self.manager.rest, self.manager.scheduler, public=public)
        call = replace(
            self.host.languages.applied(call_from(interaction, self.host.now(), table_id)),
            stand_aside=partial(self.manager.rest.send_queue.answered, interaction.id),
        )
        self.host.note_presence(call)
        responder = Responder(self, call, reply)
        try:
            with (
                self.manager.rest.send_queue.answering(interaction.id),
                in_language(call.person.language),
            ):
                await responder.serve(work)
        except Failure as failure:
            if failure.may_be_about_form:
                self.manager.rest.fallbacks.log_once(
                    failure, "An interaction gets an apology instead"
                )
                with suppress(Failure), in_language(call.person.language):
                    await reply.send(plain(_(REFUSED, cause=f"`{failure}`")))
            else:
                log.warning("An interaction could not be answered (%s)", failure.details)
        except Exception:
            log.exception("An interaction failed")
            with suppress(Failure), in_language(call.person.language):
                await reply.send(plain(_(APOLOGY)))
        finally:
            await reply.finish()

    def ask_which(self, call: Call, ambiguous: WhichTable, work: Work) -> Screen:
        """Put some work aside until the caller says which table it is for."""
        question = new_id()
        _remember(self._undecided, question, (replace(call, place=None), work))
        choices = [
            Choice(_(table.game.title), ChooseTable(table.id, question), note=self._location(table))
            for table in ambiguous.tables[:25]
        ]
        return Screen("", [str(ambiguous)], [Select(_("Choose a table"), choices)])

    async def carry_on(self, call: Call, chosen: ChooseTable) -> Answer:
        asked, work = self._undecided.get(chosen.question, (call, None))
        if work is None or asked.person.id != call.person.id:
            raise Refusal(_("I no longer have what you sent. Please send it again."))
        del self._undecided[chosen.question]
        return await work(replace(asked, table_id=chosen.table_id))

    def _location(self, table: Table) -> str:
        channel, guild = (
            self._client.get_channel(table.channel_id),
            self._client.get_guild(table.guild_id),
        )
        return f"#{getattr(channel, 'name', '…')} · {guild.name if guild else '…'}"


class Responder:
    """Has the work of one interaction done, and answers it."""

    def __init__(self, handler: InteractionHandler, call: Call, reply: Reply) -> None:
        self._handler = handler
        self._call = call
        self._reply = reply
        self._manager = handler.manager
        self._pressed: Destination | None = None
        """The destination whose message was pressed."""
        self._its_board: BoardDestination | None = None
        """The board of the table whose message was pressed."""
        self._moves_openly = False

    async def serve(self, work: Work) -> None:
        call, host = self._call, self._handler.host
        with ExitStack() as claims:
            try:
                host.presses.spend(call.person.id)
                await self._claim(claims)
                answer = await work(call)
            except WhichTable as ambiguous:
                answer = self._handler.ask_which(call, ambiguous, work)
            except Refusal as refusal:
                answer = await self._refuse(refusal)
            await self._give(answer)

    async def _claim(self, claims: ExitStack) -> None:
        """Hold back paid requests for what this interaction's answer will send for free."""
        call, pressed, manager = self._call, self._reply.pressed, self._manager
        if pressed and call.table_id in manager.tables.directory:
            delivery = await self._delivery(await manager.tables.get(call.table_id))
            if destination := delivery.showing(pressed.id):
                claims.enter_context(destination.claimed())
                self._pressed, self._its_board = destination, delivery.board
                self._moves_openly = _moves_openly(destination.table, call.person.id)
        elif call.guild_id and not manager.tables.directory.in_channel(call.channel_id):
            claims.enter_context(manager.expecting_board(call.channel_id))

    async def _refuse(self, refusal: Refusal) -> Answer:
        if isinstance(self._pressed, PanelDestination):
            table = self._pressed.table
            if table.match and table.seat_of(self._call.person.id) is not None:
                return Hand(table, note=str(refusal))
        if isinstance(refusal, Outdated):
            with suppress(Refusal):
                return Hand(await self._manager.tables.get(refusal.table_id), note=str(refusal))
        return str(refusal)

    async def _give(self, answer: Answer) -> None:
        reply, pictures = self._reply, self._may_attach
        match answer:
            case str():
                await reply.send(plain(answer))
            case Screen():
                await self._page(Layout(self._call.table_id, pictures=pictures).message(answer))
            case Public(screen):
                payload = Layout(pictures=pictures).message(screen, PUBLIC_ACCENT)
                await reply.send(payload, private=False)
                await self._bury_board()
            case Download(text, filename, content):
                await reply.send(Payload(plain(text).body, files={filename: content}))
            case Questions(table, form):
                layout = Layout(table.id, table.stamp) if table else Layout()
                await reply.open_form(layout.form(form))
            case Done(_, word):
                await self._done(word)
            case Moved(table):
                await self._moved(table)
            case Hand():
                await self._hand(answer)
            case Board(table):
                await self._board(table)

    async def _bury_board(self) -> None:
        call = self._call
        with suppress(Refusal):
            if destination := await self._manager.in_channel(call.channel_id, call.parent_id):
                destination.message_posted_below()

    async def _page(self, payload: Payload) -> None:
        pressed = self._reply.pressed
        if (
            pressed
            and pressed.flags.ephemeral
            and pressed.flags.components_v2
            and not self._pressed
        ):
            try:
                await self._reply.update(payload)
                return
            except Failure as failure:
                if not failure.may_be_about_form:
                    raise
        await self._reply.send(payload)

    async def _done(self, word: str | None) -> None:
        if self._pressed is None:
            await self._page(Layout().message(Screen("", [word or _("Done.")])))
            return
        if isinstance(self._pressed, PanelDestination):
            self._pressed.open = PanelPage()
        await update_pressed(self._pressed, self._reply)
        if word:
            await self._reply.send(plain(word))

    async def _moved(self, table: Table) -> None:
        pressed = self._pressed
        if isinstance(pressed, HandDestination) and self._can_renew_board(pressed, table):
            pressed.open = PanelPage()
            await self._board(table)
        elif pressed and not (isinstance(pressed, BoardDestination) and self._writes_unseen(table)):
            await self._done(None)
        elif table.match:
            await self._hand(Hand(table))

    def _writes_unseen(self, table: Table) -> bool:
        """They are typing in secret, so only their hand can say what came of it."""
        seat = table.seat_of(self._call.person.id)
        prompt = table.running.prompt(seat) if table.is_live and seat is not None else None
        return prompt is not None and prompt.typed and prompt.secret

    def _can_renew_board(self, hand: HandDestination, table: Table) -> bool:
        """Whether to answer with a new board, leaving the hand to the token that it has."""
        token = hand.writer.live_token()
        lasts = token is not None and token.retires_at > self._call.made_at + TOKEN_TO_SPARE
        free = lasts and not self._reply.begun and self._call.channel_id == table.channel_id
        # Discord shows everyone whose press a message answers.
        if not (free and self._moves_openly and table.is_live):
            return False
        return self._its_board is not None and self._its_board.is_costly

    async def _hand(self, hand: Hand) -> None:
        user_id, reply = self._call.person.id, self._reply
        delivery = await self._delivery(hand.table)
        destination = delivery.hand(user_id) if self._call.guild_id else delivery.dm(user_id)
        if destination.seat is None:
            await reply.send(plain(hand.note or _("You have no hand at this table just now.")))
            return
        with destination.claimed():
            destination.open = PanelPage(hand.table.stamp, hand.draft, hand.note)
            if destination is self._pressed:
                await update_pressed(destination, reply)
                return
            if self._pressed and not hand.note:
                # Answered this way, one token keeps both the board and the hand current.
                await update_pressed(self._pressed, reply)
            if isinstance(destination, HandDestination):
                await send_hand(destination, reply)
            else:
                await send_dm_panel(destination, reply)

    async def _board(self, table: Table) -> None:
        destination, reply = (await self._delivery(table)).board, self._reply
        with destination.claimed():
            wanted = destination.wanted()
            in_its_channel = self._call.channel_id == table.channel_id
            if wanted and in_its_channel and destination.may_move and not reply.begun:
                if wanted.final and destination.slot.message:
                    destination.slot.message.final = False  # The same result is not kept twice.
                await send_replacement(destination, reply, wanted, private=False)
            else:
                await reply.send(
                    plain(_("The board is in {channel}.", channel=f"<#{table.channel_id}>"))
                )

    async def _delivery(self, table: Table) -> TableDelivery:
        delivery = await self._manager.for_table(table)
        if self._call.channel_id == table.channel_id:
            delivery.ledger.pictures = self._may_attach
        return delivery

    @property
    def _may_attach(self) -> bool:
        return not self._call.guild_id or self._reply.interaction.app_permissions.attach_files


def _moves_openly(table: Table, user_id: int) -> bool:
    seat = table.seat_of(user_id)
    prompt = table.running.prompt(seat) if table.is_live and seat is not None else None
    return prompt is not None and not prompt.secret and not table.rooms


def _remember(memory: OrderedDict[int, T], key: int, value: T) -> None:
    memory[key] = value
    if len(memory) > REMEMBERED:
        memory.popitem(last=False)
