"""What happens in a game, and who may know."""

from enum import StrEnum
from typing import ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import force_setattr

from engine.keys import as_key
from engine.moves import Seat


class Event(Struct, frozen=True, tag=str.lower, omit_defaults=True, gc=False):
    """A fact. The game's screens put it into words."""

    loud: ClassVar[bool] = False
    """Not to be missed: a new message for the table or a room, a new panel for a seat."""


class TimedOut(Event, frozen=True):
    """A player let the clock run out, so the rules decide for them. Any game may tell it."""

    seat: Seat


class Room(Struct, frozen=True):
    """Seats that share a board of their own. A room with a new key starts with no history."""

    key: str
    title: str
    seats: tuple[Seat, ...]


class Venue(StrEnum):
    """Where rooms meet."""

    PANELS = "panels"
    THREADS = "threads"
    VOICE = "voice"


class Circle(Struct, frozen=True):
    """Seats that may whisper to one another."""

    title: str
    seats: tuple[Seat, ...]
    key: str = ""
    """Tells it from the game's other circles, in any language. It comes from the title if empty."""

    def __post_init__(self) -> None:
        force_setattr(self, "key", as_key(self.key or self.title))


Viewer: TypeAlias = Seat | Room | None
"""A player, a room's board or, as `None`, anyone in the table's channel."""

Audience: TypeAlias = tuple[Seat, ...] | Room | None
EVERYONE: Audience = None
RECAP_ONLY: Audience = ()

E = TypeVar("E", bound=Event)


class Entry(Struct, Generic[E], frozen=True, omit_defaults=True, gc=False):
    """An event in a match's history."""

    event: E
    audience: Audience
    fades_at: int | None = None

    def reaches(self, viewer: Viewer) -> bool:
        audience = self.audience
        if audience is None:
            return True
        if isinstance(audience, Room):
            if isinstance(viewer, Room):
                return viewer.key == audience.key
            return viewer in audience.seats
        return viewer in audience
