"""One table's lanes, and the ledger of what they have sent."""

import asyncio
import logging
from typing import TYPE_CHECKING, TypeVar

from msgspec import json

from bot.delivery.sync.boards import BoardDestination
from bot.delivery.sync.destination import Destination
from bot.delivery.sync.ledger import Ledger, Slot
from bot.delivery.sync.panels import DmDestination, HandDestination, PanelDestination
from bot.delivery.sync.rooms import RoomDestination, destination_key
from bot.host.table import Phase, Table
from bot.host.tables.manager import RETRY_SECONDS
from bot.store import tables
from bot.store.database import Statement
from engine.events import Venue
from engine.moves import Move

if TYPE_CHECKING:
    from bot.delivery.sync.manager import DeliveryManager

L = TypeVar("L", bound=Destination)
_LANES: dict[str, type[Destination]] = {
    "board": BoardDestination,
    "dm": DmDestination,
    "hand": HandDestination,
    "room": RoomDestination,
}

log = logging.getLogger(__name__)


class TableDelivery:
    def __init__(self, courier: "DeliveryManager", table: Table) -> None:
        self.courier = courier
        self.table = table
        self.ledger = Ledger()
        self.lanes: dict[str, Destination] = {}
        self.loaded = asyncio.Event()
        self.closing_rooms = asyncio.Lock()
        self.interrupted = False
        """The bot stopped with something still to send, so the ledger may be behind."""
        self._delivered = 0
        """The table's last revision that everyone was shown."""
        self.saved: Statement | None = None

    async def load(self) -> None:
        try:
            saved = await tables.load_ledger(self.courier.host.database, self.table.id)
        except Exception:
            # To go on without it would be to post every message a second time.
            log.exception("Table %x: its ledger cannot be read just now", self.table.id)
            scheduler = self.courier.scheduler
            scheduler.at(scheduler.now() + RETRY_SECONDS, self, self.load)
            return
        try:
            if saved:
                ledger, self._delivered = saved
                self.ledger = json.decode(ledger, type=Ledger)
                self.saved = self.entry()
            self.interrupted = self._delivered < self.courier.tables.inherited(self.table.id)
            for key, slot in self.ledger.slots.items():
                if self.interrupted and slot.message:
                    slot.message.digest, slot.message.pictures = "", {}
                self.lanes[key] = _LANES[key.partition(":")[0]](self, key, slot)
        finally:
            self.loaded.set()
        self.stir()

    def stir(self) -> None:
        table = self.table
        for user_id in table.member_ids:
            self.dm(user_id)
        if table.rooms and table.venue is not Venue.PANELS:
            for room in table.rooms:
                self._lane(RoomDestination, destination_key(table, room.key))
        board = self.board
        for lane in self.lanes.values():
            if lane is not board or not self._board_is_coming:
                lane.table_changed()

    @property
    def _board_is_coming(self) -> bool:
        """In a command's answer. A table that has closed is not the one that it is for."""
        table = self.table
        return table.phase is not Phase.CLOSED and table.channel_id in self.courier.awaiting_board

    @property
    def board(self) -> BoardDestination:
        lane = self._lane(BoardDestination, "board")
        lane.slot.channel_id = self.table.channel_id
        return lane

    def dm(self, user_id: int) -> DmDestination:
        return self._lane(DmDestination, f"dm:{user_id}")

    def reopen_dms(self) -> None:
        """The bot is back in the server. Without one in common, every DM looked closed."""
        for slot in self.ledger.slots.values():
            slot.barred_in = None
        self.stir()

    def hand(self, user_id: int) -> HandDestination:
        return self._lane(HandDestination, f"hand:{user_id}")

    @property
    def rooms(self) -> list[RoomDestination]:
        return [lane for lane in self.lanes.values() if isinstance(lane, RoomDestination)]

    @property
    def threads(self) -> list[int]:
        return [lane.slot.channel_id for lane in self.rooms if lane.is_open]

    def has_thread(self, room_key: str) -> bool:
        lane = self.lanes.get(destination_key(self.table, room_key))
        return isinstance(lane, RoomDestination) and lane.is_open

    @property
    def pictures(self) -> bool:
        return self.ledger.pictures

    def drafts(self, user_id: int) -> list[Move | None]:
        lanes = (lane for lane in self.lanes.values() if isinstance(lane, PanelDestination))
        return [lane.page.draft for lane in lanes if lane.user_id == user_id]

    def showing(self, message_id: int) -> Destination | None:
        return next((lane for lane in self.lanes.values() if lane.shows(message_id)), None)

    def in_channel(self, channel_id: int) -> Destination | None:
        lanes = self.lanes.values()
        return next((lane for lane in lanes if lane.slot.channel_id == channel_id), None)

    def _lane(self, kind: type[L], key: str) -> L:
        lane = self.lanes.get(key)
        if not isinstance(lane, kind):
            lane = self.lanes[key] = kind(self, key, self.ledger.slots.setdefault(key, Slot()))
        return lane

    async def take_stock(self) -> None:
        """A lane has done what it can. Tell the keeper how far things have got."""
        table, manager = self.table, self.courier.tables
        stamp = table.stamp
        if all(lane.shown == stamp or not lane.is_needed for lane in self.lanes.values()):
            await manager.shown(table.id, stamp)
        if self.table is not table or not all(lane.is_current for lane in self.lanes.values()):
            return
        if self._board_is_coming:
            return
        manager.sent(table.id, table.notices_made)
        if table.phase is Phase.CLOSED:
            await self._finish()
            return
        self._drop_finished_lanes()
        self.interrupted = False
        self._delivered = table.revision
        self.courier.ledger_writer.save_in_batch(self)

    def _drop_finished_lanes(self) -> None:
        table = self.table
        for key, lane in list(self.lanes.items()):
            if isinstance(lane, RoomDestination):
                finished = lane.room is None
            else:
                gone = isinstance(lane, PanelDestination) and lane.user_id not in table.member_ids
                finished = gone and lane.slot.message is None and not table.notices
            if finished:
                self._drop(key)

    def _drop(self, key: str) -> None:
        if lane := self.lanes.pop(key, None):
            lane.close()
            del self.ledger.slots[key]

    async def forget(self, user_id: int) -> None:
        """Their lanes have been stirred, and take down their panels as a last act."""
        self._drop(f"dm:{user_id}")
        self._drop(f"hand:{user_id}")
        for room in self.rooms:
            await room.forget(user_id)
        await self.save()

    async def _finish(self) -> None:
        if self.table.id in self.courier.deliveries:
            self.close()
            await self.courier.tables.forget(self.table.id)

    @property
    def is_at_rest(self) -> bool:
        """All that it knows is on the disk, and it has nothing left to do."""
        return all(lane.is_at_rest for lane in self.lanes.values()) and self.entry() == self.saved

    def close(self) -> None:
        del self.courier.deliveries[self.table.id]
        # Lanes point back here, and a cycle would keep the table until a rare collection.
        while self.lanes:
            self.lanes.popitem()[1].close()

    def save_soon(self) -> None:
        """Without waiting, either for the disk or for the clerk's next batch."""
        self.courier.scheduler.spawn(self.save())

    async def save(self) -> None:
        await self.courier.ledger_writer.save(self)

    def entry(self) -> Statement:
        """What saves the ledger as it stands."""
        hands = (slot.message for key, slot in self.ledger.slots.items() if key.startswith("hand"))
        due = min((hand.token.retires_at for hand in hands if hand and hand.token), default=None)
        return tables.save_ledger(self.table.id, json.encode(self.ledger), self._delivered, due)
