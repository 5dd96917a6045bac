"""The table's channel."""

from collections.abc import Iterable
from contextlib import suppress
from math import inf

from bot.delivery.layout.components import PUBLIC_ACCENT, Layout, Payload
from bot.delivery.sync.destinations.destination import Destination
from bot.delivery.sync.destinations.message_writer import Wanted
from bot.delivery.sync.ledger import Posted
from bot.delivery.transport.refusals.failures import Code, Failure
from bot.delivery.transport.rest import TOKEN_LIFE, Token
from bot.host.notices import Notice
from bot.host.seating.presence import asks_in_secret
from bot.host.table import Phase, Table
from bot.screens.board import board, past_result
from engine.moves import Seat
from engine.phrases import phrase
from engine.words import in_language

PAID_EDITS = 3
"""Until so many have been paid for, someone may yet press the board and give it a token."""
UNREAD_WAIT = 60
"""Seconds. A board that nobody seems to be reading is paid for once in so long."""
WORTH_TELLING = 20
"""Seconds. The host is told of a longer wait."""


class BoardDestination(Destination):
    _warned = False
    _told_of_wait_until = 0.0
    _paid_edits = 0
    _talked_at = -inf
    _last_table: Table | None = None
    left_behind: tuple[Posted, Payload] | None = None
    """A result that the table has moved on from, and what it has yet to be changed to."""

    def draw(self) -> Wanted | None:
        table, message = self.table, self.slot.message
        closed = table.phase is Phase.CLOSED
        if closed and (message is None or message.edition == "gone"):
            return None
        screen = board(table, self.context.threads)
        layout = Layout(
            0 if closed else table.id, table.stamp, pictures=self.context.ledger.pictures
        )
        return Wanted(layout.message(screen, PUBLIC_ACCENT), final=closed or _is_over(table))

    def table_changed(self) -> None:
        before, self._last_table, message = self._last_table, self.table, self.slot.message
        if message and before and before.match and before.match_id != self.table.match_id:
            if _is_over(before):
                layout = Layout(pictures=self.context.ledger.pictures)
                with in_language(self.language):
                    self.left_behind = message, layout.message(past_result(before), PUBLIC_ACCENT)
                self.slot.message = None
            elif self.table.phase is not Phase.CLOSED:
                message.edition = "gone"  # What follows a stopped game goes below its secrets.
        super().table_changed()

    @property
    def is_moving(self) -> bool:
        """It has a new result to show, which must be the last message in the channel."""
        message = self.slot.message
        if message is None or message.final or self.table.phase is not Phase.RESULT:
            return False
        return message.buried_under > 0 or any(self._notices_owed())

    def _needs_reposting(self, message: Posted, wanted: Wanted) -> bool:
        outlived = message.final and not wanted.final
        if outlived or self.is_moving or message.edition != wanted.edition:
            return True
        # To move it costs it its token, which is a waste while everyone plays from their DM.
        is_buried = super()._needs_reposting(message, wanted)
        return is_buried and (self._may_be_read or not self.table.is_live)

    async def catch_up(self) -> None:
        await super().catch_up()
        if self.left_behind and not self._claims:
            (message, payload), self.left_behind = self.left_behind, None
            # If this fails, the result is still there, and its buttons say what has happened.
            with suppress(Failure):
                if message.token and self._scheduler.now() < message.token.retires_at:
                    await self._rest.edit_through(message.token, payload, message.pictures)
                else:
                    await self._rest.budget.spend(urgent=False, spender=self)
                    await self._rest.edit(
                        self.slot.channel_id, message.id, payload, message.pictures
                    )

    def takes(self, notice: Notice) -> bool:
        return notice.to is None

    def seats_to_alert(self) -> Iterable[Seat]:
        # With rooms, even whose move it is belongs to the room.
        return () if self.table.rooms else self.table.sitters

    def keep_token(self, token: Token) -> None:
        """Not while anyone is deciding in secret, as an alert would show who had pressed then."""
        table = self.table
        if not (table.is_live and asks_in_secret(table)):
            self.slot.posting_token = token

    def message_posted_below(self) -> None:
        super().message_posted_below()
        self._talked_at = self._scheduler.now()
        if self.is_gathering:
            self.stop_gathering()
        self.context.bury_hands()

    async def _post_notice(self, notice: Notice) -> None:
        await super()._post_notice(notice)
        self.context.bury_hands()

    @property
    def may_move(self) -> bool:
        return not (self.table.game.steady and self.table.phase is Phase.PLAYING)

    @property
    def gathers_for(self) -> float:
        return UNREAD_WAIT if self.is_costly and not self._may_be_read else 0

    @property
    def _may_be_read(self) -> bool:
        """Someone has talked under it, has My hand open below it, or has no DM to play from."""
        slots, now = self.context.ledger.slots, self._scheduler.now()
        for person in self.table.sitters.values():
            hand, dm = slots.get(f"hand:{person.id}"), slots.get(f"dm:{person.id}")
            if (hand and hand.live_token(now)) or not (dm and dm.message):
                return True
        return now < self._talked_at + TOKEN_LIFE

    def essentials(self) -> object:
        table = self.table
        if not table.is_live or table.awaits_delivery or table.rooms:
            return None
        return table.number, table.sitters, table.queue, table.requests, table.stop_vote

    @property
    def is_costly(self) -> bool:
        """It keeps costing requests, and would cost none if posted again as an answer."""
        return self._paid_edits >= PAID_EDITS and self.may_move and not self.writer.live_token()

    async def _edit(self, message: Posted, wanted: Wanted) -> bool:
        self._paid_edits = 0 if self.writer.live_token() else self._paid_edits + 1
        return await super()._edit(message, wanted)

    def retries_deletion(self, failure: Failure) -> bool:
        # A channel that is hidden from the bot may be given back, and must not have two boards.
        return failure.is_transient or failure.code == Code.MISSING_ACCESS

    async def _on_failure(self, failure: Failure) -> bool:
        now = self._scheduler.now()
        if failure.wait > WORTH_TELLING and now > self._told_of_wait_until + WORTH_TELLING:
            warning = phrase(
                "Discord has told me to wait until {time} before I update {channel}. "
                "Nobody's time runs out on a turn that I could not show.",
                time=f"<t:{round(now + failure.wait)}:T>",
                channel=f"<#{self.table.channel_id}>",
            )
            self._scheduler.spawn(self._host.warn_host(self.table.id, warning))
        if failure.wait > WORTH_TELLING:
            self._told_of_wait_until = now + failure.wait
        return await super()._on_failure(failure)

    async def give_up(self, failure: Failure) -> bool:
        table, host = self.table, self._host
        if failure.code == Code.UNKNOWN_CHANNEL:
            self._scheduler.spawn(host.channel_deleted(table.channel_id))
            return True
        if failure.may_be_about_form and not self._warned:
            self._warned = True
            warning = phrase(
                "Discord refuses my messages in {channel} ({cause}), so nobody's time will run "
                "out there. I will keep trying. A moderator can check AutoMod's rules.",
                channel=f"<#{table.channel_id}>",
                cause=f"`{failure}`",
            )
            self._scheduler.spawn(host.warn_host(table.id, warning))
        elif failure.status == 403 and not self._warned:
            self._warned = True
            warning = phrase(
                "I can no longer post in {channel}, so nobody's time will run out "
                "there. Give me **View Channel**, **Send Messages** and **Attach Files** again.",
                channel=f"<#{table.channel_id}>",
            )
            self._scheduler.spawn(host.warn_host(table.id, warning))
        return await super().give_up(failure)


def _is_over(table: Table) -> bool:
    return table.match is not None and table.match.outcome is not None
