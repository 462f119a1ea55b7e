"""The index of a log: writing its texts, and finding words in them."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from zerotable.store import Head, Query, Row, WriteConflict
from zerotable.store.sql.schema import indexed_texts, tables

# Both databases read this alike, though SQLAlchemy has a builder for each.
_PUT = sa.text(
    "INSERT INTO indexed_texts (table_id, subject, part, audience, text, tags)"
    " VALUES (:table, :subject, :part, :audience, :text, :tags)"
    " ON CONFLICT (table_id, subject, part)"
    " DO UPDATE SET audience = excluded.audience, text = excluded.text, tags = excluded.tags"
)


def put(connection: sa.Connection, table: str, rows: Sequence[Row]) -> None:
    latest = {(new.subject, new.part): new for row in rows for new in row.texts or ()}
    if latest:
        connection.execute(_PUT, [{"table": table, **new._asdict()} for new in latest.values()])


def extend(connection: sa.Connection, head: Head, rows: Sequence[Row]) -> None:
    same = tables.update().filter_by(id=head.table, incarnation=head.incarnation)
    moved = same.filter_by(indexed=rows[0].seq - 1).values(indexed=rows[-1].seq)
    if not connection.execute(moved).rowcount:
        raise WriteConflict
    put(connection, head.table, rows)


def subjects(
    table: str, words: Collection[str], tags: Collection[str], query: Query
) -> sa.Select[tuple[int]]:
    """One pass down a table's texts, newest first, which the limit cuts short."""
    texts = indexed_texts.c
    select = sa.select(texts.subject).filter_by(table_id=table)
    select = select.where(texts.subject > query.after, texts.subject <= query.upto)
    if query.audiences is not None:
        select = select.where(texts.audience.in_(query.audiences))
    wanted = [texts.text.contains(word, autoescape=True) for word in words]
    wanted += [texts.tags.contains(tag, autoescape=True) for tag in tags]
    if wanted:
        each = (sa.func.count().filter(one) > 0 for one in wanted)
        select = select.where(sa.or_(*wanted)).having(*each)
    return select.group_by(texts.subject).order_by(texts.subject.desc()).limit(query.most)
