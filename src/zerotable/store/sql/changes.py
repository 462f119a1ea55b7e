"""Hearing of other processes' writes: LISTEN/NOTIFY on PostgreSQL, polling on SQLite."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa

from zerotable.errors import Unavailable
from zerotable.store.sql.database import Database
from zerotable.store.sql.schema import tables
from zerotable.store.watchers import Watchers

POLL_SECONDS = 0.2
_RETRY_SECONDS = 1.0
_NOTIFY = sa.text("SELECT pg_notify('zerotable', 'changed ' || :table)")


def notify(connection: sa.Connection, table: str) -> None:
    """Tell the other processes, if and when this transaction commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"table": table})


class Listener(Watchers):
    """Watchers who hear of other processes too, from a thread that starts with the first one."""

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database, self._stopped = database, threading.Event()
        self._thread = threading.Thread(target=self._run, name="zerotable-listener", daemon=True)

    def stop(self) -> None:
        self._stopped.set()
        if self._thread.is_alive():
            self._thread.join(timeout=2)

    @contextmanager
    def watching(self, table: str, wake: Callable[[], object]) -> Iterator[None]:
        with super().watching(table, wake):
            with self._lock:
                if self._thread.ident is None:
                    self._thread.start()
            yield

    def _run(self) -> None:
        while not self._stopped.is_set():
            try:
                with self._database.connection(no_deadline=True) as connection:
                    (self._poll if self._database.is_sqlite else self._listen)(connection)
            except Unavailable:
                self._stopped.wait(_RETRY_SECONDS)

    def _poll(self, connection: sa.Connection) -> None:
        seen: dict[str, object] = {}
        query = sa.select(tables.c.id, tables.c.incarnation, tables.c.version)
        while not self._stopped.wait(POLL_SECONDS):
            watched = self.watched()
            rows = connection.execute(query.where(tables.c.id.in_(watched))) if watched else ()
            before, seen = seen, {row.id: row for row in rows}
            for table in watched:
                if table not in seen or seen[table] != before.get(table):
                    self.wake(table)

    def _listen(self, connection: sa.Connection) -> None:
        import psycopg

        connection.exec_driver_sql("LISTEN zerotable")
        driver: Any = connection.connection.driver_connection
        try:
            for table in self.watched():  # whatever happened while nobody listened
                self.wake(table)
            while not self._stopped.is_set():
                for note in driver.notifies(timeout=POLL_SECONDS):
                    self.wake(note.payload.rpartition(" ")[2])
        except psycopg.Error as error:
            raise Unavailable("The connection to the database was lost.") from error
        finally:
            connection.invalidate()  # a listening connection must not go back to the pool
