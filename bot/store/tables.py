"""Open tables, and what has been delivered for them."""

from typing import NamedTuple

from bot.store.database import Database, Reader, Statement


class Listing(NamedTuple):
    record: bytes
    due: float
    delivered: bool


def save(table_id: int, record: bytes, revision: int, due: float) -> Statement:
    sql = """INSERT INTO tables VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
             SET record = excluded.record, revision = excluded.revision, due = excluded.due"""
    return sql, (table_id, record, revision, due)


def delete(table_id: int) -> Statement:
    return "DELETE FROM tables WHERE id = ?", (table_id,)


async def ids(database: Reader) -> list[int]:
    return [table_id for (table_id,) in await database.rows("SELECT id FROM tables ORDER BY id")]


async def load(database: Reader, table_id: int) -> bytes | None:
    row = await database.row("SELECT CAST(record AS BLOB) FROM tables WHERE id = ?", table_id)
    return row[0] if row else None


async def listings(database: Database) -> list[Listing]:
    """In the order of `ids`."""
    sql = """SELECT CAST(record AS BLOB), min(tables.due, coalesce(deliveries.due, tables.due)),
             tables.revision IS deliveries.revision
             FROM tables LEFT JOIN deliveries ON table_id = id ORDER BY id"""
    return [Listing(*row) for row in await database.rows(sql)]


def save_ledger(table_id: int, ledger: bytes, revision: int, due: float | None) -> Statement:
    sql = "INSERT OR REPLACE INTO deliveries SELECT id, ?, ?, ? FROM tables WHERE id = ?"
    return sql, (ledger, revision, due, table_id)


async def load_ledger(database: Database, table_id: int) -> tuple[bytes, int] | None:
    row = await database.row("SELECT ledger, revision FROM deliveries WHERE table_id = ?", table_id)
    return (row[0], row[1]) if row else None
