"""A whole installation in one file, and back. A backup is itself a SQLite database of ours.

So it carries its format, and the migrations that upgrade a database upgrade an old backup too.
"""

import secrets
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from zerotable.errors import BadFile, Conflict, ZerotableError
from zerotable.files import disk
from zerotable.files.leftovers import removed_afterwards
from zerotable.store.sql import changes, formats, schema, sqlite
from zerotable.store.sql.database import Database
from zerotable.store.sql.schema import UNFINISHED, events, tables

_BATCH = 1_000
_BODIES = sa.select(sa.cast(events.c.body, sa.LargeBinary)).order_by(events.c.seq)

# Reads a table's log through and gives its length, or refuses it.
LogCheck = Callable[[Iterable[str]], int]


class Contents(NamedTuple):
    tables: int
    events: int


def back_up(location: str | Path | None, path: Path, *, replace: bool = False) -> Contents:
    """Copy one moment of a database, in the format that it has, while others go on writing."""
    with closing(Database(location, create=False, upgrade=False)) as database:
        _check_apart(database, path)
        if path.exists() and not replace:
            raise Conflict(f"{path} exists. Name another file, or give --replace.")
        with (
            ExitStack() as last,
            disk.replacing(path) as scratch,
            database.read_snapshot() as source,
        ):
            last.enter_context(removed_afterwards(scratch))
            scratch.chmod(0o600)
            try:
                with _plain(scratch).begin() as copy:
                    copy.exec_driver_sql("PRAGMA journal_mode = MEMORY")  # no file to leave behind
                    formats.upgrade(copy, formats.stamp(source))
                    _copy(source, copy, _tables_of(copy))
                    _drop_unfinished(copy)
                    return _contents(copy)
            except sa.exc.DBAPIError as error:
                if sqlite.is_out_of_room(error):
                    raise BadFile(f"Cannot write {path}: {error.orig}.") from error
                raise


def restore(
    path: Path, location: str | Path | None, *, replace: bool = False, check: LogCheck
) -> Contents:
    """Make a database hold exactly what a backup does, in one transaction."""
    with _staged(path, check) as source, closing(Database(location)) as database:
        _check_apart(database, path)
        with database.write_transaction(no_deadline=True) as target:
            _clear(database, target, replace)
            _copy(source, target, schema.metadata.sorted_tables)
            return _contents(source)


@contextmanager
def _staged(path: Path, check: LogCheck) -> Iterator[sa.Connection]:
    """A checked copy of the backup, which can be upgraded without touching the original.

    It is a temporary database of SQLite's, which the system deletes however this process ends.
    """
    if not path.is_file():
        raise BadFile(f"There is no backup at {path}.")
    with closing(sqlite3.connect("")) as copy:
        engine = sa.create_engine("sqlite://", creator=lambda: copy, poolclass=sa.StaticPool)
        with engine.connect() as connection:
            try:
                with closing(sqlite.read_only(path)) as original:
                    original.backup(copy)
                if copy.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                    raise _damaged(path)
                _ready(path, connection, check)
            except (sqlite3.Error, sa.exc.DBAPIError) as error:
                reason = getattr(error, "orig", error)
                raise BadFile(f"Cannot read the backup {path}: {reason}.") from error
            yield connection


def _ready(path: Path, connection: sa.Connection, check: LogCheck) -> None:
    """Upgrade the copy and read its logs through: SQLite's own check does not look inside rows."""
    if not formats.read(connection, str(path)):
        raise BadFile(f"{path} is empty, so it is not a backup.")
    formats.upgrade(connection)
    _drop_unfinished(connection)
    for table, head in connection.execute(sa.select(tables.c.id, tables.c.head)).all():
        log = connection.scalars(_BODIES.where(events.c.table_id == table))
        try:
            length = check(body.decode() for body in log)
        except (UnicodeDecodeError, ZerotableError) as error:
            raise _damaged(path) from error
        if length != head:
            raise _damaged(path)
        fresh = secrets.token_hex(8)  # so that no running server trusts its cache
        connection.execute(tables.update().filter_by(id=table).values(incarnation=fresh))


def _drop_unfinished(connection: sa.Connection) -> None:
    unfinished = sa.select(tables.c.id).where(UNFINISHED)
    for rows in _tables_of(connection):
        if "table_id" in rows.c:
            connection.execute(rows.delete().where(rows.c.table_id.in_(unfinished)))
    connection.execute(tables.delete().where(UNFINISHED))


def _plain(path: Path) -> sa.Engine:
    return sa.create_engine(sa.URL.create("sqlite", database=str(path)), poolclass=sa.NullPool)


def _damaged(path: Path) -> BadFile:
    return BadFile(f"The backup {path} is damaged. Nothing was restored.")


def _clear(database: Database, connection: sa.Connection, replace: bool) -> None:
    if not database.is_sqlite:  # writers wait, and readers see the old data until the commit
        connection.exec_driver_sql("LOCK TABLE tables IN EXCLUSIVE MODE")
    held = connection.scalars(sa.select(tables.c.id)).all()
    if held and not replace:
        raise Conflict(
            f"{database.name} already has tables ({len(held):,}). Restore into an empty "
            "database, or give --replace to delete them."
        )
    for rows in reversed(schema.metadata.sorted_tables):
        connection.execute(rows.delete())
    for table in held:
        changes.notify(connection, table)


def _tables_of(connection: sa.Connection) -> list[sa.Table]:
    """Those of the connection's own format, which may be older than the schema's."""
    found = sa.MetaData()
    found.reflect(connection, only=lambda name, _: name != "alembic_version")
    return found.sorted_tables


def _copy(source: sa.Connection, target: sa.Connection, kinds: list[sa.Table]) -> None:
    """A page at a time, by primary key, so that no log is ever all in memory."""
    for rows in kinds:
        key = list(rows.primary_key)
        query = first = rows.select().order_by(*key).limit(_BATCH)
        while page := source.execute(query).mappings().all():
            target.execute(rows.insert(), [dict(row) for row in page])
            query = first.where(sa.tuple_(*key) > tuple(page[-1][column.name] for column in key))


def _contents(connection: sa.Connection) -> Contents:
    counts = (sa.select(sa.func.count()).select_from(rows) for rows in (tables, events))
    return Contents(*(connection.execute(count).scalar_one() for count in counts))


def _check_apart(database: Database, path: Path) -> None:
    own = (Path(database.name + suffix) for suffix in ("", "-wal", "-shm"))
    if database.is_sqlite and path.exists() and any(f.exists() and f.samefile(path) for f in own):
        raise BadFile(f"{path} is the database itself. A backup is another file.")
