"""Public threads, for the tables into which a lobby splits."""

from contextlib import suppress

from discord import ChannelType
from discord.http import Route

from bot.delivery.transport.refusals.failures import Failure
from bot.delivery.transport.rest import RestClient
from bot.host.splitting import INSTEAD
from engine.moves import Refusal
from engine.words import _

THREAD = "/channels/{channel_id}"
IDLE_MINUTES = 1440


class PublicThreads:
    def __init__(self, rest: RestClient) -> None:
        self._rest = rest

    async def open(self, channel_id: int, name: str) -> int:
        route = Route("POST", f"{THREAD}/threads", channel_id=channel_id)
        kind = ChannelType.public_thread.value
        thread = {"name": name, "type": kind, "auto_archive_duration": IDLE_MINUTES}
        try:
            return int((await self._rest.call(route, thread))["id"])
        except Failure as failure:
            raise Refusal(
                _(
                    "Discord would not make a thread ({cause}), so the lobby is as it was. "
                    "Try again.",
                    cause=f"`{failure}`",
                )
                + f" {_(INSTEAD)}"
            ) from None

    async def discard(self, thread_id: int) -> None:
        with suppress(Failure):
            await self._rest.call(Route("DELETE", THREAD, channel_id=thread_id))
