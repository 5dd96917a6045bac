"""Rooms as private threads: made fresh for each room, and deleted after it."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from discord import ChannelType
from discord.http import Route
from discord.utils import snowflake_time

from bot.delivery.layout.components import PUBLIC_ACCENT, Layout, fingerprint, plain
from bot.delivery.sync import causes
from bot.delivery.sync.context import Services, TableContext
from bot.delivery.sync.destinations.destination import Destination
from bot.delivery.sync.destinations.message_writer import Wanted
from bot.delivery.sync.ledger import Slot
from bot.delivery.transport.refusals.failures import Code, Failure
from bot.delivery.transport.refusals.fallbacks import TRY_AFRESH_AFTER
from bot.delivery.transport.threads import IDLE_MINUTES, THREAD
from bot.host.notices import Notice
from bot.host.table import Table
from bot.screens.board import room_board
from bot.timing import TICK
from engine.events import Room, Venue
from engine.moves import Seat
from engine.text import shortened
from engine.words import _, in_language

MEMBER = "/channels/{channel_id}/thread-members/{user_id}"
LONGEST_NAME = 100
ADDED_ONE_BY_ONE = 4
"""Discord adds about five members in five seconds."""
CLOCK_SKEW = 5
"""How many seconds our clock may be ahead of Discord's."""


def destination_key(table: Table, room_key: str) -> str:
    return f"room:{table.number}:{room_key}"


