"""The tables as the last migration leaves them. A test holds the two together."""

from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()


def _table_id() -> sa.Column[Any]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, owner, primary_key=True)


tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    # New whenever the log is replaced, as by a restore, so that no process trusts its cache.
    sa.Column("incarnation", sa.Text, nullable=False),
    sa.Column("invite", sa.Text, nullable=False),
    sa.Column("head", sa.Integer, nullable=False),
    # On SQLite it changes with every write, drafts too, for the processes that have to poll.
    sa.Column("touched", sa.BigInteger, nullable=False),
    # Unix time, on a table that is not meant to last, such as a practice roll's.
    sa.Column("expires", sa.BigInteger),
)

# `audience`, `roll` and `ledger` repeat parts of `body` so that they can be searched.
events = sa.Table(
    "events",
    metadata,
    _table_id(),
    sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("audience", sa.Integer, nullable=False),
    sa.Column("roll", sa.Integer),
    sa.Column("ledger", sa.Integer),
    sa.Column("body", sa.Text, nullable=False),
    sa.Index("events_by_roll", "table_id", "roll", "seq"),
    sa.Index(
        "events_by_ledger",
        "table_id",
        "ledger",
        "seq",
        sqlite_where=sa.text("ledger IS NOT NULL"),
        postgresql_where=sa.text("ledger IS NOT NULL"),
    ),
)

credentials = sa.Table(
    "credentials",
    metadata,
    _table_id(),
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("seat", sa.Integer, nullable=False),
)

answers = sa.Table(
    "answers",
    metadata,
    _table_id(),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("request", sa.Text, nullable=False),
    sa.Column("first_seq", sa.Integer, nullable=False),
    sa.Column("last_seq", sa.Integer, nullable=False),
)

drafts = sa.Table(
    "drafts",
    metadata,
    _table_id(),
    sa.Column("roll", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("play", sa.Text, nullable=False),
)

snapshots = sa.Table(
    "snapshots",
    metadata,
    _table_id(),
    sa.Column("body", sa.Text, nullable=False),
)

# A table's Discord channel. `relayed` is the last event that the channel has had its chance at.
channels = sa.Table(
    "channels",
    metadata,
    _table_id(),
    sa.Column("channel", sa.Text, nullable=False),
    sa.Column("relayed", sa.Integer, nullable=False),
    sa.Index("channels_by_channel", "channel", unique=True),
)

# The channel's message for each roll and call, by its id.
posts = sa.Table(
    "posts",
    metadata,
    _table_id(),
    sa.Column("subject", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("message", sa.Text, nullable=False),
)

# Every account that has had a seat. It outlasts the credential, so a removed player stays out.
members = sa.Table(
    "members",
    metadata,
    _table_id(),
    sa.Column("digest", sa.Text, primary_key=True),
)

# The passing table that holds one account's rolls in channels without a table.
trays = sa.Table(
    "trays",
    metadata,
    _table_id(),
    sa.Column("digest", sa.Text, nullable=False),
    sa.Index("trays_by_digest", "digest"),
)
