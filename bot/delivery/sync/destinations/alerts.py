"""Posts the alerts that are due in one place, and takes down those that no longer are."""

from collections.abc import Iterable
from contextlib import suppress

from bot.delivery.layout.components import Payload, plain
from bot.delivery.sync.context import Services, TableContext
from bot.delivery.sync.destinations.message_writer import MessageWriter
from bot.delivery.sync.ledger import Posted, PostedAlert, Slot
from bot.delivery.transport.refusals.failures import Failure
from bot.host.play import alerts
from bot.host.table import Table
from bot.screens.pages import ShowHand
from bot.screens.settings.alerts import private_alert, public_alert
from engine.alerts import Reason
from engine.moves import Seat
from engine.screen import Choice, Tone
from engine.words import _


class AlertWriter:
    """A public place never looks at what was sent in private, which can depend on a secret."""

    def __init__(
        self,
        services: Services,
        context: TableContext,
        slot: Slot,
        writer: MessageWriter,
        *,
        is_public: bool,
    ) -> None:
        self._rest = services.rest
        self._now = services.scheduler.now
        self._activity = services.activity
        self._context = context
        self._slot = slot
        self._writer = writer
        self._is_public = is_public
        self._gave_way = False
        self._sent_elsewhere: list[tuple[str, Seat]] = []
        """By stamp. Someone who changes places halfway through a decision is not alerted twice."""

    def due(self, table: Table, seats: Iterable[Seat]) -> dict[Seat, Reason]:
        reason_for = alerts.in_public if self._is_public else alerts.in_private
        return {seat: reason for seat in seats if (reason := reason_for(table, seat))}

    async def catch_up(self, table: Table, due: dict[Seat, Reason]) -> None:
        slot = self._slot
        self._sent_elsewhere = [
            (stamp, seat)
            for stamp, seat in self._sent_elsewhere
            if stamp == table.stamp and seat in due
        ]
        posted = {seat for a in slot.alerts if a.stamp == table.stamp for seat in a.seats}
        new = {s: due[s] for s in due if s not in posted and self._goes_here(table, s)}
        if new:
            await self._post(table, new)
        for alert in list(slot.alerts):
            left = {s: due[s] for s in alert.seats if s in due and alert.stamp == table.stamp}
            if not left:
                slot.alerts.remove(alert)
                slot.to_delete += [alert.message] if slot.channel_id else []
            elif len(left) < len(alert.seats):
                alert.seats = list(left)
                await self._shorten(alert.message, self._payload(table, left))

    def give_way(self) -> None:
        """There is news. An alert that is waiting for a request is left to the next run."""
        self._gave_way |= self._rest.budget.withdraw(self)

    def _goes_here(self, table: Table, seat: Seat) -> bool:
        user_id, ledger = table.sitters[seat].id, self._context.ledger
        if ledger.slots.get(f"dm:{user_id}", Slot()).dms_closed_in == table.number:
            return self._is_public
        if (table.stamp, seat) in self._sent_elsewhere:
            return False
        goes_in_public = bool(
            ledger.plays_in_channel(user_id, self._now())
            and self._has_public_place(table, seat)
            and alerts.in_public(table, seat)
        )
        if goes_in_public != self._is_public:
            self._sent_elsewhere.append((table.stamp, seat))
        return goes_in_public == self._is_public

    def _has_public_place(self, table: Table, seat: Seat) -> bool:
        rooms = table.rooms
        return not rooms or any(seat in r.seats and self._context.has_thread(r.key) for r in rooms)

    def _payload(self, table: Table, reasons: dict[Seat, Reason]) -> Payload:
        button = Choice(_("My hand"), ShowHand(), Tone.MAIN)
        if not self._is_public:
            return plain(private_alert(table, *reasons.values()), button=button, table_id=table.id)
        pings = [table.sitters[seat].id for seat in reasons]
        return plain(public_alert(table, reasons), pings=pings, button=button, table_id=table.id)

    async def _post(self, table: Table, reasons: dict[Seat, Reason]) -> None:
        payload = self._payload(table, reasons)
        message = await self._writer.post_for_free(payload)
        while message is None:
            # When requests run short, the hand that an alert would lead to matters more.
            self._gave_way = False
            await self._rest.budget.spend(urgent=False, spender=self)
            if self._gave_way:
                return
            message = await self._pay_to_post(payload)
        self._slot.alerts.append(PostedAlert(message, table.stamp, list(reasons)))
        self._context.save_soon(unless_busy=True)

    async def _pay_to_post(self, payload: Payload) -> Posted | None:
        """Returns nothing if its nonce was used before a crash, for an alert that has gone."""
        sent = await self._writer.post_once(payload, f"alert {self._slot.alerts_paid_for}")
        self._slot.alerts_paid_for += 1
        return Posted(sent.id, "") if sent else None

    async def _shorten(self, message: Posted, payload: Payload) -> None:
        """Taking out those who have moved is worth neither a paid request nor a busy bot's time."""
        if message.token and self._now() < message.token.retires_at and not self._activity.is_busy:
            with suppress(Failure):
                await self._rest.edit_through(message.token, payload, {})
