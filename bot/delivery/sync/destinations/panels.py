"""A player's two panels: in their DM, and as My hand in the channel."""

from collections.abc import Iterable
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from bot.delivery.layout.components import Layout, Payload, ephemeral, plain
from bot.delivery.layout.custom_ids import Garbled
from bot.delivery.sync.context import Services, TableContext
from bot.delivery.sync.destinations.destination import BURIED, Destination
from bot.delivery.sync.destinations.message_writer import Wanted
from bot.delivery.sync.ledger import Posted, Slot
from bot.delivery.transport.refusals.failures import DM_LIMITS, Code, Failure
from bot.delivery.transport.rest import Token
from bot.host.notices import Notice
from bot.host.play import alerts
from bot.host.table import Phase, Table
from bot.screens.panel import panel, resting_panel
from bot.store import housekeeping
from bot.store.database import Unsaved
from engine.moves import Move, Seat
from engine.phrases import phrase
from engine.words import _, in_language

WATCHERS_WAIT = 60
"""Seconds. While the bot is busy, those who are only watching get one edit in so long."""


class PanelPage(Struct, frozen=True):
    """Where a player has got to in their panel. It lasts for one decision."""

    stamp: str = ""
    draft: Move | None = None
    note: str = ""


class PanelDestination(Destination):
    is_public = False
    open = PanelPage()
    events_shown = 0
    """How long the game's history was when this panel was last current."""
    in_dm: bool
    _drawn: tuple[Table, object, Wanted | None] | None = None
    """A pressed panel is wanted thrice: to prerender, to answer, and to see that it is current."""

    def __init__(self, services: Services, context: TableContext, key: str, slot: Slot) -> None:
        super().__init__(services, context, key, slot)
        self.user_id = int(key.partition(":")[2])

    @property
    def seat(self) -> Seat | None:
        """Nothing, unless they are due a panel."""
        return self._seat_at(self.table)

    def _seat_at(self, table: Table) -> Seat | None:
        if table.match is None or (table.phase is Phase.CLOSED and not table.match.outcome):
            return None
        return table.seat_of(self.user_id)

    @property
    def is_needed(self) -> bool:
        # Whoever's DM keeps failing still has My hand, and must not stop everyone's clock.
        return not (self.table.awaits_delivery or self.keeps_failing)

    @property
    def is_awaited(self) -> bool:
        seat, match = self.seat, self.table.match
        if seat is None or match is None:
            return False
        news = match.history[self.events_shown :] if self.events_shown else []
        return seat in match.awaited() or any(e.audience and e.reaches(seat) for e in news)

    @property
    def gathers_for(self) -> float:
        return WATCHERS_WAIT if self._activity.is_busy and not self.is_awaited else 0

    def essentials(self) -> object:
        """Its player knows all of these, so how soon it is edited tells them no secret."""
        table, seat = self.table, self.seat
        if seat is None or not table.is_live or table.running.prompt(seat):
            return None
        heard = [whisper for whisper in table.whispers if seat in whisper.seats]
        circle = table.running.state.circle(seat)
        return _edition(table, seat), table.chairs[seat].away, self.page.note, circle, heard

    @property
    def is_idle(self) -> bool:
        return super().is_idle and not (self.slot.message and self.page.draft)

    @property
    def page(self) -> PanelPage:
        return self.open if self.open.stamp == self.table.stamp else PanelPage()

    def table_changed(self) -> None:
        """While it gathers moves, a run would find nothing to do."""
        if self._drawn and self._drawn[0] is not self.table:
            self._drawn = None  # In a long queue, each panel would keep an old table in memory.
        owes_more = self.slot.alerts or any(self._notices_owed())
        if self.is_current and not (self._claims or owes_more) and self._gather():
            self.shown = self.table.stamp
        else:
            self.mark_stale()

    def prerender(self, table: Table) -> None:
        if self._claims:
            # If it cannot be drawn, that is reported when it is wanted in earnest.
            with suppress(Exception), in_language(self.language):
                self._panel(table, PanelPage())

    @property
    def language(self) -> str:
        return self.table.language_of(self.user_id)

    def panel(self) -> Wanted | None:
        try:
            return self._panel(self.table, self.page)
        except Exception:
            if self.page.draft is None:
                raise
            # No rule has checked a draft, so a forged one can name what the game does not have.
            self.open = PanelPage(self.page.stamp, note=str(Garbled()))
            return self._panel(self.table, self.open)

    def _panel(self, table: Table, page: PanelPage) -> Wanted | None:
        pictures = self.in_dm or self.context.ledger.pictures
        if not (self._drawn and self._drawn[0] is table and self._drawn[1] == (page, pictures)):
            self._drawn = table, (page, pictures), self._draw(table, page, pictures)
        return self._drawn[2]

    def _draw(self, table: Table, page: PanelPage, pictures: bool) -> Wanted | None:
        seat, match = self._seat_at(table), table.match
        if seat is None or match is None:
            return None
        screen = panel(table, seat, draft=page.draft, note=page.note, in_dm=self.in_dm)
        return Wanted(
            Layout(table.id, table.stamp, pictures=pictures).message(screen),
            edition=_edition(table, seat) if self.in_dm else "",
            final=match.outcome is not None,
        )

    async def catch_up(self) -> None:
        match = self.table.match
        await super().catch_up()
        self.events_shown, self._drawn = len(match.history) if match else 0, None

    def resting(self, why: str, label: str, edition: str = "") -> Wanted:
        screen = resting_panel(self.table, why, label)
        return Wanted(Layout(self.table.id).message(screen), edition)


