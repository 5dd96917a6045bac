"""Who is asking, and from where."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Protocol, TypeAlias

from msgspec import Meta, Struct

from bot.host.members import Member
from engine.words import ENGLISH

Id: TypeAlias = Annotated[int, Meta(ge=0, le=2**63 - 1)]
"""An id that a control carries: no larger than the database can hold."""


class Person(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    sees_all_threads: bool = False
    can_use_threads: bool = True
    language: str = ENGLISH

    @property
    def mention(self) -> str:
        return f"<@{self.id}>"


class Place(Protocol):
    """The channel that a call came from."""

    @property
    def hosts_threads(self) -> bool: ...

    @property
    def is_private_thread(self) -> bool: ...

    def lacking(self, *permissions: str) -> list[str]:
        """Those of these permissions that the bot lacks here, as Discord's settings name them."""

    def caller_in(self, channel_id: int) -> Member | None:
        """What the server allows the caller in one of its channels, if that is known."""

    def people_in_voice(self) -> int:
        """How many are in the caller's voice channel."""

    def voice_channels(self) -> Mapping[int, str]: ...

    def chat_channels(self) -> Mapping[int, str]:
        """Those of the server's channels that the caller can see."""


@dataclass(frozen=True)
class Call:
    person: Person
    made_at: float
    channel_id: int
    guild_id: int | None = None
    parent_id: int | None = None
    """The channel above, in a thread."""
    manages_server: bool = False
    place: Place | None = None
    table_id: int = 0
    """The table that a pressed control names."""
    server_language: str = ENGLISH
    stand_aside: Callable[[], None] = field(default=lambda: None, compare=False)
    """Says that the answer may be slow, so that other tables' messages do not wait for it."""
    locale: str = ENGLISH
    server_locale: str = ENGLISH
    """As Discord gives them. A language that has been chosen comes before them."""
