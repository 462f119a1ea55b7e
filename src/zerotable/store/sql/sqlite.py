"""What is particular to SQLite: its file, its durability and its single writer."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

import sqlalchemy as sa

from zerotable.errors import BadFile
from zerotable.store.sql.reserve import LOG_BYTES

_PAGE_BYTES = 4_096


def check_file(path: Path, *, create: bool) -> None:
    try:
        if create and not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # it holds the invites and the GM's secrets
        if not path.exists():
            raise BadFile(f"There is no database at {path}.")
        if not path.is_file():
            raise BadFile(f"{path} is not a plain file, so it cannot be the database.")
    except OSError as error:
        raise BadFile(f"Cannot open the database {path}: {error.strerror}.") from error


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{uri(path.resolve())}?mode=ro", uri=True)


def uri(path: PurePath) -> str:
    """`Path.as_uri` makes a network path's server the authority, which SQLite refuses."""
    return "file:" + quote(os.fsencode(path), safe="")


def set_up(connection: sqlite3.Connection, _: Any) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, fsync alone stops at the drive's cache
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA journal_size_limit = 16000000")  # an import swells the log
    connection.execute(f"PRAGMA wal_autocheckpoint = {LOG_BYTES // _PAGE_BYTES}")


def use_write_ahead_log(connection: sa.Connection, seconds: float) -> None:
    """Readers then wait for no writer. SQLite does not wait for this statement's lock itself."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except sa.exc.OperationalError as error:
            if not failed_with(error, sqlite3.SQLITE_BUSY) or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def allow_shrinking(connection: sa.Connection) -> None:
    """Only an empty database can be given this. Any other keeps its free pages, and reuses them."""
    connection.exec_driver_sql("PRAGMA auto_vacuum = INCREMENTAL")


def shrink(connection: sa.Connection, pages: int) -> bool:
    """Give free pages back to the disk. False once there are none that it can give."""
    free = partial(connection.exec_driver_sql, "PRAGMA freelist_count")
    before: int = free().scalar_one()
    for _ in range(min(pages, before)):  # the driver runs this statement for one page only
        connection.exec_driver_sql("PRAGMA incremental_vacuum(1)").close()
    return bool(0 < free().scalar_one() < before)


@contextmanager
def setting(connection: sa.Connection, pragma: str, value: object) -> Iterator[None]:
    """For the block only, since the connection goes back to a pool."""
    before = connection.exec_driver_sql(f"PRAGMA {pragma}").scalar_one()
    connection.exec_driver_sql(f"PRAGMA {pragma} = {value}").close()
    try:
        yield
    finally:
        connection.exec_driver_sql(f"PRAGMA {pragma} = {before}").close()


def without_zeroing(connection: sa.Connection) -> AbstractContextManager[None]:
    """Some builds overwrite each freed page, which takes as much of the log as the page held."""
    return setting(connection, "secure_delete", "FAST")


def is_out_of_room(error: BaseException | None) -> bool:
    """A quota, or a log's index that cannot grow, is reported as an I/O error."""
    return failed_with(error, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def failed_with(error: BaseException | None, *codes: int) -> bool:
    return getattr(getattr(error, "orig", None), "sqlite_errorcode", 0) & 0xFF in codes
