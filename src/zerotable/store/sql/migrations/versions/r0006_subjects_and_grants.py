"""Notes and characters become subjects as rolls were, and each credential gets its kind."""

from collections import defaultdict

import sqlalchemy as sa
from alembic import op

from zerotable.store import upgrades

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.alter_column("tables", "touched", new_column_name="version")
    op.rename_table("passages", "indexed_texts")
    op.drop_index("events_by_roll")
    op.alter_column("events", "roll", new_column_name="subject")
    _name_subjects(op.get_bind())
    op.create_index("events_by_subject", "events", ["table_id", "subject", "seq"])
    _give_kinds(op.get_bind())


def _name_subjects(connection: sa.Connection) -> None:
    events = sa.table("events", *map(sa.column, ("table_id", "seq", "subject", "body")))
    key = sa.tuple_(events.c.table_id, events.c.seq)
    parts = map(events.c.body.contains, upgrades.SUBJECT_KEYS)
    query = first = sa.select(events).where(sa.or_(*parts)).order_by(*key.clauses).limit(200)
    while page := connection.execute(query).all():
        for table, seq, subject, body in page:
            row = events.update().filter_by(table_id=table, seq=seq)
            connection.execute(row.values(subject=subject or upgrades.subject_of(body)))
        query = first.where(key > (table, seq))


def _give_kinds(connection: sa.Connection) -> None:
    """Whatever was not a seat had a seat's id negated."""
    grants = op.create_table(
        "grants",
        sa.Column(
            "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("expires", sa.BigInteger),
        sa.Column("overlay", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("shows_invite", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    waiting: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for table, key, seat in connection.exec_driver_sql(
        "SELECT table_id, digest, -seat FROM credentials WHERE seat < 0"
    ):
        waiting[table][key] = seat
    for table, held in waiting.items():
        for digest, grant in upgrades.grants_of(held).items():
            connection.execute(
                grants.insert().values(table_id=table, digest=digest, **grant._asdict())
            )
    op.execute(
        "INSERT INTO grants (table_id, digest, kind, seat)"
        " SELECT table_id, digest, 'seat', seat FROM credentials WHERE seat > 0"
    )
    op.drop_table("credentials")
    op.rename_table("grants", "credentials")
