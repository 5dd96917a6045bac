"""What a server says of one of its members."""

from enum import Enum, auto
from typing import NamedTuple

from engine.phrases import Phrase, phrase


class Restriction(Enum):
    """Why someone may not act in a channel."""

    NOT_IN_SERVER = auto()
    CANNOT_SEE = auto()
    TIMED_OUT = auto()
    CANNOT_WRITE = auto()

    @property
    def hides_the_table(self) -> bool:
        return self in (Restriction.NOT_IN_SERVER, Restriction.CANNOT_SEE)

    def explained(self, channel_id: int) -> Phrase:
        channel = f"<#{channel_id}>"
        match self:
            case Restriction.NOT_IN_SERVER:
                return phrase("You are no longer in that server, so you cannot play at its table.")
            case Restriction.CANNOT_SEE:
                return phrase(
                    "You no longer have access to {channel}, so you cannot play at its table.",
                    channel=channel,
                )
            case Restriction.TIMED_OUT:
                return phrase(
                    "You are timed out in that server. When that ends, press **Join** in "
                    "{channel} to play on.",
                    channel=channel,
                )
            case Restriction.CANNOT_WRITE:
                return phrase(
                    "You may not write in {channel}, so you cannot play at its table.",
                    channel=channel,
                )


class Member(NamedTuple):
    name: str = ""
    """What the server calls them, while they are in it."""
    restriction: Restriction | None = None
