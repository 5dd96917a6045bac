"""One place that a table's messages go: its notices in order, then one message kept current."""

import logging
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from bot.delivery.sync import causes
from bot.delivery.sync.context import Services, TableContext
from bot.delivery.sync.destinations.alerts import AlertWriter
from bot.delivery.sync.destinations.message_writer import MessageWriter, Wanted
from bot.delivery.sync.destinations.worker import Worker
from bot.delivery.sync.ledger import Posted, Slot
from bot.delivery.transport.refusals.failures import Code, Failure
from bot.delivery.transport.rest import Token
from bot.host.notices import Notice
from bot.host.table import Phase, Table
from engine.moves import Seat
from engine.words import in_language

BURIED = 6
"""Under this many messages, a board or a panel moves to the bottom."""
QUIET_SECONDS = 8
"""A buried message with no news waits for a lull this long before it moves."""

log = logging.getLogger(__name__)


class Destination(Worker):
    """Decides what to send: only the difference, and only the newest."""

    is_public = True

    def __init__(self, services: Services, context: TableContext, key: str, slot: Slot) -> None:
        super().__init__(services.scheduler, services.rest.send_queue)
        self.context = context
        self.key = key
        self.slot = slot
        self.writer = MessageWriter(services, context, key, slot)
        self.alerts = AlertWriter(services, context, slot, self.writer, is_public=self.is_public)
        self.shown = ""
        """The stamp of the last decision that reached this place."""
        self.is_gathering = False
        """Its message is behind, and will show several moves in one edit."""
        self._essentials_shown: object = None
        self._alerts_refused_at = ""
        self._activity = services.activity
        self._host = services.host
        self._rest = services.rest
        self._servers = services.servers

    @property
    def table(self) -> Table:
        return self.context.table

    def shows(self, message_id: int) -> bool:
        return self.slot.message is not None and self.slot.message.id == message_id

    @property
    def is_idle(self) -> bool:
        return super().is_idle and not self.is_gathering

    def wanted(self) -> Wanted | None:
        with in_language(self.language):
            return self.draw()

    # What each kind of destination decides for itself

    @abstractmethod
    def draw(self) -> Wanted | None:
        """What the message should show, if there should be one."""

    @property
    def language(self) -> str:
        return self.table.language

    def takes(self, notice: Notice) -> bool:
        return False

    def seats_to_alert(self) -> Iterable[Seat]:
        """Those whose alerts may come here."""
        return ()

    def keep_token(self, token: Token) -> None:
        """An interaction here has been answered, so its token can post alerts."""

    @property
    def is_needed(self) -> bool:
        """The open decision has not reached its players until it has reached this place."""
        return True

    @property
    def is_awaited(self) -> bool:
        """It holds a new secret, or the game is waiting for its reader."""
        return False

    @property
    def may_move(self) -> bool:
        return True

    @property
    def gathers_for(self) -> float:
        """Seconds for which its message may fall behind just now."""
        return 0

    def essentials(self) -> object:
        """A change in these is shown at once. With none, so is every change."""
        return None

    async def prepare(self) -> bool:
        """Make sure of the channel. Returns whether anything can be sent to it."""
        return True

    async def give_up(self, failure: Failure) -> bool:
        """Discord has refused outright. Returns whether to stop trying."""
        if failure.code == Code.THREAD_ARCHIVED:
            with suppress(Failure):
                await self._servers.reopen_unless_locked(self.slot.channel_id)
        return self.table.phase is Phase.CLOSED

    def retries_deletion(self, failure: Failure) -> bool:
        return failure.is_transient

    def prerender(self, table: Table) -> None:
        """Get ready to answer with a table that is still being saved."""

    # What puts it out of date

    def table_changed(self) -> None:
        self.mark_stale()

    def message_posted_below(self) -> None:
        if message := self.slot.message:
            message.buried_under += 1
            if message.buried_under >= BURIED:
                self.mark_stale_at(self._scheduler.now() + QUIET_SECONDS, "buried")

    def message_deleted(self) -> None:
        self.slot.message = None
        self.mark_stale()

    def mark_stale(self) -> None:
        super().mark_stale()
        self.alerts.give_way()
        if self._rest.budget.can_promote(self):
            self._scheduler.spawn(self._promote_if_urgent())
        if self._send_queue.can_promote(self._work) and self.is_awaited:
            self._send_queue.promote(self._work)

    async def _promote_if_urgent(self) -> None:
        """It is waiting to pay for something that could wait, and there is news since."""
        wanted = self.wanted()
        if any(self._notices_owed()) or (wanted and self._is_urgent(wanted)):
            self._rest.budget.promote(self)

    # Catching up

    async def catch_up(self) -> None:
        if await self._is_locked():
            self.shown, self.slot.told = self.table.stamp, self.table.notices_made
            return
        stamp, last_notice = self.table.stamp, self.table.notices_made
        if await self.prepare():
            for notice in self._notices_owed():
                await self._deliver_notice(notice)
            if not (self._gather() or await self._show_now()):
                self._stale = True
                return
        self.slot.told = max(self.slot.told, last_notice)
        self.shown = stamp
        await self._send_queue.give_way()
        if self._alerts_refused_at != stamp:
            with self._unless_it_must_wait():
                await self._try_alerts(stamp)
        if self.slot.to_delete:
            await self.context.report_progress()
            await self._send_queue.give_way()
            with self._unless_it_must_wait():
                await self.delete_superseded()

    @contextmanager
    def _unless_it_must_wait(self) -> Iterator[None]:
        """For what can be left until later, while the message is kept current."""
        try:
            yield
        except Failure as failure:
            if not failure.is_long_wait:
                raise
            self.mark_stale_at(self._scheduler.now() + failure.wait, "wait")

    async def _deliver_notice(self, notice: Notice) -> None:
        try:
            with in_language(self.language):
                await self._post_notice(notice)
        except Failure as failure:
            if not failure.may_be_about_form:
                raise
            self._rest.fallbacks.log_once(failure, "An announcement is left out")
            if self.is_public:
                warning = causes.announcement_left_out(self.table.channel_id, failure)
                self.context.warn_host_once("announcements", warning)
            self.slot.told = notice.id

    async def _try_alerts(self, stamp: str) -> None:
        try:
            await self._catch_up_alerts()
        except Failure as failure:
            if not failure.may_be_about_form:
                raise
            self._rest.fallbacks.log_once(failure, "An alert is left out")
            self._alerts_refused_at = stamp

    async def _is_locked(self) -> bool:
        """Nothing is sent to a locked thread, since the bot's message would reopen it."""
        table, channel_id = self.table, self.slot.channel_id
        if not (self.is_public and channel_id):
            return False
        locked = await self._servers.is_locked(table.guild_id, channel_id)
        if channel_id != table.channel_id:
            return bool(locked)
        if locked is None:
            return table.locked
        if locked != table.locked:  # It may have changed while the bot was down.
            await self._host.access.set_locked(channel_id, locked)
        return locked

    async def _post_notice(self, notice: Notice) -> None:
        await self.writer.post_notice(notice)

    async def _catch_up_alerts(self) -> None:
        if self.table.stamp != self.shown:
            return  # Another run follows, and an alert must come after what it is about.
        table = self.table
        due = self.alerts.due(table, self.seats_to_alert() if self.slot.channel_id else ())
        if due:
            # The decision has arrived, and its clock need not wait for the alert.
            await self.context.report_progress()
        with in_language(self.language):
            await self.alerts.catch_up(table, due)

    def _notices_owed(self) -> Iterator[Notice]:
        return (n for n in self.table.notices if n.id > self.slot.told and self.takes(n))

    def _gather(self) -> bool:
        """Leaves the message for a later edit, if it can be left. Returns whether it has."""
        if self._essentials_shown is None or self.slot.message is None:
            return False
        if not (seconds := self.gathers_for) or self.essentials() != self._essentials_shown:
            return False
        if not self.is_gathering:
            # On a fixed beat, because a wait that began with a secret move would show its time.
            now, self.is_gathering = self._scheduler.now(), True
            beat = now + seconds - (now + self.table.id % 1000 * seconds / 1000) % seconds
            self._scheduler.at(beat, (self, "gathered"), self._gathered)
        return True

    async def _gathered(self) -> None:
        self.stop_gathering()

    def stop_gathering(self) -> None:
        self._essentials_shown = None
        self.mark_stale()

    async def _show_now(self) -> bool:
        essentials, self._essentials_shown = self.essentials(), None
        if self.is_gathering:
            self.is_gathering = False
            self._scheduler.cancel((self, "gathered"))
        if is_current := await self._refresh():
            self._essentials_shown = essentials
        return is_current

    async def _refresh(self) -> bool:
        """Returns whether the message is now current. If not, it is worth another go."""
        table, wanted, message = self.table, self.wanted(), self.slot.message
        if wanted is None:
            self.writer.retire()
            return True
        in_place = message is not None and not self._needs_reposting(message, wanted)
        if message and in_place and self.writer.reads_as(wanted):
            message.final = wanted.final
            return True
        if not in_place and await self._repost_for_free(wanted):
            return True
        if not (in_place and self.writer.live_token()):
            await self._rest.budget.spend(urgent=self._is_urgent(wanted), spender=self)
            # That may have been a long wait, and only the newest is worth its price.
            wanted = wanted if self.table is table else self.wanted()
        if wanted is None or self._claims or self.slot.message is not message:
            return False
        if message is None or self._needs_reposting(message, wanted):
            try:
                return await self.writer.post(wanted)
            except Failure as failure:
                is_refused = failure.may_be_about_form or failure.is_long_wait
                if not is_refused or message is None or message.edition == "gone":
                    raise
                self._rest.fallbacks.log_once(failure, "A message stays where it is")
                message.buried_under, message.edition = 0, wanted.edition
        return await self._edit(message, wanted)

    def _is_urgent(self, wanted: Wanted) -> bool:
        message = self.slot.message
        return message is None or message.edition != wanted.edition or self.is_awaited

    def _needs_reposting(self, message: Posted, wanted: Wanted) -> bool:
        buried = message.buried_under >= BURIED and self.may_move and not wanted.final
        return buried or message.edition != wanted.edition

    async def _repost_for_free(self, wanted: Wanted) -> bool:
        return False

    async def _edit(self, message: Posted, wanted: Wanted) -> bool:
        return await self.writer.edit(message, wanted)

    async def _delete(self, message: Posted) -> None:
        await self.writer.delete(message, spender=self)

    async def delete_superseded(self) -> None:
        while self.slot.to_delete:
            message = self.slot.to_delete[0]
            try:
                await self._delete(message)
            except Failure as failure:
                if self.retries_deletion(failure):
                    raise
                if failure.code != Code.UNKNOWN_MESSAGE and failure.status not in (401, 404):
                    self._rest.fallbacks.log_once(failure, "An old message is left in place")
            self.slot.to_delete.remove(message)

    # How a run ends

    async def _on_failure(self, failure: Failure) -> bool:
        if not failure.is_transient and await self.give_up(failure):
            self.shown, self.slot.told = self.table.stamp, self.table.notices_made
            return False
        if not self.is_failing:
            log.warning(
                "Table %x: a delivery failed (%s), and will be retried",
                self.table.id,
                failure.details,
            )
        return True

    def _on_bug(self) -> None:
        log.exception("Table %x cannot be shown", self.table.id)
        self.shown = self.table.stamp
        self._scheduler.spawn(self._host.tables.drawing_failed(self.table.id))

    async def _on_stopped(self) -> None:
        await self.context.report_progress()
