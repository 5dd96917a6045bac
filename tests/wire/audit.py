"""Holds what people saw on the stand-in against what the bot's database says."""

import sqlite3
from collections import Counter
from itertools import permutations

from msgspec import json
from msgspec.structs import replace

from bot.delivery.layout import custom_ids
from bot.delivery.layout.components import COMPONENTS_V2, Layout, form_answers
from bot.demo.reading import pressables, words
from bot.host.notices import Notice
from bot.host.table import Phase, read_record
from bot.host.tables import persistence
from bot.screens.board import board, room_board
from bot.screens.panel import panel
from bot.store.database import Database
from engine import saving
from engine.events import Venue
from engine.icons import resolved
from engine.inputs import Played
from engine.moves import Refusal
from tests.wire.people import WARNING, labelled
from tests.wire.world import Message

# A table forgets a notice once it is sent. This remembers each, in the commit that owes it.
KEEP_NOTICES = """
CREATE TABLE owed (table_id, id, notice, PRIMARY KEY (table_id, id));
CREATE TRIGGER owe AFTER UPDATE ON tables BEGIN
    INSERT INTO owed
    SELECT new.id, json_extract(value, '$.id'), value
    FROM json_each(CAST(new.record AS TEXT), '$.notices')
    WHERE json_extract(value, '$.id') > (SELECT total(1) FROM owed WHERE table_id = new.id);
END
"""


class Audit(Database):
    """Reads the database while the bot uses it."""

    async def open(self):
        """Makes the database, before the bot first starts."""
        await super().open()
        await super().close()
        self._connection = sqlite3.connect(self.path, timeout=60, isolation_level=None)
        self._connection.executescript(KEEP_NOTICES)

    async def close(self):
        self._connection.close()

    async def rows(self, sql, *values):
        return self._connection.execute(sql, values).fetchall()

    async def table(self, party):
        self._connection.execute("BEGIN")
        try:
            for id_, record in await self.rows("SELECT id, record FROM tables"):
                if read_record(record).channel_id == party.channel.id:
                    return await persistence.load(self, id_)
        finally:
            self._connection.execute("COMMIT")
        raise AssertionError(f"the {party.key} table is lost")

    async def log(self, table):
        sql = "SELECT inputs FROM log WHERE match_id = ? ORDER BY step"
        return saving.read_log(
            table.game, [part for (part,) in await self.rows(sql, table.match_id)]
        )

    async def moves_astray(self, party):
        table = await self.table(party)
        return list(_moves_astray(party, table, await self.log(table)))

    async def faults(self, party):
        """Everything that is amiss at a table whose people are resting."""
        table = await self.table(party)
        found = [
            *await self.moves_astray(party),
            *_notices_astray(party, await self._owed(table)),
            *_stale_boards(party, table),
            *_stale_panels(party, table),
        ]
        return [f"{party.key}: {fault}" for fault in found]

    async def _owed(self, table):
        rows = await self.rows("SELECT notice FROM owed WHERE table_id = ?", table.id)
        return [json.decode(notice, type=Notice) for (notice,) in rows]


def _moves_astray(party, table, log):
    for person in party.people:
        seat = table.seat_of(person.user.id)
        saved = [given.move for given in log if isinstance(given, Played) and given.seat == seat]
        tried = [_move_in(attempt.data, table) for attempt in person.attempts]
        seen = [
            move for move, attempt in zip(tried, person.attempts, strict=True) if attempt.accepted
        ]
        if not _within(seen, saved):
            yield f"{person.user.name} saw a move accepted that is not saved"
        if not _within(saved, tried):
            yield f"a move is saved that {person.user.name} did not make, or made only once"


def _move_in(data, table):
    signal = custom_ids.read(data["custom_id"], data.get("values", []))
    if "components" in data:
        signal = replace(signal, answers=form_answers(data["components"]))
    try:
        return signal.action(table.game.moves)
    except Refusal:
        return None


