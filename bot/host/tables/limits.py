"""How many tables a server, and one person in it, may have open."""

from bot.host.calls import Call
from bot.host.tables.directory import Directory
from engine.moves import Refusal
from engine.text import listed
from engine.words import _

MOST_TABLES_PER_SERVER = 50
MOST_TABLES_PER_PERSON = 5
"""In each server. They count against whoever opened them, who could make anyone their host."""


def require_room(directory: Directory, call: Call, guild_id: int) -> None:
    listings = directory.listings(guild_id).values()
    theirs = [f"<#{each.channel_id}>" for each in listings if each.opener == call.person.id]
    if len(theirs) >= MOST_TABLES_PER_PERSON and not call.manages_server:
        raise Refusal(
            _(
                "One person can have {most} tables open in a server, and yours are in {channels}. "
                "Close one with `/table list`.",
                most=MOST_TABLES_PER_PERSON,
                channels=listed(theirs),
            )
        )
    if len(listings) >= MOST_TABLES_PER_SERVER:
        raise Refusal(
            _(
                "This server has {most} tables open, which is the most it can. "
                "Someone with Manage Server can see them all, and close any, with `/table list`.",
                most=MOST_TABLES_PER_SERVER,
            )
        )
