"""Makes Discord show what each table should, outside the table's lock."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from bot.delivery.sync.activity import Activity
from bot.delivery.sync.causes import no_pictures
from bot.delivery.sync.context import Services
from bot.delivery.sync.destinations.destination import Destination
from bot.delivery.sync.ledger_writer import LedgerWriter
from bot.delivery.sync.table_delivery import TableDelivery
from bot.delivery.transport.refusals.failures import Failure
from bot.delivery.transport.refusals.fallbacks import Feature
from bot.delivery.transport.rest import RestClient
from bot.delivery.transport.servers import Servers
from bot.host.host import Host
from bot.host.play.outages import BANNED
from bot.host.table import Table
from bot.timing import Scheduler
from engine.moves import Refusal


class DeliveryManager:
    def __init__(
        self, host: Host, rest: RestClient, scheduler: Scheduler, servers: Servers
    ) -> None:
        self.host = host
        self.tables = host.tables
        self.rest = rest
        self.scheduler = scheduler
        self.ledger_writer = LedgerWriter(host.database, scheduler)
        self.services = Services(
            host, rest, scheduler, self.ledger_writer, servers, Activity(scheduler.now)
        )
        self.deliveries: dict[int, TableDelivery] = {}
        self.on_change: Callable[[Table], None] = lambda table: None
        rest.waits.on_ban = self._stop_clocks
        rest.fallbacks.on_news = self._explain_fallback

    def _stop_clocks(self, until: float) -> None:
        self.tables.outages.begin(BANNED, 1, self.scheduler.now())
        self.scheduler.at(until, (self, "ban"), partial(self.tables.reconnected, BANNED))

    def _explain_fallback(self, channel_id: int, feature: Feature, failure: Failure) -> None:
        """The host hears of what their server can mend. The rest is for the operator's log."""
        table_id = self.tables.directory.in_channel(channel_id)
        if table_id and feature is Feature.PICTURES:
            self.scheduler.spawn(self.host.warn_host(table_id, no_pictures(channel_id, failure)))

    def prerender(self, table: Table) -> None:
        if delivery := self.deliveries.get(table.id):
            for destination in delivery.destinations.values():
                destination.prerender(table)

    def changed(self, table: Table) -> None:
        self.services.activity.table_changed(table.id)
        self.on_change(table)
        delivery = self._delivery(table)
        if delivery.loaded.is_set():
            delivery.mark_stale()

    async def for_table(self, table: Table) -> TableDelivery:
        delivery = self._delivery(table)
        await delivery.loaded.wait()
        return delivery

    async def forget(self, table: Table, user_id: int) -> None:
        await (await self.for_table(table)).forget(user_id)

    def release(self, table_id: int) -> bool:
        delivery = self.deliveries.get(table_id)
        if delivery and delivery.is_idle:
            delivery.close()
        elif delivery and delivery.loaded.is_set():
            self.ledger_writer.save_in_batch(delivery)
        return table_id not in self.deliveries

    def _delivery(self, table: Table) -> TableDelivery:
        delivery = self.deliveries.get(table.id)
        if delivery is None:
            delivery = TableDelivery(self.services, table, on_close=self.deliveries.pop)
            self.deliveries[table.id] = delivery
            self.scheduler.spawn(delivery.load())
        elif table.revision > delivery.table.revision:
            delivery.table = table
        return delivery

    @contextmanager
    def expecting_board(self, channel_id: int) -> Iterator[None]:
        self.services.awaiting_board.append(channel_id)
        try:
            yield
        finally:
            self.services.awaiting_board.remove(channel_id)
            delivery = self.deliveries.get(self.tables.directory.in_channel(channel_id) or 0)
            if delivery and delivery.loaded.is_set():
                delivery.mark_stale()

    async def in_channel(self, channel_id: int, parent_id: int | None) -> Destination | None:
        """The destination whose messages go to this channel or thread."""
        directory = self.tables.directory
        table_id = directory.in_channel(channel_id) or directory.in_channel(parent_id)
        if table_id is None:
            return None
        return (await self.for_table(await self.tables.get(table_id))).in_channel(channel_id)

    async def thread_deleted(self, thread_id: int, parent_id: int) -> None:
        with suppress(Refusal):
            if destination := await self.in_channel(thread_id, parent_id):
                destination.message_deleted()

    async def messages_deleted(
        self, channel_id: int, parent_id: int | None, message_ids: Collection[int]
    ) -> None:
        with suppress(Refusal):
            destination = await self.in_channel(channel_id, parent_id)
            if destination and any(map(destination.shows, message_ids)):
                destination.message_deleted()

    async def guild_joined(self, guild_id: int) -> None:
        for table_id in self.tables.directory.in_guild(guild_id):
            with suppress(Refusal):
                (await self.for_table(await self.tables.get(table_id))).reopen_dms()
        self.retry(guild_id)

    def retry(self, guild_id: int) -> None:
        """Permissions have changed in a server, so what was refused may now work."""
        for delivery in self.deliveries.values():
            if delivery.table.guild_id == guild_id:
                for destination in delivery.destinations.values():
                    if destination.is_failing:
                        destination.retry_now()
