"""One table's destinations, and the ledger of what they have sent."""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeVar

from msgspec import json

from bot.delivery.sync.context import Services
from bot.delivery.sync.destinations.boards import BoardDestination
from bot.delivery.sync.destinations.destination import Destination
from bot.delivery.sync.destinations.panels import DmDestination, HandDestination, PanelDestination
from bot.delivery.sync.destinations.rooms import RoomDestination, destination_key
from bot.delivery.sync.destinations.voice import VoiceDestination
from bot.delivery.sync.ledger import Ledger, Slot, read_ledger
from bot.delivery.transport.refusals.failures import Failure
from bot.host.notices import Part
from bot.host.table import Phase, Table
from bot.host.tables.manager import RETRY_SECONDS
from bot.store import tables
from bot.store.database import Statement
from engine.events import Venue
from engine.moves import Move

D = TypeVar("D", bound=Destination)
_KINDS: dict[str, type[Destination]] = {
    "board": BoardDestination,
    "dm": DmDestination,
    "hand": HandDestination,
    "room": RoomDestination,
    "voice": VoiceDestination,
}

log = logging.getLogger(__name__)


class TableDelivery:
    """It is the `TableContext` of its destinations."""

    def __init__(self, services: Services, table: Table, on_close: Callable[[int], object]) -> None:
        self._services = services
        self._tables = services.host.tables
        self._on_close = on_close
        self._closed = False
        self._subjects_told: set[str] = set()
        self.table = table
        self.ledger = Ledger()
        self.destinations: dict[str, Destination] = {}
        self.loaded = asyncio.Event()
        self.interrupted = False
        self._delivered = 0
        """The table's last revision that everyone was shown."""
        self.saved: int | None = None

    async def load(self) -> None:
        try:
            saved = await tables.load_ledger(self._services.host.database, self.table.id)
        except Exception:
            # To go on without it would be to post every message a second time.
            log.exception("Table %x: its ledger cannot be read just now", self.table.id)
            scheduler = self._services.scheduler
            scheduler.at(scheduler.now() + RETRY_SECONDS, self, self.load)
            return
        try:
            if saved:
                ledger, self._delivered = saved
                self.ledger = read_ledger(ledger)
                self.saved = hash(self.entry())
            self.interrupted = self._delivered < self._tables.loaded_revision(self.table.id)
            for key, slot in self.ledger.slots.items():
                if self.interrupted and slot.message:
                    slot.message.digest, slot.message.pictures = "", {}
                self.destinations[key] = _KINDS[key.partition(":")[0]](
                    self._services, self, key, slot
                )
        finally:
            self.loaded.set()
        self.mark_stale()

    def mark_stale(self) -> None:
        table = self.table
        for user_id in table.member_ids:
            self.dm(user_id)
        if table.rooms and table.venue is not Venue.PANELS:
            for room in table.rooms:
                self._destination(RoomDestination, destination_key(table, room.key))
        board = self.board
        for destination in self.destinations.values():
            if destination is not board or not self._board_is_coming:
                destination.table_changed()

    @property
    def _board_is_coming(self) -> bool:
        """In a command's answer. A table that has closed is not the one that it is for."""
        table = self.table
        return table.phase is not Phase.CLOSED and table.channel_id in self._services.awaiting_board

    @property
    def board(self) -> BoardDestination:
        destination = self._destination(BoardDestination, "board")
        destination.slot.channel_id = self.table.channel_id
        return destination

    def dm(self, user_id: int) -> DmDestination:
        return self._destination(DmDestination, f"dm:{user_id}")

    def reopen_dms(self) -> None:
        """The bot is back in the server. Without one in common, every DM looked closed."""
        for slot in self.ledger.slots.values():
            slot.dms_closed_in = None
        self.mark_stale()

    def hand(self, user_id: int) -> HandDestination:
        return self._destination(HandDestination, f"hand:{user_id}")

    @property
    def rooms(self) -> list[RoomDestination]:
        return [
            destination
            for destination in self.destinations.values()
            if isinstance(destination, RoomDestination)
        ]

    @property
    def threads(self) -> list[int]:
        return [destination.slot.channel_id for destination in self.rooms if destination.is_open]

    def has_thread(self, room_key: str) -> bool:
        destination = self.destinations.get(destination_key(self.table, room_key))
        return isinstance(destination, RoomDestination) and destination.is_open

    async def close_finished_rooms(self) -> None:
        for destination in self.rooms:
            if destination.room is None:
                try:
                    await destination.delete_thread()
                except Failure as failure:
                    if not failure.is_long_wait:  # It is deleted later, and play does not wait.
                        raise

    def bury_hands(self) -> None:
        for destination in self.destinations.values():
            if isinstance(destination, HandDestination) and destination.slot.message:
                destination.slot.message.buried_under += 1

    async def move_voice(self, user_id: int, channel_id: int) -> None:
        await self._destination(VoiceDestination, "voice").move_to_room(user_id, channel_id)

    def announce_once(self, subject: str, text: Part) -> None:
        if self._is_news(f"{subject} {self.table.number}"):
            self._services.scheduler.spawn(self._services.host.announce(self.table.id, text))

    def warn_host_once(self, subject: str, text: Part) -> None:
        if self._is_news(subject):
            self._services.scheduler.spawn(self._services.host.warn_host(self.table.id, text))

    def _is_news(self, subject: str) -> bool:
        is_news = subject not in self._subjects_told
        self._subjects_told.add(subject)
        return is_news

    def refresh_board(self) -> None:
        self.board.mark_stale()

    def refresh_dm(self, user_id: int) -> None:
        self.dm(user_id).mark_stale()

    def drafts(self, user_id: int) -> list[Move | None]:
        destinations = (
            destination
            for destination in self.destinations.values()
            if isinstance(destination, PanelDestination)
        )
        return [
            destination.page.draft for destination in destinations if destination.user_id == user_id
        ]

    def showing(self, message_id: int) -> Destination | None:
        return next(
            (
                destination
                for destination in self.destinations.values()
                if destination.shows(message_id)
            ),
            None,
        )

    def in_channel(self, channel_id: int) -> Destination | None:
        destinations = self.destinations.values()
        return next(
            (
                destination
                for destination in destinations
                if destination.slot.channel_id == channel_id
            ),
            None,
        )

    def _destination(self, kind: type[D], key: str) -> D:
        destination = self.destinations.get(key)
        if not isinstance(destination, kind):
            slot = self.ledger.slots.setdefault(key, Slot())
            destination = self.destinations[key] = kind(self._services, self, key, slot)
        return destination

    async def report_progress(self) -> None:
        table, manager = self.table, self._tables
        stamp = table.stamp
        if all(
            destination.shown == stamp or not destination.is_needed
            for destination in self.destinations.values()
        ):
            await manager.shown(table.id, stamp)
        if self.table is not table or not all(
            destination.is_current for destination in self.destinations.values()
        ):
            return
        if self._board_is_coming:
            return
        manager.sent(table.id, table.notices_made)
        if table.phase is Phase.CLOSED:
            await self._finish()
            return
        self._drop_finished_lanes()
        self.interrupted = False
        if not any(destination.is_gathering for destination in self.destinations.values()):
            self._delivered = table.revision
        self._services.ledger_writer.save_in_batch(self)

    def _drop_finished_lanes(self) -> None:
        table = self.table
        for key, destination in list(self.destinations.items()):
            if isinstance(destination, RoomDestination):
                finished = destination.room is None
            else:
                gone = (
                    isinstance(destination, PanelDestination)
                    and destination.user_id not in table.member_ids
                )
                finished = gone and destination.slot.message is None and not table.notices
            if finished:
                self._drop(key)

    def _drop(self, key: str) -> None:
        if destination := self.destinations.pop(key, None):
            destination.close()
            del self.ledger.slots[key]

    async def forget(self, user_id: int) -> None:
        """Their destinations are marked stale, and take down their panels as a last act."""
        self._drop(f"dm:{user_id}")
        self._drop(f"hand:{user_id}")
        for room in self.rooms:
            await room.forget(user_id)
        if isinstance(voice := self.destinations.get("voice"), VoiceDestination):
            await voice.forget(user_id)
        await self.save()

    async def _finish(self) -> None:
        if not self._closed:
            self.close()
            await self._tables.forget(self.table.id)

    @property
    def is_idle(self) -> bool:
        """All that it knows is on the disk, and it has nothing left to do."""
        return (
            all(destination.is_idle for destination in self.destinations.values())
            and hash(self.entry()) == self.saved
        )

    def close(self) -> None:
        self._closed = True
        self._on_close(self.table.id)
        # Destinations point back here, and a cycle would keep the table until a rare collection.
        while self.destinations:
            self.destinations.popitem()[1].close()

    def save_soon(self, *, unless_busy: bool = False) -> None:
        if unless_busy and self._services.activity.is_busy:
            self._services.ledger_writer.save_in_batch(self)
        else:
            self._services.scheduler.spawn(self.save())

    async def save(self) -> None:
        await self._services.ledger_writer.save(self)

    def entry(self) -> Statement:
        """What saves the ledger as it stands."""
        hands = (slot.message for key, slot in self.ledger.slots.items() if key.startswith("hand"))
        due = min((hand.token.retires_at for hand in hands if hand and hand.token), default=None)
        return tables.save_ledger(self.table.id, json.encode(self.ledger), self._delivered, due)
