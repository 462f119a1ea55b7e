"""Opening a database, bringing it up to date, and its transactions."""

import importlib.util
import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from zerotable.errors import BadFile, TooNew, Unavailable, Unreadable

WAIT_SECONDS = 5  # for a lock or a connection, before a command fails
_MIGRATION_LOCK = 0x7A65726F


def default_location() -> Path:
    return platformdirs.user_data_path("zerotable", appauthor=False) / "zerotable.sqlite"


def parse_location(location: str | Path | None) -> sa.URL:
    """A `postgresql://` or `sqlite:///` URL, or the path of a SQLite file."""
    text = str(location or default_location())
    if "://" not in text:
        return sa.URL.create("sqlite", database=str(Path(text).expanduser()))
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError) as error:  # its message could hold the password
        raise Unreadable("Cannot read the database's URL.") from error
    if url.get_backend_name() in ("postgresql", "postgres"):
        if not importlib.util.find_spec("psycopg"):
            raise Unavailable('PostgreSQL needs its extra: pip install ".[postgres]"')
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise Unreadable("The database must be a file's path, sqlite:///FILE or postgresql://….")
    return url.set(drivername="sqlite")


class Database:
    """A database in today's format. Opening one from a later version changes nothing in it."""

    def __init__(self, location: str | Path | None = None) -> None:
        self.url = parse_location(location)
        self.is_sqlite = self.url.drivername == "sqlite"
        self.process = secrets.token_hex(8)  # tells our own notifications from the others'
        # SQLite has one writer, and would make the other threads sleep and retry.
        self._writer = threading.Lock()
        self.engine = sa.create_engine(
            self.url,
            # Reads then cost no BEGIN and ROLLBACK. `writing` starts its own transaction.
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_size=10,
            max_overflow=5,
            pool_timeout=WAIT_SECONDS,
            connect_args={"timeout" if self.is_sqlite else "connect_timeout": WAIT_SECONDS},
        )
        if self.is_sqlite:
            self._make_file()
            sa.event.listen(self.engine, "connect", _sqlite_settings)
        try:
            self._migrate()
        except BaseException:
            self.close()
            raise

    @property
    def name(self) -> str:
        """Where it is, without its password."""
        if self.is_sqlite:
            return str(self.url.database)
        return self.url.set(drivername="postgresql", query={}).render_as_string()

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """A connection on which each statement stands alone."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except sa.exc.TimeoutError as error:
            raise Unavailable("The database is too busy. Try again in a moment.") from error
        except sa.exc.DBAPIError as error:
            reason = str(error.orig).strip().partition("\n")[0]
            raise Unavailable(f"The database failed: {reason}.") from error

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """One transaction, which is on disk when the block ends."""
        with self._writer_turn() if self.is_sqlite else nullcontext(), self.reading() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            try:
                yield connection
                connection.exec_driver_sql("COMMIT")
            except BaseException:
                # A full disk or a lost connection has rolled back already.
                with suppress(sa.exc.SQLAlchemyError):
                    connection.exec_driver_sql("ROLLBACK")
                raise

    def ping(self) -> None:
        with self.reading() as connection:
            connection.exec_driver_sql("SELECT version_num FROM alembic_version")

    @contextmanager
    def _writer_turn(self) -> Iterator[None]:
        if not self._writer.acquire(timeout=WAIT_SECONDS):
            raise Unavailable("The database is too busy. Try again in a moment.")
        try:
            yield
        finally:
            self._writer.release()

    def _make_file(self) -> None:
        path = Path(self.name)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)  # it holds the invites and the GM's secrets
        except OSError as error:
            raise BadFile(f"Cannot make the database {path}: {error.strerror}.") from error

    def _migrate(self) -> None:
        config = Config()
        scripts = Path(__file__).with_name("migrations")
        config.set_main_option("script_location", str(scripts).replace("%", "%%"))
        known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
        with self.reading() as connection:
            current = self._revision(connection, known)
        if current != known[0]:
            with self.writing() as connection:
                if not self.is_sqlite:  # several processes may start at once
                    connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        if self.is_sqlite:
            with self.reading() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    def _revision(self, connection: sa.Connection, known: list[str]) -> str | None:
        present = sa.inspect(connection).get_table_names()
        if present and "alembic_version" not in present:
            raise BadFile(f"{self.name} holds another program's data. It is unchanged.")
        current = MigrationContext.configure(connection).get_current_revision()
        if current is not None and current not in known:
            raise TooNew(
                f"{self.name} is from a newer zerotable (format {current}; this one reads up to "
                f"{known[0]}). It is unchanged. Upgrade zerotable to open it."
            )
        return current


def _sqlite_settings(connection: sqlite3.Connection, _: Any) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
