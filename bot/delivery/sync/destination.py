"""One place that a table's messages go: its notices in order, then one message kept current."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from discord.http import Route
from msgspec import Struct

from bot.delivery.layout.components import Payload, fingerprint, plain
from bot.delivery.sync.ledger import Posted, Slot
from bot.delivery.transport.reply import Reply
from bot.delivery.transport.rest import Attached, Code, Failure, Sent, Token
from bot.host.table import Notice, Phase, Table
from bot.screens.recap import ShowRecap
from engine.screen import Choice

if TYPE_CHECKING:
    from bot.delivery.sync.table_delivery import TableDelivery

BURIED = 6
"""Under this many messages, a board or a panel moves to the bottom."""
QUIET_SECONDS = 8
"""A buried message with no news waits for a lull this long before it moves."""
PASSING_FAILURES = 5
FIRST_RETRY, SLOWEST_RETRY, SLOWEST_WHEN_REFUSED = 0.5, 10, 120

log = logging.getLogger(__name__)


class Wanted(Struct, frozen=True):
    payload: Payload
    edition: str = ""
    """Another edition is a new message, and not an edit."""
    final: bool = False


class Destination(ABC):
    """Sends only the difference, and only the newest. Each message has one writer at a time."""

    def __init__(self, delivery: "TableDelivery", key: str, slot: Slot) -> None:
        self.delivery = delivery
        self.key = key
        self.slot = slot
        self.shown = ""
        """The stamp of the last decision that reached this place."""
        self._rest = delivery.courier.rest
        self._scheduler = delivery.courier.scheduler
        self._stale = False
        self._working = False
        self._claims = 0
        self._failures = 0
        self._being_written: Posted | None = None
        self._post_may_repeat = delivery.interrupted

    @property
    def table(self) -> Table:
        return self.delivery.table

    @property
    def is_current(self) -> bool:
        return not (self._stale or self._working or self._failures)

    @property
    def is_at_rest(self) -> bool:
        return self._is_free and not self._stale

    @property
    def _is_free(self) -> bool:
        return not (self._working or self._claims or self._failures)

    @property
    def is_failing(self) -> bool:
        return self._failures > 0

    @property
    def keeps_failing(self) -> bool:
        return self._failures > PASSING_FAILURES

    @property
    def is_needed(self) -> bool:
        """The open decision has not reached its players until it has reached this place."""
        return True

    @property
    def is_awaited(self) -> bool:
        """It holds a new secret, or the game is waiting for its reader."""
        return False

    @abstractmethod
    def wanted(self) -> Wanted | None:
        """What the message should show, if there should be one."""

    def takes(self, notice: Notice) -> bool:
        return False

    async def prepare(self) -> bool:
        """Make sure of the channel. Returns whether anything can be sent to it."""
        return True

    async def give_up(self, failure: Failure) -> bool:
        """Discord has refused outright. Returns whether to stop trying."""
        if failure.code == Code.THREAD_ARCHIVED:
            with suppress(Failure):
                route = Route("PATCH", "/channels/{channel_id}", channel_id=self.slot.channel_id)
                await self._rest.call(route, {"archived": False})
        return self.table.phase is Phase.CLOSED

    @property
    def may_move(self) -> bool:
        return True

    # Keeping up

    def prerender(self, table: Table) -> None:  # noqa: B027
        """Get ready to answer with a table that is still being saved."""

    def table_changed(self) -> None:
        self.stir()

    def stir(self) -> None:
        self._stale = True
        if self._is_free:
            self._start()
        elif self._rest.budget.can_hurry(self):
            self._scheduler.spawn(self._hurry_if_urgent())
        if self._rest.send_queue.can_hurry(self._work) and self.is_awaited:
            self._rest.send_queue.hurry(self._work)

    async def _hurry_if_urgent(self) -> None:
        """It is waiting to pay for something that could wait, and there is news since."""
        wanted = self.wanted()
        owed = (n for n in self.table.notices if n.id > self.slot.told and self.takes(n))
        if any(owed) or (wanted and self._is_urgent(wanted)):
            self._rest.budget.hurry(self)

    def stir_at(self, when: float, why: str) -> None:
        async def stir() -> None:
            self.stir()

        self._scheduler.at(when, (self, why), stir)

    def bury(self) -> None:
        """Someone has written beneath the message."""
        if message := self.slot.message:
            message.buried_under += 1
            if message.buried_under >= BURIED:
                self.stir_at(self._scheduler.now() + QUIET_SECONDS, "buried")

    def lose(self) -> None:
        """Someone has deleted the message."""
        self.slot.message = None
        self.stir()

    def retry_now(self) -> None:
        self._failures = 0
        self._scheduler.cancel(self)
        self.stir()

    def close(self) -> None:
        for key in (self, (self, "buried"), (self, "expiry")):
            self._scheduler.cancel(key)

    def _start(self) -> None:
        self._working = True
        self._rest.send_queue.in_a_gap(self._work)

    async def _retry(self) -> None:
        if self._claims:
            self._failures = 0
        elif not self._working:
            self._start()

    async def _work(self) -> None:
        try:
            while self._stale and not self._claims:
                self._stale = False
                await self.catch_up()
            self._failures = 0
        except Failure as failure:
            await self._failed(failure)
        except Exception:
            await self._cannot_draw()
        finally:
            self._working = False
        await self.delivery.take_stock()

    async def _failed(self, failure: Failure) -> None:
        if not failure.is_passing and await self.give_up(failure):
            self._failures, self.shown = 0, self.table.stamp
            self.slot.told = self.table.notices_made
            return
        if not self._failures:
            log.warning(
                "Table %x: a delivery failed (%s), and will be retried", self.table.id, failure
            )
        slowest = SLOWEST_RETRY if failure.is_passing else SLOWEST_WHEN_REFUSED
        wait = min(slowest, FIRST_RETRY * 2 ** min(self._failures, 10))
        self._stale, self._failures = True, self._failures + 1
        self._scheduler.at(self._scheduler.now() + wait, self, self._retry)

    async def _cannot_draw(self) -> None:
        log.exception("Table %x cannot be shown", self.table.id)
        self._failures, self.shown = 0, self.table.stamp
        self._scheduler.spawn(self.delivery.courier.tables.undrawable(self.table.id))

    async def catch_up(self) -> None:
        stamp, last_notice = self.table.stamp, self.table.notices_made
        if await self.prepare():
            await self._send_notices()
            if not await self._refresh():
                self._stale = True
                return
        self.slot.told = max(self.slot.told, last_notice)
        self.shown = stamp
        if self.slot.litter:
            await self.delivery.take_stock()
            await self.sweep()

    async def _send_notices(self) -> None:
        slot = self.slot
        for notice in self.table.notices:
            if notice.id > slot.told and self.takes(notice):
                button = Choice("Recap", ShowRecap(notice.recap)) if notice.recap else None
                await self._rest.budget.spend(urgent=True)
                await self.post_once(
                    plain(notice.text, pings=notice.pings, button=button), notice.id
                )
                slot.told = notice.id
                if slot.message:
                    slot.message.buried_under += 1
                self.delivery.save_soon()

    async def post_once(self, payload: Payload, occasion: int | str) -> Sent | None:
        """Returns nothing if it had been posted before, and has since been deleted."""
        nonce = fingerprint((self.table.id, self.key, occasion))
        try:
            return await self._rest.post(self.slot.channel_id, payload, nonce)
        except Failure as failure:
            if failure.code != Code.UNKNOWN_MESSAGE:
                raise
            return None

    async def _refresh(self) -> bool:
        """Returns whether the message is now current. If not, it is worth another go."""
        table, wanted, message = self.table, self.wanted(), self.slot.message
        if wanted is None:
            self.retire()
            return True
        in_place = message is not None and not self._outgrown(message, wanted)
        if message and in_place and self._reads_as(wanted):
            message.final = wanted.final
            return True
        if not (in_place and self.live_token()):
            await self._rest.budget.spend(urgent=self._is_urgent(wanted), spender=self)
            # That may have been a long wait, and only the newest is worth its price.
            wanted = wanted if self.table is table else self.wanted()
        if wanted is None or self._claims or self.slot.message is not message:
            return False
        if message is None or self._outgrown(message, wanted):
            return await self._post(wanted)
        return await self._edit(message, wanted)

    def _reads_as(self, wanted: Wanted) -> bool:
        return self.slot.message is not None and self.slot.message.digest == wanted.payload.digest

    def _is_urgent(self, wanted: Wanted) -> bool:
        message = self.slot.message
        return message is None or message.edition != wanted.edition or self.is_awaited

    def _outgrown(self, message: Posted, wanted: Wanted) -> bool:
        buried = message.buried_under >= BURIED and self.may_move and not wanted.final
        return buried or message.edition != wanted.edition

    async def _post(self, wanted: Wanted) -> bool:
        may_repeat, self._post_may_repeat = self._post_may_repeat, True
        sent = await self.post_once(wanted.payload, f"message {self.slot.posts}")
        self.slot.posts += 1
        self._post_may_repeat = False
        if sent is None:
            return False
        message = self._adopt(sent, wanted, token=None)
        if may_repeat:
            # A repeated nonce gives back the first message, which may show something older.
            message.digest, message.pictures = "", {}
        return not may_repeat

    async def _edit(self, message: Posted, wanted: Wanted) -> bool:
        token, channel_id = self.live_token(), self.slot.channel_id
        try:
            with self._writing(message) as has:
                if token:
                    sent = await self._rest.edit_through(token, wanted.payload, has)
                else:
                    sent = await self._rest.edit(channel_id, message.id, wanted.payload, has)
        except Failure as failure:
            if token and not failure.is_passing:
                message.token = None if message.token is token else message.token
            elif failure.code in (Code.UNKNOWN_MESSAGE, Code.TOO_MANY_OLD_EDITS):
                message.edition = "gone"
            else:
                raise
            return False
        _record(message, sent, wanted)
        return True

    @contextmanager
    def _writing(self, message: Posted) -> Iterator[dict[str, Attached]]:
        """Until a write is known to have worked, nothing is known of what the message shows."""
        has, message.pictures, message.digest = message.pictures, {}, ""
        self._being_written = message
        try:
            yield has
        finally:
            self._being_written = None

    def live_token(self) -> Token | None:
        token = self.slot.message and self.slot.message.token
        return token if token and self._scheduler.now() < token.retires_at else None

    def _adopt(self, sent: Sent, wanted: Wanted, token: Token | None) -> Posted:
        self.retire()
        message = self.slot.message = Posted(sent.id, wanted.edition, token=token)
        _record(message, sent, wanted)
        self.delivery.save_soon()
        return message

    def retire(self) -> None:
        message, self.slot.message = self.slot.message, None
        if message and not message.final:
            self.slot.litter.append(message)

    async def sweep(self) -> None:
        while self.slot.litter:
            message = self.slot.litter[0]
            try:
                await self.remove(message)
            except Failure as failure:
                if self.may_pass(failure):
                    raise
            self.slot.litter.remove(message)

    def may_pass(self, failure: Failure) -> bool:
        """Whether a message that could not be removed is worth another try."""
        return failure.is_passing

    async def remove(self, message: Posted) -> None:
        token, message.token = message.token, None
        if token and self._scheduler.now() < token.retires_at:
            with suppress(Failure):
                return await self._rest.delete_through(token)
        await self._rest.budget.spend(urgent=False, spender=self)
        return await self._rest.delete(self.slot.channel_id, message.id)

    # Answering an interaction, which costs nothing

    def shows(self, message_id: int) -> bool:
        return self.slot.message is not None and self.slot.message.id == message_id

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """An answer is about to write here, so do not pay to do the same."""
        self._claims += 1
        try:
            yield
        finally:
            self._claims -= 1
            if self._is_free:
                # The answer has seldom left anything to send, so this is not worth queueing.
                self._working = True
                self._scheduler.spawn(self._work())
            self.stir()

    async def answer(self, reply: Reply) -> None:
        """Answer a press on this lane's message by bringing it up to date."""
        wanted, message = self.wanted(), self.slot.message
        if message is None or reply.pressed is None or message.id != reply.pressed.id:
            return await reply.acknowledge()
        if wanted and not self._being_written and not self._reads_as(wanted):
            with self._writing(message) as has:
                sent = await reply.update(wanted.payload, has)
            _record(message, sent, wanted)
        await reply.acknowledge()
        message.token = reply.token
        return None

    async def answer_afresh(self, reply: Reply, wanted: Wanted, *, private: bool) -> None:
        """Answer with a new message, which takes the place of this lane's."""
        sent, token = await reply.send(wanted.payload, private=private)
        self._adopt(sent, wanted, token)


def _record(message: Posted, sent: Sent, wanted: Wanted) -> None:
    message.digest, message.pictures = wanted.payload.digest, sent.pictures
    message.final = wanted.final
