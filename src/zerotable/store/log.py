"""Reading and extending a table's log, and the drafts and snapshots beside it."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import sqlalchemy as sa
from pydantic import ValidationError

from zerotable.store import changes
from zerotable.store.commits import Commits
from zerotable.store.compiled import Compiled
from zerotable.store.database import Database
from zerotable.store.schema import answers, credentials, drafts, events, snapshots, tables
from zerotable.table import views
from zerotable.table.records import GM, MAX_SEQ, Event, Play
from zerotable.table.state import State

# After a restart, this many events at most are replayed to open a table.
SNAPSHOT_EVERY = 50


class Overtaken(Exception):
    """Another writer got there first. Nothing was written; catch up and decide again."""


class Head(NamedTuple):
    """Where a table's log ends, and the seat of the credential that asked, if it has one.

    `repeat` says that the seat has used the request's idempotency key before.
    """

    table: str
    incarnation: str
    seq: int
    seat: int | None
    repeat: bool = False


@dataclass(frozen=True)
class Answer:
    """The events that answered a request with an idempotency key."""

    seat: int
    key: str
    request: str
    first_seq: int
    last_seq: int


# The statements of every command are built once: building one costs more than running it.
_TABLE = sa.bindparam("table", type_=sa.Text)
_SEATED = (credentials.c.table_id == _TABLE) & (credentials.c.digest == sa.bindparam("digest"))
_REPEAT = sa.exists().where(
    answers.c.table_id == _TABLE,
    answers.c.seat == credentials.c.seat,
    answers.c.key == sa.bindparam("key"),
)
_HEAD = Compiled(
    sa.select(tables.c.id, tables.c.incarnation, tables.c.head, credentials.c.seat, _REPEAT)
    .select_from(tables.outerjoin(credentials, _SEATED))
    .where(tables.c.id == _TABLE)
)
_ADVANCE = Compiled(
    tables.update()
    .where(
        tables.c.id == _TABLE,
        tables.c.incarnation == sa.bindparam("same"),
        tables.c.head == sa.bindparam("before"),
    )
    .values(head=sa.bindparam("after"), touched=sa.bindparam("stamp"))
)
_SPAN = (
    sa.select(events.c.body)
    .where(
        events.c.table_id == _TABLE,
        events.c.seq > sa.bindparam("after"),
        events.c.seq <= sa.bindparam("upto"),
    )
    .limit(sa.bindparam("most", type_=sa.Integer))
)
_HEARD = _SPAN.where(
    (events.c.audience == views.EVERYONE) | (events.c.audience == sa.bindparam("seat"))
)
_SPANS = {
    (gm, latest): (_SPAN if gm else _HEARD).order_by(
        events.c.seq.desc() if latest else events.c.seq
    )
    for gm in (True, False)
    for latest in (True, False)
}
_ANSWER = sa.select(*(answers.c[name] for name in Answer.__dataclass_fields__)).where(
    answers.c.table_id == _TABLE,
    answers.c.seat == sa.bindparam("seat"),
    answers.c.key == sa.bindparam("key"),
)
_DRAFTS = sa.select(drafts.c.roll, drafts.c.play).where(drafts.c.table_id == _TABLE)
_ADD_EVENT, _ADD_ANSWER = Compiled(events.insert()), Compiled(answers.insert())
# For PostgreSQL, the usual command in one round trip instead of six.
_APPEND_ONE = Compiled(
    sa.text(
        f"""
    WITH moved AS (
        UPDATE tables SET head = :seq
        WHERE id = :table_id AND incarnation = :same AND head = :seq - 1 RETURNING id
    ), logged AS (
        INSERT INTO events (table_id, seq, audience, roll, ledger, body)
        SELECT id, :seq, :audience, :roll, :ledger, :body FROM moved
    ), answered AS (
        INSERT INTO answers (table_id, seat, key, request, first_seq, last_seq)
        SELECT id, :seat, :key, :request, :seq, :seq FROM moved WHERE :key <> ''
    )
    SELECT pg_notify('{changes.CHANNEL}', :payload) FROM moved
    """
    )
)
_NO_ANSWER = Answer(0, "", "", 0, 0)
_ROLL_ENDS = ("roll_confirmed", "roll_voided")
_LINKS_END = ("seat_removed", "links_revoked")


class Log:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._commits = Commits(database)

    def head(self, table: str, digest: str = "", key: str = "") -> Head | None:
        with self._database.reading() as connection:
            rows = _HEAD.run(connection, {"table": table, "digest": digest, "key": key}).fetchall()
        return Head(*rows[0]) if rows else None

    def events(
        self,
        table: str,
        *,
        after: int = 0,
        upto: int = MAX_SEQ,
        seat: int = GM,
        most: int = MAX_SEQ,
        latest: bool = False,
    ) -> list[Event]:
        """Events in order, whole, of those that `seat` hears: the first `most`, or the latest."""
        given = {"table": table, "after": after, "upto": upto, "most": most, "seat": seat}
        found = self._events(_SPANS[seat == GM, latest], given)
        return found[::-1] if latest else found

    def last_of_roll(self, table: str, roll: int, upto: int) -> Event | None:
        query = _SPANS[True, True].where(events.c.roll == roll)
        found = self._events(query, {"table": table, "after": 0, "upto": upto, "most": 1})
        return found[0] if found else None

    def ledger(self, table: str, character: int, upto: int, most: int) -> list[Event]:
        """The latest events that have an entry for a character, newest first."""
        query = _SPANS[True, True].where(events.c.ledger == character)
        return self._events(query, {"table": table, "after": 0, "upto": upto, "most": most})

    def answer(self, table: str, seat: int, key: str) -> Answer | None:
        with self._database.reading() as connection:
            row = connection.execute(_ANSWER, {"table": table, "seat": seat, "key": key}).first()
        return Answer(*row) if row else None

    def snapshot(self, table: str) -> State | None:
        query = sa.select(snapshots.c.body).where(snapshots.c.table_id == table)
        with self._database.reading() as connection:
            body = connection.scalar(query)
        try:
            return State.model_validate_json(body) if body else None
        except ValidationError:  # from another version: the log can always rebuild it
            return None

    def drafts(self, table: str) -> dict[int, Play]:
        with self._database.reading() as connection:
            rows = connection.execute(_DRAFTS, {"table": table}).all()
        return {
            roll: {aspect: tuple(dice) for aspect, dice in json.loads(play).items()}
            for roll, play in rows
        }

    def append(
        self,
        head: Head,
        new: Sequence[Event],
        state: State,
        *,
        answer: Answer | None = None,
        admit: Mapping[str, int] | None = None,
    ) -> None:
        """Commit events with all that follows from them. `admit` maps digests to seats."""
        table, before = head.table, new[0].seq - 1
        rows = event_rows(table, new)
        snapshot_due = before // SNAPSHOT_EVERY != state.seq // SNAPSHOT_EVERY
        alone = not (new[1:] or admit or snapshot_due or new[0].type in _ROLL_ENDS + _LINKS_END)
        if alone and not self._database.is_sqlite:
            return self._append_one(head, rows[0], answer or _NO_ANSWER)

        def write(connection: sa.Connection) -> None:
            for row in rows:
                _ADD_EVENT.run(connection, row)
            if answer:
                _ADD_ANSWER.run(connection, {"table_id": table, **vars(answer)})
            for event in new:
                _clear_up(connection, table, event)
            for digest, seat in (admit or {}).items():
                write_credential(connection, table, digest, seat)
            if snapshot_due:
                write_snapshot(connection, table, state)

        return self._advance(head, before, state.seq, write)

    def save_draft(self, head: Head, seq: int, roll: int, play: Play) -> None:
        """Replace a draft, unless the log has moved past `seq`, where the draft was checked."""
        self._advance(head, seq, seq, partial(write_draft, table=head.table, roll=roll, play=play))

    def _append_one(self, head: Head, row: dict[str, Any], answer: Answer) -> None:
        payload = changes.payload(self._database, head.table)
        given = {**row, **vars(answer), "same": head.incarnation, "payload": payload}
        with self._database.reading() as connection, self._database.committing():
            if not _APPEND_ONE.run(connection, given).rowcount:
                raise Overtaken

    def _advance(
        self, head: Head, before: int, after: int, write: Callable[[sa.Connection], None]
    ) -> None:
        """Commit a write, provided that the log still ends at `before`."""
        given = {"table": head.table, "same": head.incarnation, "before": before, "after": after}
        given["stamp"] = changes.stamp(self._database)

        def if_first(connection: sa.Connection) -> bool:
            if not _ADVANCE.run(connection, given).rowcount:
                return False
            changes.notify(self._database, connection, head.table)
            write(connection)
            return True

        if not self._commits.run(if_first):
            raise Overtaken

    def _events(self, query: sa.Select[Any], given: dict[str, Any]) -> list[Event]:
        with self._database.reading() as connection:
            bodies = connection.scalars(query, given).all()
        return [Event.model_validate_json(body) for body in bodies]


def event_rows(table: str, new: Sequence[Event]) -> list[dict[str, Any]]:
    return [
        {
            "table_id": table,
            "seq": event.seq,
            "audience": views.audience(event),
            "roll": event.roll.id if event.roll else None,
            "ledger": event.entry.character if event.entry else None,
            "body": event.model_dump_json(),
        }
        for event in new
    ]


def write_snapshot(connection: sa.Connection, table: str, state: State) -> None:
    _replace(connection, snapshots, {"table_id": table}, body=state.model_dump_json())


def write_draft(connection: sa.Connection, table: str, roll: int, play: Play) -> None:
    _replace(connection, drafts, {"table_id": table, "roll": roll}, play=json.dumps(play))


def write_credential(connection: sa.Connection, table: str, digest: str, seat: int) -> None:
    _replace(connection, credentials, {"table_id": table, "digest": digest}, seat=seat)


def _replace(connection: sa.Connection, rows: sa.Table, key: dict[str, Any], **new: Any) -> None:
    """The caller has written the table's own row, so nobody else can be inserting."""
    if not connection.execute(rows.update().filter_by(**key).values(new)).rowcount:
        connection.execute(rows.insert(), {**key, **new})


def _clear_up(connection: sa.Connection, table: str, event: Event) -> None:
    if event.roll and event.type in _ROLL_ENDS:
        connection.execute(drafts.delete().filter_by(table_id=table, roll=event.roll.id))
    if event.seat and event.type in _LINKS_END:
        connection.execute(credentials.delete().filter_by(table_id=table, seat=event.seat.id))
