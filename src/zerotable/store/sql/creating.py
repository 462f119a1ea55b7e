"""Making a table, whose log may be too long to write while every other table waits.

The log goes in by short transactions. Until the last, the table is unfinished: it has no
incarnation, nothing sees it, and it expires unless the process that writes it keeps renewing it.
"""

import secrets
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace

import sqlalchemy as sa

from zerotable.errors import Conflict, OverLimit
from zerotable.store import Change, Head, Row
from zerotable.store.sql import deleting, postgres, writes
from zerotable.store.sql.database import Database
from zerotable.store.sql.schema import UNFINISHED, tables

ABANDONED_SECONDS = 30
_BATCH_CHARACTERS = 250_000


def create(database: Database, table: str, first: Change, most: int, lifetime: int | None) -> None:
    deleting.sweep(database)
    head = Head(table, incarnation="", invite="", seq=0, version=0)
    empty = tables.insert().values(id=table, incarnation="", invite="", head=0, version=0)
    try:
        with database.write_transaction() as connection:
            connection.execute(empty.values(expires=_from_now(ABANDONED_SECONDS)))
        for batch in _batches(first.rows):
            with database.background_transaction() as connection:
                _renew(connection, table, expires=_from_now(ABANDONED_SECONDS))
                writes.append(connection, head, Change(rows=batch))
            head = head._replace(seq=batch[-1].seq, version=head.version + 1)
        with database.write_transaction() as connection:
            _make_room(connection, most, permanent=lifetime is None)
            expires = None if lifetime is None else _from_now(lifetime)
            head = head._replace(incarnation=secrets.token_hex(8))
            _renew(connection, table, expires=expires, incarnation=head.incarnation)
            writes.append(connection, head, replace(first, rows=()))
    except BaseException:
        deleting.discard(database, tables.c.id == table)
        raise


def _renew(connection: sa.Connection, table: str, **values: object) -> None:
    ours = tables.update().where(tables.c.id == table, tables.c.expires > 0)
    if not connection.execute(ours.values(values)).rowcount:
        raise Conflict("A restore or a long pause cut the new table short. Try again.")


def _make_room(connection: sa.Connection, most: int, *, permanent: bool) -> None:
    postgres.lock(connection, postgres.COUNTING_TABLES)
    connection.execute(tables.delete().where(~UNFINISHED, tables.c.expires < _from_now(0)))
    alike = tables.c.expires.is_(None) if permanent else tables.c.expires.is_not(None)
    count = sa.select(sa.func.count()).where(~UNFINISHED, alike)
    if connection.execute(count).scalar_one() >= most:
        raise OverLimit(f"This server has its limit of {most:,} tables. Ask its host.")


def _batches(rows: Iterable[Row]) -> Iterator[list[Row]]:
    batch: list[Row] = []
    size = 0
    for row in rows:
        batch.append(row)
        if (size := size + len(row.body)) >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _from_now(seconds: int) -> int:
    return int(time.time()) + seconds
