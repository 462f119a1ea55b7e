"""What is particular to PostgreSQL: its sessions, and a server that restarts or stops answering."""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import sqlalchemy as sa

from zerotable.errors import BadFile

ANSWER_SECONDS = 10  # for one transaction, before its connection is cut

# Keys of advisory locks.
MIGRATING = 0x7A65726F
COUNTING_TABLES = MIGRATING + 1

# Keepalives find out a server that vanished, which a listening connection would never notice.
CONNECTING = {
    "application_name": "zerotable",
    "client_encoding": "utf8",
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
}


def set_up(connection: Any, _: Any, *, lock_seconds: int) -> None:
    encoding = connection.info.parameter_status("server_encoding")
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise BadFile(
            f"The database's encoding is {encoding}, which cannot hold every name. "
            "Make one with: createdb --encoding UTF8 --template template0"
        )
    connection.execute(
        f"SET lock_timeout = '{lock_seconds}s';"
        # A process that freezes in a transaction would otherwise hold its table for good.
        f"SET idle_in_transaction_session_timeout = '{ANSWER_SECONDS}s';"
        "SET default_transaction_isolation = 'read committed';"
        # Every query of ours follows an index. Left to its statistics, which lag behind an
        # import, the planner sorts a whole log to find the end of it.
        "SET enable_sort = off; SET enable_seqscan = off; SET jit = off;"
        "SELECT set_config('synchronous_commit', 'local', false)"
        " WHERE current_setting('synchronous_commit') = 'off'"
    )
    connection.commit()


def check_alive(connection: Any, *_: Any) -> None:
    """Have the pool replace a connection that a restart closed. This costs no round trip."""
    import psycopg

    try:
        connection.pgconn.consume_input()  # the server's goodbye
        connection.pgconn.consume_input()  # the end of the stream
    except psycopg.OperationalError as error:
        raise sa.exc.DisconnectionError from error


def lock(connection: sa.Connection, key: int) -> None:
    """Until the transaction ends. SQLite needs none: it has one writer."""
    if connection.dialect.name == "postgresql":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(key)))


def lift_timeouts(connection: sa.Connection) -> None:
    connection.exec_driver_sql(
        "SET LOCAL lock_timeout = '10min'; SET LOCAL idle_in_transaction_session_timeout = '10min'"
    )


class Watchdog(threading.Thread):
    """Cuts a connection that has waited too long, since a frozen server enforces no timeout."""

    def __init__(self) -> None:
        super().__init__(name="zerotable-watchdog", daemon=True)
        self.stopped = threading.Event()
        self._deadlines: dict[Any, float] = {}

    @contextmanager
    def guarding(self, connection: Any) -> Iterator[None]:
        self._deadlines[connection] = time.monotonic() + ANSWER_SECONDS
        try:
            yield
        finally:
            del self._deadlines[connection]

    def run(self) -> None:
        import psycopg

        while not self.stopped.wait(0.5):
            for connection, deadline in self._deadlines.copy().items():
                if time.monotonic() > deadline:
                    with (
                        suppress(OSError, psycopg.Error),
                        socket.socket(fileno=socket.dup(connection.fileno())) as twin,
                    ):
                        twin.shutdown(socket.SHUT_RDWR)
