"""A lobby with more people than its game seats becomes several, each in a thread."""

from contextlib import AsyncExitStack
from math import ceil
from typing import Protocol

from bot.host import command_handlers
from bot.host.calls import Call, Person
from bot.host.host import Host, new_id
from bot.host.seating import lobby
from bot.host.table import Table
from bot.host.tables.limits import MOST_TABLES_PER_SERVER
from engine.events import Venue
from engine.moves import Refusal
from engine.phrases import phrase
from engine.words import N_, _, in_language

INSTEAD = N_("Or some of you can leave, and use `/play` in another channel.")


class Threads(Protocol):
    async def open(self, channel_id: int, name: str) -> int:
        """A new public thread, or a `Refusal`."""

    async def discard(self, thread_id: int) -> None: ...


def tables_needed(table: Table) -> int:
    return ceil(len(table.sitters) / lobby.most_seats(table))


async def split(host: Host, threads: Threads, call: Call) -> Table:
    """If any part fails, the lobby stays as it was."""
    table_id = (await host.find(call)).id
    async with AsyncExitStack() as undo:
        async with host.tables.changing(table_id) as table:
            _check(host, table, call)
            people, count = list(table.sitters.values()), tables_needed(table)
            thread_ids = []
            for number in range(1, count + 1):
                with in_language(table.language):
                    name = _("{game}, table {number}", game=_(table.game.title), number=number)
                thread_ids.append(await threads.open(table.channel_id, name))
                undo.push_async_callback(threads.discard, thread_ids[-1])
            for index, thread_id in enumerate(thread_ids):
                await host.tables.add(_offshoot(table, thread_id, people[index::count], host.now()))
                undo.push_async_callback(host.channel_deleted, thread_id)
            table.close(
                phrase(
                    "This lobby split into {tables}.", tables=[f"<#{id_}>" for id_ in thread_ids]
                )
            )
        undo.pop_all()
    return table


def _check(host: Host, table: Table, call: Call) -> None:
    command_handlers.require_lobby_host(table, call)
    if tables_needed(table) < 2:
        raise Refusal(_("Everyone fits at one table now. Press **Start**."))
    instead = _(INSTEAD)
    if call.place is None or not call.place.hosts_threads:
        raise Refusal(f"{_('Threads can only be made in an ordinary text channel.')} {instead}")
    if table.venue is not Venue.PANELS:
        raise Refusal(
            _(
                "This game's rooms are threads, which a thread cannot hold. "
                "Choose rooms without threads in **Settings**."
            )
            + f" {instead}"
        )
    lobby.require(call.place, "create_public_threads", "send_messages_in_threads", instead=instead)
    lobby.require_thread_users(table, instead)
    others = host.tables.directory.count(table.guild_id) - 1
    if others + tables_needed(table) > MOST_TABLES_PER_SERVER:
        raise Refusal(
            _(
                "That would take this server past {most} open tables. "
                "Close some with `/table end`.",
                most=MOST_TABLES_PER_SERVER,
            )
        )


def _offshoot(table: Table, thread_id: int, people: list[Person], now: float) -> Table:
    ids = tuple(person.id for person in people)
    host = table.host if table.host.id in ids else people[0]
    new = Table(new_id(), table.guild_id, thread_id, host, table.game_key, now, now)
    new.chosen, new.pace, new.level = dict(table.chosen), table.pace, table.level
    new.kicked, new.language = list(table.kicked), table.language
    new.chosen_language = table.chosen_language
    new.own_words, new.used_words = table.own_words, table.used_words
    for person in people:
        lobby.sit(new, person)
    # The mention also adds them to the thread.
    mentions = " ".join(person.mention for person in people)
    new.announce(
        phrase(
            "{names}, this is your table. {host} is its host.", names=mentions, host=host.mention
        ),
        pings=ids,
    )
    return new
