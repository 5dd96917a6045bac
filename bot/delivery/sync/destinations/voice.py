"""Moves people to their rooms' voice channels, and back to where they were afterwards."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from discord.http import Route

from bot.delivery.sync.context import Services, TableContext
from bot.delivery.sync.destinations.destination import Destination
from bot.delivery.sync.ledger import Slot, VoiceMove
from bot.delivery.transport.refusals.failures import Failure
from bot.host.table import Phase
from engine.events import Venue

MEMBER = "/guilds/{guild_id}/members/{user_id}"
VOICE_STATE = "/guilds/{guild_id}/voice-states/{user_id}"


class VoiceDestination(Destination):
    """It has no message. It is current once all who have stopped playing are moved back."""

    def __init__(self, services: Services, context: TableContext, key: str, slot: Slot) -> None:
        super().__init__(services, context, key, slot)
        self._moving = asyncio.Lock()
        """So that a move to a room cannot land after the move back."""

    @property
    def is_needed(self) -> bool:
        return False

    def draw(self) -> None:
        return None

    def _is_playing(self, user_id: int) -> bool:
        table = self.table
        in_voice = table.phase is Phase.PLAYING and table.venue is Venue.VOICE
        return in_voice and user_id in table.member_ids

    async def move_to_room(self, user_id: int, channel_id: int) -> None:
        async with self._moving:
            if not self._is_playing(user_id):
                return
            if user_id not in self.slot.voice_moves and (origin := await self._channel_of(user_id)):
                self.slot.voice_moves[user_id] = VoiceMove(origin, self.table.voice_channels)
                self.mark_stale()  # The game may have ended meanwhile.
                await self.context.save()
            await self._move(user_id, channel_id)

    async def prepare(self) -> bool:
        for user_id in list(self.slot.voice_moves):
            if not self._is_playing(user_id):
                await self._move_back(user_id)
        return False

    async def forget(self, user_id: int) -> None:
        with suppress(Failure):
            await self._move_back(user_id)
        self.slot.voice_moves.pop(user_id, None)

    async def _move_back(self, user_id: int) -> None:
        """Someone who has hung up, or gone to another call, is left alone."""
        async with self._moving:
            if moved := self.slot.voice_moves.get(user_id):
                with _unless_refused():
                    here = await self._channel_of(user_id)
                    if here in moved.rooms and here != moved.origin:
                        await self._move(user_id, moved.origin)
                self.slot.voice_moves.pop(user_id, None)
                self.context.save_soon()

    async def _channel_of(self, user_id: int) -> int:
        """0 for someone who is in no call that the bot can see."""
        with _unless_refused():
            route = Route("GET", VOICE_STATE, guild_id=self.table.guild_id, user_id=user_id)
            return int((await self._rest.call(route))["channel_id"] or 0)
        return 0

    async def _move(self, user_id: int, channel_id: int) -> None:
        route = Route("PATCH", MEMBER, guild_id=self.table.guild_id, user_id=user_id)
        await self._rest.call(route, {"channel_id": str(channel_id)})


@contextmanager
def _unless_refused() -> Iterator[None]:
    """Discord's refusal is final. Any other failure is worth another try."""
    try:
        yield
    except Failure as failure:
        if failure.is_transient:
            raise