class DmDestination(PanelDestination):
    in_dm = True
    _placeholder_digest: str | None = None

    def draw(self) -> Wanted | None:
        placeholder = self._placeholder()
        if placeholder and self.writer.reads_as(placeholder):
            return placeholder
        wanted = self.panel()
        if wanted is None or (wanted.final and self.slot.message is None):
            return None
        return placeholder if placeholder and not self.writer.reads_as(wanted) else wanted

    def table_changed(self) -> None:
        """While it shows its placeholder, a move leaves it nothing to do."""
        settled = self.shown and self.is_current and not any(self._notices_owed())
        settled = settled and not self.slot.alerts and not self._may_be_alerted
        message = self.slot.message
        if settled and message and message.digest == self._placeholder_digest and self._rests:
            self.shown = self.table.stamp
        else:
            super().table_changed()

    @property
    def _may_be_alerted(self) -> bool:
        return bool(self.alerts.due(self.table, self.seats_to_alert()))

    def seats_to_alert(self) -> Iterable[Seat]:
        return () if self.seat is None else (self.seat,)

    def keep_token(self, token: Token) -> None:
        self.slot.posting_token = token

    @property
    def _rests(self) -> bool:
        """While each edit here would cost a request, to show what they are reading elsewhere."""
        message, seat = self.slot.message, self.seat
        if message is None or seat is None or not self.is_paused:
            return False
        return message.edition == _edition(self.table, seat)

    def _placeholder(self) -> Wanted | None:
        if not (self.slot.message and self._rests):
            return None
        why = _(
            "You are playing with **My hand** in {channel}.", channel=f"<#{self.table.channel_id}>"
        )
        placeholder = self.resting(why, _("Play here instead"), self.slot.message.edition)
        self._placeholder_digest = placeholder.payload.digest
        return placeholder

    @property
    def is_awaited(self) -> bool:
        return not self._rests and super().is_awaited

    @property
    def is_paused(self) -> bool:
        """Their My hand can be edited for free, and this cannot."""
        hand, now = self.context.ledger.slots.get(f"hand:{self.user_id}"), self._scheduler.now()
        return bool(hand and hand.live_token(now)) and not self.slot.live_token(now)

    def takes(self, notice: Notice) -> bool:
        for_them = notice.to is not None and self.user_id in notice.to
        return for_them and not self.context.has_thread(notice.room)

    async def prepare(self) -> bool:
        slot, database = self.slot, self._host.database
        if slot.dms_closed_in == self.table.number:
            await self._tell_without_dms()
            return False
        if not slot.channel_id:
            slot.channel_id = await housekeeping.dm_channel(database, self.user_id) or 0
        if not slot.channel_id and self._needs_a_channel():
            try:
                slot.channel_id = await self._rest.open_dm(self.user_id, self._needs_a_channel)
            except Failure as failure:
                if failure.is_transient and not failure.is_long_wait:
                    raise
                if failure.may_be_about_form:
                    self._rest.fallbacks.log_once(failure, "People play with My hand")
                await self._do_without(is_our_limit=failure.code != Code.CANNOT_DM)
            if not slot.channel_id:
                return False
            if self.user_id not in self.table.member_ids:
                return True  # They may have been erased while that was waiting its turn.
            with suppress(Unsaved):
                await database.commit(housekeeping.save_dm_channel(self.user_id, slot.channel_id))
        return bool(slot.channel_id)

    async def give_up(self, failure: Failure) -> bool:
        if is_our_limit := failure.code in DM_LIMITS:
            self._rest.stop_opening_dms(failure)
        elif failure.status not in (403, 404) and failure.code != Code.CANNOT_DM:
            return await super().give_up(failure)
        elif failure.may_be_about_form:
            self._rest.fallbacks.log_once(failure, "People play with My hand")
        if failure.code == Code.UNKNOWN_CHANNEL:
            with suppress(Unsaved):
                await self._host.database.commit(housekeeping.forget_dm_channel(self.user_id))
            self.slot.channel_id = 0
        await self._do_without(is_our_limit=is_our_limit)
        return True

    def _needs_a_channel(self) -> bool:
        """Discord quarantines a bot that opens many. A seat's is opened early, to spread them."""
        table = self.table
        has_a_use = table.seat_of(self.user_id) is not None or any(self._notices_owed())
        return has_a_use and table.phase is not Phase.CLOSED

    async def _do_without(self, *, is_our_limit: bool) -> None:
        # Only of a first panel, which every seat is sent: a whisper that failed would be a clue.
        first_panel = self.slot.message is None and self.table.phase is Phase.PLAYING
        if first_panel and self.seat is not None and self.slot.dms_closed_in in (None, 0):
            if is_our_limit:
                self.context.announce_once(
                    "DMs",
                    phrase(
                        "Discord is not letting me start DMs just now. "
                        "If you have none from me, play with **My hand** on the board."
                    ),
                )
            else:
                self._scheduler.spawn(self._host.dms_closed(self.table.id, self.user_id))
        # Each refusal counts towards a ban, so closed DMs are tried once a game.
        self.slot.dms_closed_in = self.table.number
        await self._tell_without_dms()
        # Their alerts now belong in the channel.
        self.context.mark_stale()

    @property
    def may_move(self) -> bool:
        """It waits until its player has a use for it."""
        table, seat = self.table, self.seat
        if seat is None or not table.is_live or not self.writer.live_token():
            return True
        return bool(table.running.prompt(seat) or table.running.state.circle(seat))

    async def _repost_for_free(self, wanted: Wanted) -> bool:
        """Only to move a buried one, since a new edition needs the nonce of a paid request."""
        old = self.slot.message
        if old is None or old.edition != wanted.edition or not self.writer.live_token():
            return False
        if (posted := await self.writer.follow_up(wanted.payload)) is None:
            return False
        sent, token = posted
        if self.slot.message is old:
            self.writer.adopt(sent, wanted, token)
        else:  # They have asked for another meanwhile.
            self.slot.to_delete.append(Posted(sent.id, "", token=token))
        return True

    # What has happened to them

    async def _post_notice(self, notice: Notice) -> None:
        if not (notice.is_personal and await self._tell_for_free(notice)):
            await super()._post_notice(notice)

    async def _tell_without_dms(self) -> None:
        for notice in self._notices_owed():
            if notice.is_personal:
                with suppress(Failure), in_language(self.language):
                    await self._tell_for_free(notice)

    async def _tell_for_free(self, notice: Notice) -> bool:
        """Where they are playing. Returns whether there was a token to do it with."""
        slot, ledger, payload = self.slot, self.context.ledger, plain(str(notice))
        is_closed = slot.dms_closed_in == self.table.number
        if is_closed or ledger.plays_in_channel(self.user_id, self._scheduler.now()):
            slot = ledger.slots.get(f"hand:{self.user_id}", Slot())
            sent = await self._follow_hand(slot, payload)
        else:
            sent = await self.writer.post_for_free(payload) is not None
        if sent:
            self.slot.told = notice.id
            if slot.message:
                slot.message.buried_under += 1
            self.context.save_soon()
        return sent

    async def _follow_hand(self, hand: Slot, payload: Payload) -> bool:
        """In the channel, for their eyes only."""
        token = hand.live_token(self._scheduler.now())
        try:
            return bool(token and await self._rest.follow_up(token, ephemeral(payload)))
        except Failure as failure:
            if failure.is_transient:
                raise
            return False


