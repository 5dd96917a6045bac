"""How a request fails, and what may safely be said of it."""

import re
from collections.abc import Sequence
from enum import IntEnum

import discord
from discord.http import Route

SHORT_WAIT = 6
"""Seconds. A request sits out a wait up to this long. A longer one makes it fail at once."""
MOST_FIELDS = 5


class Code(IntEnum):
    """Discord's error codes."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_EMOJI = 10014
    UNKNOWN_WEBHOOK = 10015
    UNKNOWN_INTERACTION = 10062
    PICTURE_REFUSED = 20009
    QUARANTINED = 20026
    TOO_MANY_OLD_EDITS = 30046
    OPENING_DMS_TOO_FAST = 40003
    ALREADY_ANSWERED = 40060
    MISSING_ACCESS = 50001
    CANNOT_DM = 50007
    MISSING_PERMISSIONS = 50013
    TOKEN_EXPIRED = 50027
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    TWO_FACTOR_REQUIRED = 60003
    THREAD_LOCKED = 160005
    UPLOADS_LIMITED = 400001


DM_LIMITS = (Code.QUARANTINED, Code.OPENING_DMS_TOO_FAST)
"""Discord has stopped the bot from starting DMs. Nobody's own settings are the cause."""
_ABOUT_THE_PLACE = {
    *DM_LIMITS,
    Code.UNKNOWN_CHANNEL,
    Code.UNKNOWN_MESSAGE,
    Code.UNKNOWN_WEBHOOK,
    Code.UNKNOWN_INTERACTION,
    Code.ALREADY_ANSWERED,
    Code.MISSING_ACCESS,
    Code.CANNOT_DM,
    Code.MISSING_PERMISSIONS,
    Code.TOKEN_EXPIRED,
    Code.THREAD_ARCHIVED,
    Code.NO_SHARED_SERVER,
    Code.THREAD_LOCKED,
}


class Failure(Exception):
    """A request failed. With no status, it may or may not have taken effect."""

    def __init__(
        self,
        status: int = 0,
        code: int = 0,
        *,
        route: str = "",
        fields: Sequence[str] = (),
        wait: float = 0,
    ) -> None:
        super().__init__(f"status {status}, code {code}" if status else "no answer")
        self.status = status
        self.code = code
        self.route = route
        self.fields = tuple(fields)
        self.wait = wait
        """Seconds that must pass before it is tried again."""

    @classmethod
    def of(cls, route: Route, error: discord.HTTPException) -> "Failure":
        # Only the paths: what Discord says of a field can quote it.
        fields = re.findall(r"^In ([\w.]{1,200}): ", error.text, re.MULTILINE | re.ASCII)
        return cls(error.status, error.code, route=name_of(route), fields=fields[:MOST_FIELDS])

    @property
    def is_transient(self) -> bool:
        return self.status in (0, 429) or self.status >= 500

    @property
    def is_long_wait(self) -> bool:
        return self.wait > SHORT_WAIT

    @property
    def may_be_about_form(self) -> bool:
        """Another message might be taken in the same place. A code that we do not know may be."""
        return not (self.is_transient or self.status == 401 or self.code in _ABOUT_THE_PLACE)

    @property
    def details(self) -> str:
        """For the log. It holds no content and no token."""
        fields = f"in {' and '.join(self.fields)}" if self.fields else ""
        wait = f"a wait of {self.wait:.0f} s" if self.wait else ""
        return ", ".join(filter(None, [self.route, str(self), fields, wait]))


def name_of(route: Route) -> str:
    """Its method and its path, with placeholders for every id and token."""
    return f"{route.method} {route.path}"
