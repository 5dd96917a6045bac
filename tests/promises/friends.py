"""A server whose people and channels have the same ids whenever it is made.

So a database that an earlier release wrote in it can be opened in it again.
"""

from contextlib import asynccontextmanager

from bot.demo.offline import NO_RATE_LIMIT, Offline
from bot.settings import Settings
from tests.night import Night

PEOPLE = ("Ann", "Bob", "Cat", "Dev", "Eve", "Fay", "Gus", "Hal", "Ivy")
CHANNELS = ("result", "lobby", "running", "deserted", "whispers", "unsent", "spare")


class Friends(Night):
    def __init__(self, offline):
        super().__init__(offline)
        self.channels = {name: self.guild.create_text_channel(name) for name in CHANNELS}
        self.voice = [self.guild.create_voice_channel(name) for name in ("Hall", "Garden")]
        self.people = {name: self.guest(name, manage_guild=name == "Ann") for name in PEOPLE}
        self.dm_ids = [guest.member.user.dm_channel.id for guest in self.guests]

    def at(self, channel, count=1):
        """The first few people, looking at a channel. Ann comes first, and manages the server."""
        return [self.again(guest, self.channels[channel]) for guest in self.guests[:count]]


@asynccontextmanager
async def friends(database):
    settings = Settings("offline", database, requests_per_second=NO_RATE_LIMIT, seed="history")
    async with Offline.running(settings) as offline:
        # Ids are counted afresh in each millisecond, and the bot's start uses some of the first.
        await offline.env.advance_time(1)
        night = Friends(offline)
        await offline.env.settle()
        yield night
        offline.env.raise_errors()
