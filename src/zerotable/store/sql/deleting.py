"""Deleting a table in short transactions, which hold up no other table and fit on a full disk.

The first makes the table unfinished and expired, so nothing sees it and a sweep ends the work of a
process that was killed.
"""

import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial

import sqlalchemy as sa

from zerotable.errors import Unavailable
from zerotable.store.sql import changes, sqlite
from zerotable.store.sql.database import Database
from zerotable.store.sql.schema import UNFINISHED, channels, metadata, tables

_BATCH = 500

# Does at most so many rows or pages of some work, and says whether there may be more.
_Step = Callable[[sa.Connection, int], bool]


def delete(database: Database, table: str) -> None:
    def hide(connection: sa.Connection, _: int) -> bool:
        connection.execute(tables.update().filter_by(id=table).values(incarnation="", expires=0))
        connection.execute(channels.delete().filter_by(table_id=table))
        changes.notify(connection, table)
        return False

    _in_steps(database, hide)
    _erase(database, table, sa.true())


def sweep(database: Database) -> None:
    """Delete what a process that was killed left unfinished."""
    discard(database, tables.c.expires < int(time.time()))


def discard(database: Database, which: sa.ColumnElement[bool]) -> None:
    """Delete those of the unfinished tables."""
    with suppress(Unavailable):  # a later sweep will find it
        for table in database.column(sa.select(tables.c.id).where(UNFINISHED, which)):
            _erase(database, table, which)


def _erase(database: Database, table: str, which: sa.ColumnElement[bool]) -> None:
    _in_steps(database, partial(_erase_rows, table, which))
    if database.is_sqlite:
        _in_steps(database, sqlite.shrink)
        database.empty_log()
        database.fill_reserve()


def _erase_rows(
    table: str, which: sa.ColumnElement[bool], connection: sa.Connection, most: int
) -> bool:
    # Each time, since a restore may have brought the table back.
    given_up = tables.update().where(tables.c.id == table, UNFINISHED, which).values(expires=0)
    if not connection.execute(given_up).rowcount:
        return False
    for rows in metadata.sorted_tables:
        if rows is not tables:
            some = sa.select(*rows.primary_key).filter_by(table_id=table).limit(most)
            gone = connection.execute(rows.delete().where(sa.tuple_(*rows.primary_key).in_(some)))
            if not (most := most - gone.rowcount):
                return True
    connection.execute(tables.delete().filter_by(id=table))
    return False


def _in_steps(database: Database, step: _Step) -> None:
    """A step that finds the disk full is tried again smaller, in the room of the reserve."""
    most, more = _BATCH, True
    while more:
        try:
            with (
                database.background_transaction() as connection,
                sqlite.without_zeroing(connection) if most < _BATCH else nullcontext(),
            ):
                further = step(connection, most)
            more = further
        except Unavailable as error:
            if most == 1 or not sqlite.is_out_of_room(error.__cause__):
                raise
            most //= 2
            database.spend_reserve()
