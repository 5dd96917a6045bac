"""Makes Discord show what each table should, outside the table's lock."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.delivery.sync.ledger_writer import LedgerWriter
from bot.delivery.sync.table_delivery import TableDelivery
from bot.delivery.transport.rest import RestClient
from bot.host.host import Host
from bot.host.table import Table
from bot.timing import Scheduler


class DeliveryManager:
    def __init__(self, host: Host, rest: RestClient, scheduler: Scheduler) -> None:
        self.host = host
        self.tables = host.tables
        self.rest = rest
        self.scheduler = scheduler
        self.ledger_writer = LedgerWriter(host.database, scheduler)
        self.deliveries: dict[int, TableDelivery] = {}
        self.awaiting_board: list[int] = []
        """Channels in which a command's answer is about to be a new table's first board."""

    def prerender(self, table: Table) -> None:
        if delivery := self.deliveries.get(table.id):
            for lane in delivery.lanes.values():
                lane.prerender(table)

    def changed(self, table: Table) -> None:
        delivery = self._delivery(table)
        if delivery.loaded.is_set():
            delivery.stir()

    async def for_table(self, table: Table) -> TableDelivery:
        delivery = self._delivery(table)
        await delivery.loaded.wait()
        return delivery

    async def forget(self, table: Table, user_id: int) -> None:
        await (await self.for_table(table)).forget(user_id)

    def release(self, table_id: int) -> bool:
        delivery = self.deliveries.get(table_id)
        if delivery and delivery.is_at_rest:
            delivery.close()
        elif delivery and delivery.loaded.is_set():
            self.ledger_writer.save_in_batch(delivery)
        return table_id not in self.deliveries

    def _delivery(self, table: Table) -> TableDelivery:
        delivery = self.deliveries.get(table.id)
        if delivery is None:
            delivery = self.deliveries[table.id] = TableDelivery(self, table)
            self.scheduler.spawn(delivery.load())
        elif table.revision > delivery.table.revision:
            delivery.table = table
        return delivery

    @contextmanager
    def expecting_board(self, channel_id: int) -> Iterator[None]:
        self.awaiting_board.append(channel_id)
        try:
            yield
        finally:
            self.awaiting_board.remove(channel_id)
            delivery = self.deliveries.get(self.tables.directory.in_channel(channel_id) or 0)
            if delivery and delivery.loaded.is_set():
                delivery.stir()

    def retry(self, guild_id: int) -> None:
        """Permissions have changed in a server, so what was refused may now work."""
        for delivery in self.deliveries.values():
            if delivery.table.guild_id == guild_id:
                for lane in delivery.lanes.values():
                    if lane.is_failing:
                        lane.retry_now()