class RoomDestination(Destination):
    def __init__(self, services: Services, context: TableContext, key: str, slot: Slot) -> None:
        super().__init__(services, context, key, slot)
        self._deleting = asyncio.Lock()
        self._in_hands_until = 0.0
        """Discord has refused the thread, so until then the room is in its people's hands."""
        self._only_called: list[int] = []
        """Members who were mentioned in the thread, which should have added them."""

    @property
    def _is_in_hands(self) -> bool:
        return self._scheduler.now() < self._in_hands_until - TICK

    @property
    def room(self) -> Room | None:
        """Nothing, once its time is over."""
        table = self.table
        return next(
            (room for room in table.rooms if destination_key(table, room.key) == self.key), None
        )

    @property
    def people(self) -> list[int]:
        room = self.room
        return [p.id for seat, p in self.table.sitters.items() if room and seat in room.seats]

    @property
    def is_open(self) -> bool:
        has_board = self.room is not None and self.slot.message is not None
        return has_board and not (self.is_failing or self._is_in_hands)

    @property
    def is_needed(self) -> bool:
        return self.table.awaits_delivery and self.room is not None

    @property
    def is_awaited(self) -> bool:
        return self.room is not None

    def draw(self) -> Wanted | None:
        table, room = self.table, self.room
        if room is None:
            return None
        layout = Layout(table.id, table.stamp, pictures=self.context.ledger.pictures)
        return Wanted(layout.message(room_board(table, room), PUBLIC_ACCENT))

    def takes(self, notice: Notice) -> bool:
        return bool(notice.room) and destination_key(self.table, notice.room) == self.key

    def seats_to_alert(self) -> Iterable[Seat]:
        return room.seats if (room := self.room) and not self._is_in_hands else ()

    async def prepare(self) -> bool:
        room = self.room
        if room is None:
            await self.delete_thread()
            return False
        if self._is_in_hands:
            return False
        if not self.slot.channel_id:
            # So that nobody who has crossed over is in both rooms, even for a moment.
            await self.context.close_finished_rooms()
            await self._open(room)
        await self._admit()
        return True

    async def catch_up(self) -> None:
        had_board = self.slot.message is not None
        await super().catch_up()
        if self.slot.message and not had_board:
            self.context.refresh_board()
        if self._only_called and self.is_open:
            await self.context.report_progress()
            await self._confirm_members()
        is_ready = self.slot.message or self._is_in_hands
        if self.room and self.table.venue is Venue.VOICE and is_ready:
            # Moving thirty people is slow, and the round does not wait for it.
            await self.context.report_progress()
            await self._move_voices(self.room)

    async def _on_failure(self, failure: Failure) -> bool:
        can_be_mended = failure.code in (Code.UNKNOWN_CHANNEL, Code.THREAD_ARCHIVED)
        is_hopeless = failure.is_long_wait or not (failure.is_transient or can_be_mended)
        if not is_hopeless or self.room is None or self._is_in_hands:
            return await super()._on_failure(failure)
        now = self._scheduler.now()
        self._in_hands_until = now + (failure.wait or TRY_AFRESH_AFTER)
        self.mark_stale_at(self._in_hands_until, "thread")
        self._rest.fallbacks.log_once(failure, "Rooms are played in people's hands")
        self.context.announce_once("threads", causes.no_thread(failure, now))
        self.context.refresh_board()
        self.mark_stale_at(now, "wait")  # That run finds nothing to send, and lets play begin.
        return False

    async def give_up(self, failure: Failure) -> bool:
        slot = self.slot
        if failure.code == Code.UNKNOWN_CHANNEL and slot.channel_id:
            slot.channel_id, slot.message, slot.members, slot.to_delete = 0, None, [], []
            slot.opening = False
        return await super().give_up(failure)

    async def _open(self, room: Room) -> None:
        slot = self.slot
        if slot.opening:
            slot.channel_id = await self._find_unrecorded()
        if not slot.channel_id:
            slot.opening, slot.thread_asked_at = True, self._scheduler.now()
            with in_language(self.language):
                slot.thread_name = shortened(self.table.game.screens.room_name(room), LONGEST_NAME)
            await self.context.save()
            route = Route("POST", f"{THREAD}/threads", channel_id=self.table.channel_id)
            thread = {
                "name": slot.thread_name,
                "type": ChannelType.private_thread.value,
                "invitable": False,
                "auto_archive_duration": IDLE_MINUTES,
            }
            try:
                slot.channel_id = int((await self._rest.call(route, thread))["id"])
            except Failure as failure:
                slot.opening = failure.is_transient and not failure.is_long_wait
                raise
        await self.context.save()

    async def _find_unrecorded(self) -> int:
        table = self.table
        route = Route("GET", "/guilds/{guild_id}/threads/active", guild_id=table.guild_id)
        for thread in (await self._rest.call(route))["threads"]:
            ours = int(thread["owner_id"]) == self._rest.user_id
            here = int(thread["parent_id"]) == table.channel_id
            if ours and here and self._was_asked_for(thread["name"], int(thread["id"])):
                return int(thread["id"])
        return 0

    def _was_asked_for(self, name: str, thread_id: int) -> bool:
        """An older thread of the same name is another game's, and has its people in it."""
        slot = self.slot
        if not slot.thread_name:  # Release 1.0.0 asked for it, and ended the name with a mark.
            return name.endswith(f" · {fingerprint((self.table.id, self.key))[:4]}")
        made_at = snowflake_time(thread_id).timestamp()
        return name == slot.thread_name and made_at >= slot.thread_asked_at - CLOCK_SKEW

    async def _admit(self) -> None:
        """Make the thread's members the room's people, and nobody else."""
        slot, people = self.slot, self.people
        for user_id in set(slot.members) - set(people):
            await self._dismiss(user_id)
        newcomers = [user_id for user_id in people if user_id not in slot.members]
        if len(newcomers) > ADDED_ONE_BY_ONE:
            await self._call_in(newcomers)
            return
        for user_id in newcomers:
            await self._set_member("PUT", user_id)
            slot.members.append(user_id)
            self.context.save_soon()

    async def _call_in(self, people: list[int]) -> None:
        """A mention adds them all at once. One by one, Discord takes a second for each."""
        with in_language(self.language):
            words = _("{names}, this is your room.", names=" ".join(f"<@{id_}>" for id_ in people))
        await self._rest.budget.spend(urgent=True)
        occasion = f"call {self.slot.channel_id} {people}"
        await self.writer.post_once(plain(f"🚪 {words}", pings=people), occasion)
        self.slot.members += people
        self._only_called += people
        self.context.save_soon()

    async def _confirm_members(self) -> None:
        """Discord does not promise that a mention adds anyone. The board comes first."""
        while self._only_called and not self._stale:
            if self._only_called[0] in self.slot.members:
                with suppress(Failure):
                    await self._set_member("PUT", self._only_called[0])
            del self._only_called[0]

    async def _dismiss(self, user_id: int) -> None:
        await self._set_member("DELETE", user_id)
        self.slot.members = [id_ for id_ in self.slot.members if id_ != user_id]
        self.context.save_soon()

    async def forget(self, user_id: int) -> None:
        """If Discord fails, they stay noted until they have been taken out of the thread."""
        self.slot.moved = [id_ for id_ in self.slot.moved if id_ != user_id]
        if user_id in self.slot.members:
            with suppress(Failure):
                await self._dismiss(user_id)

    async def _set_member(self, method: str, user_id: int) -> None:
        try:
            route = Route(method, MEMBER, channel_id=self.slot.channel_id, user_id=user_id)
            await self._rest.call(route)
        except Failure as failure:
            # Someone who cannot be added still has their panel, and must not hold up the rest.
            if failure.is_transient or failure.code in (Code.UNKNOWN_CHANNEL, Code.THREAD_ARCHIVED):
                raise
            self._rest.fallbacks.log_once(failure, "A room's thread has the wrong members")

    async def _move_voices(self, room: Room) -> None:
        table, slot = self.table, self.slot
        voice = table.voice_channels[table.rooms.index(room) % len(table.voice_channels)]
        left_behind = []
        for user_id in [user_id for user_id in self.people if user_id not in slot.moved]:
            if self._stale:
                break
            try:
                await self.context.move_voice(user_id, voice)
            except Failure:
                left_behind.append(user_id)
            slot.moved.append(user_id)
        if left_behind and self.is_open:
            mentions = " ".join(f"<@{user_id}>" for user_id in left_behind)
            channel = f"<#{voice}>"
            with in_language(self.language):
                words = _("{names}, your room talks in {channel}.", names=mentions, channel=channel)
            link = plain(f"🔊 {words}", pings=left_behind)
            await self._rest.budget.spend(urgent=True)
            await self.writer.post_once(link, f"voice {len(slot.moved)}")

    async def delete_thread(self) -> None:
        slot = self.slot
        async with self._deleting:
            try:
                if slot.opening and not slot.channel_id:
                    slot.channel_id = await self._find_unrecorded()
                if slot.channel_id:
                    await self._rest.call(Route("DELETE", THREAD, channel_id=slot.channel_id))
            except Failure as failure:
                if failure.is_transient:
                    raise
                if failure.code != Code.UNKNOWN_CHANNEL and slot.channel_id:
                    await self._leave_thread(failure)
            slot.channel_id, slot.opening, slot.message = 0, False, None

    async def _leave_thread(self, failure: Failure) -> None:
        self._rest.fallbacks.log_once(failure, "Finished rooms are archived instead")
        self.context.warn_host_once("clean-up", causes.thread_left(self.table.channel_id, failure))
        with suppress(Failure):
            route = Route("PATCH", THREAD, channel_id=self.slot.channel_id)
            await self._rest.call(route, {"archived": True})
