"""Which table is where, and who is at it, without loading any."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.host.table import Phase, Table


class Listing(NamedTuple):
    guild_id: int
    channel_id: int
    members: frozenset[int]
    game_key: str
    host: int
    opener: int
    paused: bool


class Directory:
    def __init__(self) -> None:
        self._listings: dict[int, Listing] = {}
        self._by_channel: dict[int, int] = {}
        self._by_member: dict[int, list[int]] = {}
        self._by_guild: dict[int, dict[int, Listing]] = {}

    def __contains__(self, table_id: int) -> bool:
        return table_id in self._listings

    def update(self, table: Table) -> None:
        listing = Listing(
            table.guild_id,
            table.channel_id,
            frozenset(table.member_ids),
            table.game_key,
            table.host.id,
            table.opened_by or table.host.id,
            paused=table.paused_at is not None,
        )
        if table.phase is Phase.CLOSED:
            self.remove(table.id)
        elif listing != self._listings.get(table.id):
            self.remove(table.id)
            self._listings[table.id] = listing
            self._by_channel[table.channel_id] = table.id
            self._by_guild.setdefault(table.guild_id, {})[table.id] = listing
            for member in listing.members:
                self._by_member.setdefault(member, []).append(table.id)

    def remove(self, table_id: int) -> None:
        if (listing := self._listings.pop(table_id, None)) is None:
            return
        del self._by_channel[listing.channel_id]
        del self._by_guild[listing.guild_id][table_id]
        if not self._by_guild[listing.guild_id]:
            del self._by_guild[listing.guild_id]
        for member in listing.members:
            self._by_member[member].remove(table_id)
            if not self._by_member[member]:
                del self._by_member[member]

    def in_channel(self, channel_id: int | None) -> int | None:
        return self._by_channel.get(channel_id or 0)

    def of_member(self, user_id: int) -> list[int]:
        return list(self._by_member.get(user_id, ()))

    def of_member_in_guild(self, user_id: int, guild_id: int) -> list[int]:
        return [id_ for id_ in self.of_member(user_id) if id_ in self.listings(guild_id)]

    def listings(self, guild_id: int) -> Mapping[int, Listing]:
        return self._by_guild.get(guild_id, {})

    def in_guild(self, guild_id: int) -> list[int]:
        return list(self.listings(guild_id))

    def count(self, guild_id: int) -> int:
        return len(self.listings(guild_id))
