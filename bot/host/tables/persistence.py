"""A table and its match, to and from the store."""

from msgspec import DecodeError

from bot.host.table import Phase, Table, read_record
from bot.host.tables.uninstalled import Uninstalled, is_uninstalled
from bot.host.tables.unplayable import Damaged, SavedByNewer, Unreadable
from bot.store import matches, tables
from bot.store.database import Reader, Statement
from engine.match import Match
from engine.saving import TooNew

DESERTED_IN_1_0 = "Nobody is left at the table. Press **Join** to take a seat back."
"""That release marked a deserted table by this remark alone."""


def read(table_id: int, record: bytes) -> Table:
    """Without its match."""
    try:
        table = read_record(record)
    except (DecodeError, UnicodeDecodeError) as error:
        raise Unreadable from error
    if table.id != table_id:
        raise Unreadable
    return table


async def load(database: Reader, table_id: int) -> Table | None:
    record = await tables.load(database, table_id)
    if record is None:
        return None
    table = read(table_id, record)
    table.deserted |= table.remark == DESERTED_IN_1_0
    if is_uninstalled(table):
        raise Uninstalled(table)
    try:
        match = (
            await matches.load(database, table.match_id, table.guild_id) if table.match_id else None
        )
    except TooNew as newer:
        raise SavedByNewer(table, str(newer)) from None
    except matches.DamagedMatch as damage:
        raise Damaged(table) from damage
    if table.phase is Phase.PLAYING and not (match and _fits(table, match)):
        raise Damaged(table)
    table.match = match
    return table


def _fits(table: Table, match: Match) -> bool:
    same = match.game is table.game and len(match.seats) == len(table.chairs)
    return same and bool(match.progress.timers)


def events_saved(before: Table, table: Table) -> int:
    same_game = before.match and before.match_id == table.match_id
    return len(before.match.history) if before.match and same_game else 0


def changes(before: Table, table: Table, due: float) -> list[Statement]:
    statements = [tables.save(table.id, table.record(), table.revision, due)]
    match = table.match
    if table.has_stopped(before):
        statements += matches.end(before.match_id, table.updated_at, _sitters(before))
    if match is None:
        return statements
    if table.phase is Phase.CLOSED and not match.outcome:
        return [*statements, matches.discard(table.match_id)]
    dealt = table.match_id != before.match_id
    if dealt:
        statements.append(matches.begin(table.match_id, table.guild_id, match))
    if dealt or match.log:
        statements += matches.advance(table.match_id, match, events_saved(before, table))
    if match.outcome and match.log:
        statements += matches.end(table.match_id, table.updated_at, _sitters(table))
    return statements


def _sitters(table: Table) -> list[matches.Sitter]:
    """A seat is recorded for the person whose name it bears, so that they can erase it."""
    named = {seat: user_id for user_id, seat in table.seen.items() if user_id > 0}
    return [matches.Sitter(named.get(seat), name) for seat, name in enumerate(table.names)]
