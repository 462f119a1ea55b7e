"""Tables in a database, which any number of processes may share."""

import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import sqlalchemy as sa

from zerotable.store import Change, Head, Links, Receipt, Row
from zerotable.store.sql import changes, creating, deleting, searching, writes
from zerotable.store.sql.database import Database, InDoubt
from zerotable.store.sql.schema import (
    WAITING,
    answers,
    credentials,
    drafts,
    events,
    snapshots,
    tables,
)

# Every request runs this, and building a statement costs more than running it.
_SEATED = sa.and_(
    credentials.c.table_id == tables.c.id, credentials.c.digest == sa.bindparam("digest"), ~WAITING
)
_ANSWERED = sa.and_(
    answers.c.table_id == tables.c.id,
    answers.c.seat == credentials.c.seat,
    answers.c.key == sa.bindparam("key"),
)
_HEAD = (
    sa.select(*tables.c["incarnation", "invite", "head", "expires"], credentials.c.seat)
    .add_columns(*answers.c["key", "request", "first_seq", "last_seq"])
    .select_from(tables.outerjoin(credentials, _SEATED).outerjoin(answers, _ANSWERED))
    .where(tables.c.id == sa.bindparam("table"), tables.c.incarnation != "")
)
_LINKS = (
    sa.select(credentials.c.seat, sa.case((WAITING, credentials.c.digest)).label("waiting"))
    .add_columns(sa.func.count())
    .where(credentials.c.table_id == sa.bindparam("table"))
    .group_by(credentials.c.seat, sa.literal_column("waiting"))
)


class SqlStore:
    def __init__(self, location: str | Path | None = None, *, create: bool = True) -> None:
        self.database = Database(location, create=create)
        self.name = self.database.name
        self._listener = changes.Listener(self.database)
        deleting.sweep(self.database)
        self.database.fill_reserve()

    def create(self, table: str, first: Change, *, most: int, lifetime: int | None = None) -> None:
        creating.create(self.database, table, first, most, lifetime)

    def write(self, head: Head, change: Change) -> None:
        with self.changing(head.table) as connection:
            writes.append(connection, head, change)

    def delete(self, table: str) -> None:
        try:
            deleting.delete(self.database, table)
        finally:
            self._listener.wake(table)

    def sizes(self) -> dict[str, int]:
        """The length of each table's log, in characters."""
        length = sa.func.sum(sa.func.length(events.c.body))
        with self.database.reading(patient=True) as connection:
            found = connection.execute(sa.select(events.c.table_id, length).group_by("table_id"))
            return {row[0]: row[1] for row in found}

    @contextmanager
    def changing(self, table: str) -> Iterator[sa.Connection]:
        """One transaction, after which the table's watchers are woken."""
        try:
            with self.database.writing() as connection:
                yield connection
                changes.notify(connection, table)
        except InDoubt:
            self._listener.wake(table)
            raise
        self._listener.wake(table)

    def head(self, table: str, digest: str = "", key: str = "") -> Head | None:
        if not (found := self.database.rows(_HEAD, table=table, digest=digest, key=key)):
            return None
        incarnation, invite, seq, expires, seat, *answer = found[0]
        if expires and expires < time.time():
            return None
        receipt = None if answer[0] is None else Receipt(seat, *answer)
        return Head(table, incarnation, invite, seq, seat, receipt, expires is not None)

    def events(
        self,
        table: str,
        *,
        after: int = 0,
        upto: int,
        most: int,
        newest_first: bool = False,
        audiences: Sequence[int] | None = None,
        roll: int | None = None,
        ledger: int | None = None,
        seqs: Collection[int] | None = None,
    ) -> list[str]:
        seq = events.c.seq
        query = sa.select(events.c.body).where(_heard(table, audiences))
        if roll is not None:
            query = query.filter_by(roll=roll)
        if ledger is not None:
            query = query.filter_by(ledger=ledger)
        if seqs is not None:
            # Given a range or an order too, PostgreSQL walks the whole log to pick these out.
            query = query.add_columns(seq).where(seq.in_([n for n in seqs if after < n <= upto]))
            rows = sorted(self.database.rows(query), key=lambda row: row.seq, reverse=newest_first)
            return [row.body for row in rows[:most]]
        query = query.where(seq > after, seq <= upto)
        return self.database.column(query.order_by(seq.desc() if newest_first else seq).limit(most))

    def spans(
        self, table: str, rolls: Collection[int], *, upto: int, audiences: Sequence[int] | None
    ) -> dict[int, tuple[int, int]]:
        roll, seq = events.c.roll, events.c.seq
        query = sa.select(roll, sa.func.min(seq), sa.func.max(seq)).group_by(roll)
        query = query.where(_heard(table, audiences), seq <= upto, roll.in_(rolls))
        return {found: (first, last) for found, first, last in self.database.rows(query)}

    def indexed(self, table: str) -> int:
        return int(self.database.value(sa.select(tables.c.indexed).filter_by(id=table)) or 0)

    def index(self, head: Head, rows: Sequence[Row]) -> None:
        with self.database.taking_turns() as connection:
            searching.extend(connection, head, rows)

    def find(
        self,
        table: str,
        texts: Collection[str],
        tags: Collection[str],
        *,
        after: int = 0,
        upto: int,
        most: int,
        audiences: Sequence[int] | None = None,
    ) -> list[int]:
        query = searching.subjects(table, texts, tags, after, upto, audiences).limit(most)
        return [subject for (subject,) in self.database.rows(query)]

    def snapshot(self, table: str) -> str | None:
        return self.database.value(sa.select(snapshots.c.body).filter_by(table_id=table))

    def drafts(self, table: str) -> dict[int, str]:
        query = sa.select(drafts.c.roll, drafts.c.play).filter_by(table_id=table)
        return {row.roll: row.play for row in self.database.rows(query)}

    def links(self, table: str) -> Links:
        rows = self.database.rows(_LINKS, table=table)
        return Links(
            {seat: count for seat, waiting, count in rows if not waiting},
            {waiting: -seat for seat, waiting, _ in rows if waiting},
        )

    def lasting(self) -> list[str]:
        return sorted(self.database.column(sa.select(tables.c.id).filter_by(expires=None)))

    def watching(self, table: str, wake: Callable[[], object]) -> AbstractContextManager[None]:
        return self._listener.watching(table, wake)

    def ping(self) -> None:
        self.database.ping()

    def close(self) -> None:
        self._listener.stop()
        self.database.close()


def _heard(table: str, audiences: Sequence[int] | None) -> sa.ColumnElement[bool]:
    heard = sa.true() if audiences is None else events.c.audience.in_(audiences)
    return sa.and_(events.c.table_id == table, heard)