class HandDestination(PanelDestination):
    """An ephemeral message, which only its token can reach."""

    in_dm = False

    def __init__(self, services: Services, context: TableContext, key: str, slot: Slot) -> None:
        super().__init__(services, context, key, slot)
        if slot.opening:
            # A crash has lost the token of a newer one, so the DM must take over.
            slot.opening = False
            self.writer.retire()

    def draw(self) -> Wanted | None:
        return self.panel()

    async def prepare(self) -> bool:
        message = self.slot.message
        if message and not self.writer.live_token():
            await self._expire(message)
        elif message and message.token:
            self.mark_stale_at(message.token.retires_at + 1, "expiry")
            if message.buried_under >= BURIED and self._turn_has_come:
                await self._bring_back(message.token)
        if self.slot.message is None:
            await self.delete_superseded()
        return self.slot.message is not None

    @property
    def _turn_has_come(self) -> bool:
        table, seat = self.table, self.seat
        is_new = self.shown != table.stamp and not table.game.steady
        return is_new and seat is not None and alerts.decision_for(table, seat) is not None

    async def _bring_back(self, token: Token) -> None:
        """To the bottom of the channel. If Discord refuses, it is edited where it is."""
        if wanted := self.wanted():
            old = self.slot.message
            with suppress(Failure):
                sent = await self._rest.follow_up(token, ephemeral(wanted.payload))
                token = replace(token, message=str(sent.id))
                if self.slot.message is old:
                    self.writer.adopt(sent, wanted, token)
                else:  # They have opened another meanwhile.
                    self.slot.to_delete.append(Posted(sent.id, "", token=token))

    async def _expire(self, message: Posted) -> None:
        """Blank it with the token's last minute, and let the DM take over."""
        if message.token and not message.final:
            resting = self.resting(_("This hand has gone to sleep."), _("Wake it"))
            try:
                await self._rest.edit_through(message.token, resting.payload, {})
            except Failure as failure:
                if failure.is_transient:
                    raise
        if self.slot.message is message:
            self.slot.message = None
        self.context.refresh_dm(self.user_id)

    @property
    def may_move(self) -> bool:
        return False

    async def _delete(self, message: Posted) -> None:
        if message.token:
            await self._rest.delete_through(message.token)


def _edition(table: Table, seat: Seat) -> str:
    return f"{table.number}.{table.chairs[seat].edition}"
