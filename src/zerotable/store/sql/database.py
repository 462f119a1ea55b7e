"""Opening a database, bringing it up to date, and its transactions."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from zerotable.errors import BadFile, Unavailable
from zerotable.store.sql import formats, postgres, sqlite
from zerotable.store.sql.location import parse_location, without_password
from zerotable.store.sql.reserve import Reserve

WAIT_SECONDS = 5  # for a lock or a connection, before a command fails
CONNECTIONS = 10
_WARN_SECONDS = 10
BUSY = "The database is too busy. Try again in a moment."

logger = logging.getLogger(__name__)


class InDoubt(Unavailable):
    """The connection was lost after a commit was sent, and before its answer came."""


class Database:
    """A database in today's format. Opening one from a later version changes nothing in it.

    Without `create`, one that is missing or empty is refused. Without `upgrade`, it stays in
    the `format` that it has.
    """

    def __init__(
        self, location: str | Path | None = None, *, create: bool = True, upgrade: bool = True
    ) -> None:
        self.url = parse_location(location)
        self.is_sqlite = self.url.drivername == "sqlite"
        self.name = without_password(self.url)
        # SQLite has one writer, and would make the other threads sleep and retry.
        self._writer = threading.Lock()
        self._watchdog = postgres.Watchdog()
        self._quiet_until = float("inf")
        self.engine = self._engine()
        try:
            if self.is_sqlite:
                sqlite.check_file(Path(self.name), create=create)
                self._reserve = Reserve(Path(self.name))
                self._reserve.make_room_to_open()
            else:
                self._watchdog.start()
            self.format = self._open(create, upgrade)
        except BaseException as error:
            self.close()
            if sqlite.failed_with(error.__cause__, sqlite3.SQLITE_NOTADB):
                raise BadFile(f"{self.name} is not a database. It is unchanged.") from error
            if isinstance(error.__cause__, sa.exc.DBAPIError):
                reason = _reason(error.__cause__)
                raise Unavailable(f"Cannot open {self.name}: {reason}.") from error
            raise
        self._quiet_until = 0

    def close(self) -> None:
        self._watchdog.stopped.set()
        self.engine.dispose()

    def rows(self, query: sa.Executable, **given: object) -> Sequence[Any]:
        with self.connection() as connection:
            return connection.execute(query, given).all()

    def column(self, query: sa.Executable) -> list[str]:
        return [row[0] for row in self.rows(query)]

    def value(self, query: sa.Executable) -> str | None:
        return next(iter(self.column(query)), None)

    @contextmanager
    def connection(self, *, no_deadline: bool = False) -> Iterator[sa.Connection]:
        """A connection on which each statement stands alone."""
        try:
            with self.engine.connect() as connection:
                if no_deadline or self.is_sqlite:
                    yield connection
                else:
                    with self._watchdog.guarding(connection.connection.driver_connection):
                        yield connection
        except sa.exc.TimeoutError as error:
            raise Unavailable(BUSY) from error
        except sa.exc.DBAPIError as error:
            raise self._failure(error) from error

    @contextmanager
    def write_transaction(self, *, no_deadline: bool = False) -> Iterator[sa.Connection]:
        """One transaction, which is on disk when the block ends."""
        turn = self._write_lock() if self.is_sqlite else nullcontext()
        with turn, self.connection(no_deadline=no_deadline) as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            try:
                if no_deadline and not self.is_sqlite:
                    postgres.lift_timeouts(connection)
                yield connection
                self._commit(connection)
            except BaseException:
                # A full disk or a lost connection has rolled back already.
                with suppress(sa.exc.SQLAlchemyError):
                    connection.exec_driver_sql("ROLLBACK")
                raise

    @contextmanager
    def background_transaction(self) -> Iterator[sa.Connection]:
        """For long work. It pauses afterwards, since SQLite keeps no queue of waiting writers."""
        with self.write_transaction() as connection:
            start = time.monotonic()
            yield connection
        time.sleep(time.monotonic() - start)

    def _commit(self, connection: sa.Connection) -> None:
        try:
            connection.exec_driver_sql("COMMIT")
        except sa.exc.DBAPIError as error:
            if not error.connection_invalidated:
                raise
            self._warn(error)
            raise InDoubt(
                "The database stopped answering, and may have saved this. "
                "Look at the log before you try again."
            ) from error

    @contextmanager
    def read_snapshot(self) -> Iterator[sa.Connection]:
        """A connection that sees the database as it was at one moment, while others write on."""
        with self.connection(no_deadline=True) as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
                postgres.lift_timeouts(connection)
            try:
                yield connection
            finally:
                connection.invalidate()  # which ends the transaction, whatever state it is in

    def spend_reserve(self) -> None:
        """Make room on SQLite's full disk for a deletion."""
        with self._write_lock():
            self._reserve.release()
            self.empty_log()

    def fill_reserve(self) -> None:
        if self.is_sqlite:
            self._reserve.fill()

    def empty_log(self) -> None:
        """Fold SQLite's log into its file, which is when either of them can get smaller."""
        with (
            suppress(Unavailable),
            self.connection() as connection,
            # Writers wait while this waits for a reader, and a backup reads for a long time.
            sqlite.setting(connection, "busy_timeout", 200),
        ):
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()

    def ping(self) -> None:
        with self.connection() as connection:
            if formats.stamp(connection) != self.format:
                raise Unavailable("A newer zerotable has upgraded the database. Restart this one.")

    def _engine(self) -> sa.Engine:
        options: dict[str, Any] = {"timeout": WAIT_SECONDS}
        if not self.is_sqlite:
            defaults = {"connect_timeout": WAIT_SECONDS, **postgres.CONNECTING}
            options = {key: value for key, value in defaults.items() if key not in self.url.query}
        engine = sa.create_engine(
            self.url,
            # Reads then cost no BEGIN and ROLLBACK. `write_transaction` starts its own transaction.
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_size=CONNECTIONS,
            max_overflow=0,
            pool_timeout=WAIT_SECONDS,
            pool_use_lifo=True,
            connect_args=options,
        )
        if self.is_sqlite:
            sa.event.listen(engine, "connect", sqlite.set_up)
        else:
            set_up = partial(postgres.set_up, lock_seconds=WAIT_SECONDS)
            sa.event.listen(engine, "connect", set_up, insert=True)
            sa.event.listen(engine, "checkout", postgres.check_alive)
        return engine

    def _open(self, create: bool, upgrade: bool) -> str | None:
        if self.is_sqlite and Path(f"{self.name}-wal").exists():
            # The last ordinary connection to close folds that log into the file.
            connect = partial(sqlite.read_only, Path(self.name))
            looking = sa.create_engine("sqlite://", creator=connect, poolclass=sa.NullPool)
            with suppress(sa.exc.DBAPIError), looking.connect() as connection:
                formats.read(connection, self.name)
        with self.connection() as connection:
            found = formats.read(connection, self.name)
        if not (found or create):
            raise BadFile(f"{self.name} is empty: zerotable has never used it.")
        if not upgrade:
            return found
        if self.is_sqlite and not found:
            with self.connection() as connection:
                sqlite.allow_shrinking(connection)
        if found != formats.known()[-1]:
            with self.write_transaction(no_deadline=True) as connection:
                postgres.lock(connection, postgres.MIGRATING)  # several may start at once
                formats.read(connection, self.name)
                formats.upgrade(connection)
        if self.is_sqlite:
            with self.connection() as connection:
                sqlite.use_write_ahead_log(connection, WAIT_SECONDS)
        return formats.known()[-1]

    @contextmanager
    def _write_lock(self) -> Iterator[None]:
        if not self._writer.acquire(timeout=WAIT_SECONDS):
            raise Unavailable(BUSY)
        try:
            yield
        finally:
            self._writer.release()

    def _failure(self, error: sa.exc.DBAPIError) -> Unavailable:
        """Players see this, so a connection's failure, which names hosts and users, is logged."""
        self._warn(error)
        if sqlite.failed_with(error, sqlite3.SQLITE_FULL):
            return Unavailable(
                "The server's disk is full. To make room, a GM or the host can delete a table."
            )
        answered = getattr(error.orig, "sqlstate", None) and not error.connection_invalidated
        if self.is_sqlite or answered:
            return Unavailable(f"The database failed: {_reason(error)}.")
        return Unavailable("The database is not answering.")

    def _warn(self, error: sa.exc.DBAPIError) -> None:
        if (now := time.monotonic()) > self._quiet_until:
            self._quiet_until = now + _WARN_SECONDS
            logger.warning("The database failed: %s.", _reason(error))


def _reason(error: sa.exc.DBAPIError) -> str:
    return str(error.orig).strip().partition("\n")[0].rstrip(".")
