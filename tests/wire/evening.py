"""The stand-in, the bot's process and some tables, with every request checked."""

import asyncio
import time
from contextlib import asynccontextmanager

from engine.games import catalogue
from tests.wire.audit import Audit
from tests.wire.people import Party
from tests.wire.process import PATIENCE, BotProcess
from tests.wire.shapes import Shapes
from tests.wire.standin import StandIn


class Evening:
    def __init__(self, standin, bot):
        self.standin = standin
        self.world = standin.world
        self.bot = bot
        self.audit = Audit(bot.database)
        self.shapes = Shapes()
        self.parties = []
        standin.inspectors.append(self.shapes)

    @classmethod
    @asynccontextmanager
    async def running(cls, folder, limits=None):
        async with (
            StandIn.running(limits) as standin,
            BotProcess(standin, folder, GAMENIGHT_LOG_LEVEL="DEBUG") as bot,
        ):
            evening = cls(standin, bot)
            await evening.audit.open()
            try:
                await bot.start()
                yield evening
            finally:
                await evening.audit.close()
        assert standin.token not in bot.output
        assert "interaction-token" not in bot.output

    def party(self, key, *settings, size=None, guild=None):
        size = size or max(2, catalogue()[key].seats[0])
        self.parties.append(Party(self.world, key, size, guild=guild, settings=settings))
        return self.parties[-1]

    async def dealt(self, key, *settings, **details):
        party = self.party(key, *settings, **details)
        await party.deal()
        return party

    async def all_is_well(self, patience=PATIENCE):
        """Waits until nothing is lost, doubled or stale at any table."""
        give_up = time.monotonic() + patience
        for party in self.parties:
            while faults := await self.audit.faults(party):
                assert time.monotonic() < give_up, "\n".join(faults)
                await asyncio.sleep(0.1)

    @property
    def moves_tried(self):
        return sum(party.moves_tried for party in self.parties)

    @property
    def moves_seen(self):
        return sum(party.moves_seen for party in self.parties)
