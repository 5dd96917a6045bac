"""What the manager hands down to each table's delivery, and that to each of its destinations."""

from dataclasses import dataclass, field
from typing import Protocol

from bot.delivery.sync.activity import Activity
from bot.delivery.sync.ledger import Ledger
from bot.delivery.sync.ledger_writer import LedgerWriter
from bot.delivery.transport.rest import RestClient
from bot.delivery.transport.servers import Servers
from bot.host.host import Host
from bot.host.notices import Part
from bot.host.table import Table
from bot.timing import Scheduler


@dataclass(frozen=True)
class Services:
    """Shared by every table."""

    host: Host
    rest: RestClient
    scheduler: Scheduler
    ledger_writer: LedgerWriter
    servers: Servers
    activity: Activity
    awaiting_board: list[int] = field(default_factory=list)
    """Channels in which a command's answer is about to be a new table's first board."""


class TableContext(Protocol):
    """All that a destination may know of its table, and ask of the table's other destinations."""

    table: Table
    ledger: Ledger
    interrupted: bool
    """The bot stopped with something still to send, so the ledger may be behind."""

    @property
    def threads(self) -> list[int]:
        """The ids of the rooms' threads that are open."""

    def has_thread(self, room_key: str) -> bool: ...

    def mark_stale(self) -> None: ...

    def bury_hands(self) -> None:
        """A message has been posted in the table's channel, below every My hand."""

    def announce_once(self, subject: str, text: Part) -> None:
        """Tell the table, unless it has heard of this subject in this game."""

    def warn_host_once(self, subject: str, text: Part) -> None: ...

    def refresh_board(self) -> None: ...

    def refresh_dm(self, user_id: int) -> None: ...

    async def close_finished_rooms(self) -> None: ...

    async def move_voice(self, user_id: int, channel_id: int) -> None:
        """Move someone to a room's voice channel, until their game ends."""

    async def report_progress(self) -> None:
        """A destination has done what it can, so the host may be told how far things have got."""

    async def save(self) -> None:
        """Save the ledger."""

    def save_soon(self, *, unless_busy: bool = False) -> None:
        """Save the ledger, without waiting for the disk.

        With `unless_busy`, a busy bot leaves it to the next batch, since moves wait for each sync.
        """
