"""The table's channel."""

from collections.abc import Iterable

from bot.delivery.layout.components import PUBLIC_ACCENT, Layout
from bot.delivery.sync.destinations.destination import Destination
from bot.delivery.sync.destinations.message_writer import Wanted
from bot.delivery.sync.ledger import Posted
from bot.delivery.transport.rest import Code, Failure, Token
from bot.host.notices import Notice
from bot.host.table import Phase
from bot.screens.board import board
from engine.moves import Seat
from engine.phrases import phrase

PAID_EDITS = 3
"""Until so many have been paid for, someone may yet press the board and give it a token."""


class BoardDestination(Destination):
    _warned = False
    _paid_edits = 0

    def draw(self) -> Wanted | None:
        table, message = self.table, self.slot.message
        closed = table.phase is Phase.CLOSED
        if closed and (message is None or message.edition == "gone"):
            return None
        screen = board(table, self.context.threads)
        layout = Layout(
            0 if closed else table.id, table.stamp, pictures=self.context.ledger.pictures
        )
        return Wanted(layout.message(screen, PUBLIC_ACCENT), final=closed)

    def takes(self, notice: Notice) -> bool:
        return notice.to is None

    def seats_to_alert(self) -> Iterable[Seat]:
        # With rooms, even whose move it is belongs to the room.
        return () if self.table.rooms else self.table.sitters

    def keep_token(self, token: Token) -> None:
        """Not while anyone is deciding in secret, as an alert would show who had pressed then."""
        table = self.table
        prompts = map(table.running.prompt, table.running.seats) if table.is_live else ()
        if not table.rooms and not any(prompt and prompt.secret for prompt in prompts):
            self.slot.posting_token = token

    def message_posted_below(self) -> None:
        super().message_posted_below()
        self.context.bury_hands()

    async def _post_notice(self, notice: Notice) -> None:
        await super()._post_notice(notice)
        self.context.bury_hands()

    @property
    def may_move(self) -> bool:
        return not (self.table.game.steady and self.table.phase is Phase.PLAYING)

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

    async def give_up(self, failure: Failure) -> bool:
        table, host = self.table, self._host
        if failure.code == Code.UNKNOWN_CHANNEL:
            self._scheduler.spawn(host.channel_deleted(table.channel_id))
            return True
        if failure.status == 403 and not self._warned:
            self._warned = True
            warning = phrase(
                "I can no longer post in {channel}, so nobody's time will run out "
                "there. Give me **View Channel**, **Send Messages** and **Attach Files** again.",
                channel=f"<#{table.channel_id}>",
            )
            self._scheduler.spawn(host.warn_host(table.id, warning))
        return await super().give_up(failure)
