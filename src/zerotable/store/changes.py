"""Hearing of other processes' writes: LISTEN/NOTIFY on PostgreSQL, polling on SQLite."""

import itertools
import threading
from collections.abc import Callable, Collection
from typing import Any

import sqlalchemy as sa

from zerotable.errors import Unavailable
from zerotable.store.database import Database
from zerotable.store.schema import tables

CHANNEL = "zerotable"
POLL_SECONDS = 0.2
_RETRY_SECONDS = 1.0
_writes = itertools.count()

_NOTIFY = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("payload", type_=sa.Text)))
_TOUCHED = sa.select(tables.c.id, tables.c.incarnation, tables.c.touched).where(
    tables.c.id.in_(sa.bindparam("ids", expanding=True))
)


def stamp(database: Database) -> int:
    """A value for `touched` that no earlier write had, and that says which process wrote it."""
    return _mark(database) << 32 | next(_writes) % 2**32


def _mark(database: Database) -> int:
    return int(database.process[:7], 16)


def payload(database: Database, table: str) -> str:
    return f"{database.process} {table}"


def notify(database: Database, connection: sa.Connection, table: str) -> None:
    """Tell the other processes, if and when this transaction commits."""
    if not database.is_sqlite:
        connection.execute(_NOTIFY, {"payload": payload(database, table)})


class Listener(threading.Thread):
    """Calls `changed` with each watched table that may have changed. It errs toward calling."""

    def __init__(
        self,
        database: Database,
        watched: Callable[[], Collection[str]],
        changed: Callable[[str], None],
    ) -> None:
        super().__init__(name="zerotable-listener", daemon=True)
        self._database, self._watched, self._changed = database, watched, changed
        self._stopped = threading.Event()

    def stop(self) -> None:
        self._stopped.set()
        self.join(timeout=2)

    def run(self) -> None:
        while not self._stopped.is_set():
            try:
                with self._database.reading(patient=True) as connection:
                    (self._poll if self._database.is_sqlite else self._listen)(connection)
            except Unavailable:
                self._stopped.wait(_RETRY_SECONDS)

    def _poll(self, connection: sa.Connection) -> None:
        seen: dict[str, tuple[str, int]] = {}
        while not self._stopped.wait(POLL_SECONDS):
            watched = list(self._watched())
            rows = connection.execute(_TOUCHED, {"ids": watched}).all() if watched else []
            now = {table: (incarnation, touched) for table, incarnation, touched in rows}
            for table in watched:
                if self._is_news(seen.get(table), now.get(table)):
                    self._changed(table)
            seen = now

    def _is_news(self, before: tuple[str, int] | None, now: tuple[str, int] | None) -> bool:
        """Our own writes are announced as they commit, and that covers all that came before."""
        if not (before and now) or before[0] != now[0]:
            return True
        return before != now and now[1] >> 32 != _mark(self._database)

    def _listen(self, connection: sa.Connection) -> None:
        import psycopg

        connection.exec_driver_sql(f"LISTEN {CHANNEL}")
        driver: Any = connection.connection.driver_connection
        try:
            for table in self._watched():  # whatever happened while nobody listened
                self._changed(table)
            while not self._stopped.is_set():
                for note in driver.notifies(timeout=POLL_SECONDS):
                    process, _, table = note.payload.partition(" ")
                    if process != self._database.process:
                        self._changed(table)
        except psycopg.Error as error:
            raise Unavailable("The connection to the database was lost.") from error
        finally:
            connection.invalidate()  # a listening connection must not go back to the pool
