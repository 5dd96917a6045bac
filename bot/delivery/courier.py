"""Makes Discord show what each table should, outside the table's lock."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.delivery.clerk import Clerk
from bot.delivery.delivery import Delivery
from bot.delivery.wire import Wire
from bot.host.host import Host
from bot.host.table import Table
from bot.timing import Scheduler


class Courier:
    def __init__(self, host: Host, wire: Wire, scheduler: Scheduler) -> None:
        self.host = host
        self.keeper = host.keeper
        self.wire = wire
        self.scheduler = scheduler
        self.clerk = Clerk(host.database, scheduler)
        self.deliveries: dict[int, Delivery] = {}
        self.awaiting_board: list[int] = []
        """Channels in which a command's answer is about to be a new table's first board."""

    def rehearse(self, table: Table) -> None:
        if delivery := self.deliveries.get(table.id):
            for lane in delivery.lanes.values():
                lane.rehearse(table)

    def changed(self, table: Table) -> None:
        delivery = self._delivery(table)
        if delivery.loaded.is_set():
            delivery.stir()

    async def delivery(self, table: Table) -> Delivery:
        delivery = self._delivery(table)
        await delivery.loaded.wait()
        return delivery

    async def forget(self, table: Table, user_id: int) -> None:
        await (await self.delivery(table)).forget(user_id)

    def release(self, table_id: int) -> bool:
        delivery = self.deliveries.get(table_id)
        if delivery and delivery.is_at_rest:
            delivery.close()
        elif delivery and delivery.loaded.is_set():
            self.clerk.save_in_batch(delivery)
        return table_id not in self.deliveries

    def _delivery(self, table: Table) -> Delivery:
        delivery = self.deliveries.get(table.id)
        if delivery is None:
            delivery = self.deliveries[table.id] = Delivery(self, table)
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
            delivery = self.deliveries.get(self.keeper.directory.in_channel(channel_id) or 0)
            if delivery and delivery.loaded.is_set():
                delivery.stir()

    def retry(self, guild_id: int) -> None:
        """Permissions have changed in a server, so what was refused may now work."""
        for delivery in self.deliveries.values():
            if delivery.table.guild_id == guild_id:
                for lane in delivery.lanes.values():
                    if lane.is_failing:
                        lane.retry_now()
