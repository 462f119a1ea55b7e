"""What ties tables to chat channels: links, posted messages, past members and trays."""

import time
from typing import NamedTuple

import sqlalchemy as sa

from zerotable.errors import Conflict
from zerotable.store.sql.schema import channels, members, posts, tables, trays
from zerotable.store.sql.store import SqlStore
from zerotable.store.sql.writes import put


class Link(NamedTuple):
    """`relayed` is the last event that the channel has had its chance at."""

    channel: str
    relayed: int


class ChannelStore:
    def __init__(self, store: SqlStore) -> None:
        self._store, self._database = store, store.database

    def linked(self) -> list[str]:
        return self._database.column(sa.select(channels.c.table_id))

    def table_in(self, channel: str) -> str | None:
        return self._database.value(sa.select(channels.c.table_id).filter_by(channel=channel))

    def link_of(self, table: str) -> Link | None:
        query = sa.select(channels.c.channel, channels.c.relayed).filter_by(table_id=table)
        return next((Link(*row) for row in self._database.rows(query)), None)

    def link(self, table: str, channel: str, relayed: int) -> None:
        """A table has one channel, so this takes it from any other."""
        with self._database.write_transaction() as connection:
            _unlink(connection, table)
            try:
                connection.execute(
                    channels.insert().values(table_id=table, channel=channel, relayed=relayed)
                )
            except sa.exc.IntegrityError as error:
                raise Conflict("This channel has just been given a table.") from error

    def unlink(self, table: str) -> None:
        with self._store.changing(table) as connection:
            _unlink(connection, table)

    def advance(self, table: str, channel: str, relayed: int, posted: dict[int, str]) -> None:
        """Move the channel's place, with the messages that got it there, if it is still linked."""
        same = channels.update().filter_by(table_id=table, channel=channel)
        with self._database.write_transaction() as connection:
            if connection.execute(same.values(relayed=relayed)).rowcount:
                for subject, message in posted.items():
                    put(connection, posts, {"message": message}, table_id=table, subject=subject)

    def post(self, table: str, subject: int) -> str | None:
        query = sa.select(posts.c.message).filter_by(table_id=table, subject=subject)
        return self._database.value(query)

    def was_member(self, table: str, digest: str) -> bool:
        query = sa.select(members.c.digest).filter_by(table_id=table, digest=digest)
        return self._database.value(query) is not None

    def add_member(self, table: str, digest: str) -> None:
        with self._database.write_transaction() as connection:
            put(connection, members, {}, table_id=table, digest=digest)

    def is_tray(self, table: str) -> bool:
        return self._database.value(sa.select(trays.c.digest).filter_by(table_id=table)) is not None

    def renewed_tray(self, digest: str, lifetime: int) -> str | None:
        """An account's tray, which then lasts for `lifetime` seconds more."""
        table = self._database.value(sa.select(trays.c.table_id).filter_by(digest=digest))
        renew = tables.update().filter_by(id=table).values(expires=int(time.time()) + lifetime)
        with self._database.write_transaction() as connection:
            return table if connection.execute(renew).rowcount else None

    def add_tray(self, table: str, digest: str) -> None:
        with self._database.write_transaction() as connection:
            connection.execute(trays.insert().values(table_id=table, digest=digest))


def _unlink(connection: sa.Connection, table: str) -> None:
    for rows in channels, posts:
        connection.execute(rows.delete().filter_by(table_id=table))
