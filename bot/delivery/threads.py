"""Public threads, for the tables into which a lobby splits."""

from contextlib import suppress

from discord import ChannelType
from discord.http import Route

from bot.delivery.rooms import IDLE_MINUTES, THREAD
from bot.delivery.wire import Failure, Wire
from bot.host.splitting import INSTEAD
from engine.moves import Refusal


class PublicThreads:
    def __init__(self, wire: Wire) -> None:
        self._wire = wire

    async def open(self, channel_id: int, name: str) -> int:
        route = Route("POST", f"{THREAD}/threads", channel_id=channel_id)
        kind = ChannelType.public_thread.value
        thread = {"name": name, "type": kind, "auto_archive_duration": IDLE_MINUTES}
        try:
            return int((await self._wire.call(route, thread))["id"])
        except Failure as failure:
            raise Refusal(
                f"Discord would not make a thread ({failure}), so the lobby is as it was. "
                f"Try again. {INSTEAD}"
            ) from None

    async def discard(self, thread_id: int) -> None:
        with suppress(Failure):
            await self._wire.call(Route("DELETE", THREAD, channel_id=thread_id))