def _within(some, all_):
    rest = iter(all_)
    return all(item in rest for item in some)


def _notices_astray(party, notices):
    """A room's notices are left out: they go with its thread."""
    world, owed = party.host.world, Counter()
    # A personal one follows a press, in the DM or the channel. It has no nonce, and so may repeat.
    for notice in (notice for notice in notices if notice.is_personal):
        [dm], text = (world.users[user].dm for user in notice.to), resolved(str(notice))
        if not (
            world.posted[dm.id, text] or world.posted[party.channel.id, text] or dm.has_bounced
        ):
            yield f"{text[:40]!r} was never told"
    notices = [notice for notice in notices if not notice.is_personal]
    for notice in notices:
        places = [party.channel] if notice.to is None else [world.users[u].dm for u in notice.to]
        owed.update((place.id, resolved(str(notice))) for place in places if not notice.room)
    for (place, text), times in owed.items():
        posted = world.posted[place, text]
        if posted > times or (posted < times and not world.channels[place].has_bounced):
            yield f"{text[:40]!r} was owed {times} times and posted {posted}"
    in_rooms = Counter(resolved(str(notice)) for notice in notices if notice.room)
    for (_, text), times in world.posted.items() if in_rooms else ():
        if times > in_rooms.get(text, times) + owed[party.channel.id, text]:
            yield f"{text[:40]!r} was doubled in a room"


def _stale_boards(party, table):
    threads = [thread for thread in party.channel.guild.channels if thread.parent is party.channel]
    orders = permutations(thread.id for thread in threads)
    if not any(_shows(party.board, board(table, order), table) for order in orders):
        yield f"the board is stale: {words(party.board)}"
    if sum(not labelled(message, "Start") for message in _screens(party.channel)) > 1:
        yield "there are two boards"
    rooms = table.rooms if table.venue is not Venue.PANELS else ()
    if len(threads) != len(rooms):
        yield f"there are {len(threads)} threads for {len(rooms)} rooms"
    for room in rooms:
        people = {table.sitters[seat].id for seat in room.seats}
        boards = [m for thread in threads if thread.members == people for m in _screens(thread)]
        if len(boards) != 1 or not _shows(boards[0], room_board(table, room), table):
            yield f"the board of {room.title} is stale"


def _stale_panels(party, table):
    for person in party.people:
        name, in_dms = person.user.name, _screens(person.user.dm)
        if len(in_dms) > 1:
            yield f"{name} has {len(in_dms)} panels"
        if not in_dms and table.phase is Phase.RESULT:
            continue
        in_dm = not labelled(person.dm_panel, "Play here instead")
        shown = person.dm_panel if in_dm else person.private
        if not (shown and _is_current(shown, person, table, in_dm)):
            yield f"{name}'s {'DM' if in_dm else 'hand'} is stale: {shown and words(shown)}"


def _is_current(shown, person, table, in_dm):
    warnings = [line for line in words(shown).splitlines() if line.startswith(WARNING)]
    notes = ["", *(line.removeprefix(f"{WARNING} ") for line in warnings)]
    drafted = [data for data in person.drafts if data["custom_id"].split(":")[2] == table.stamp]
    seat = table.seat_of(person.user.id)
    return any(
        _shows(shown, panel(table, seat, draft=draft, note=note, in_dm=in_dm), table)
        for draft in [None, *(_move_in(data, table) for data in drafted)]
        for note in notes
    )


def _shows(message, screen, table):
    """With or without pictures."""

    def reading(message):
        return words(message).split(), [(p.custom_id, p.value) for p in pressables(message)]

    layouts = (Layout(table.id, table.stamp, pictures=pictures) for pictures in (True, False))
    wanted = (layout.message(screen).body["components"] for layout in layouts)
    return any(reading(message) == reading(Message(None, None, components=c)) for c in wanted)


def _screens(channel):
    return [m for m in channel.messages.values() if m.flags & COMPONENTS_V2 and m.viewer is None]
