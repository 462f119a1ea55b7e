"""What ties tables to chat channels: links, posted messages, past members and trays."""

import time
from typing import Any, NamedTuple

import sqlalchemy as sa

from zerotable.errors import Conflict
from zerotable.store.database import Database
from zerotable.store.schema import channels, members, posts, tables, trays


class Link(NamedTuple):
    """`relayed` is the last event that the channel has had its chance at."""

    channel: str
    relayed: int


class ChannelStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def linked(self) -> list[str]:
        with self._database.reading() as connection:
            return list(connection.scalars(sa.select(channels.c.table_id)))

    def table_in(self, channel: str) -> str | None:
        return self._text(sa.select(channels.c.table_id).filter_by(channel=channel))

    def link_of(self, table: str) -> Link | None:
        query = sa.select(channels.c.channel, channels.c.relayed).filter_by(table_id=table)
        with self._database.reading() as connection:
            row = connection.execute(query).first()
        return Link(*row) if row else None

    def link(self, table: str, link: Link) -> None:
        """A table has one channel, so this takes it from any other."""
        with self._database.writing() as connection:
            _unlink(connection, table)
            try:
                connection.execute(channels.insert().values(table_id=table, **link._asdict()))
            except sa.exc.IntegrityError as error:
                raise Conflict("This channel has just been given a table.") from error

    def unlink(self, table: str) -> None:
        with self._database.writing() as connection:
            _unlink(connection, table)

    def advance(self, table: str, link: Link, posted: dict[int, str]) -> None:
        """Move the channel's place, with the messages that got it there, if it is still linked."""
        same = channels.update().filter_by(table_id=table, channel=link.channel)
        with self._database.writing() as connection:
            if connection.execute(same.values(relayed=link.relayed)).rowcount:
                for subject, message in posted.items():
                    key = {"table_id": table, "subject": subject}
                    connection.execute(posts.delete().filter_by(**key))
                    connection.execute(posts.insert().values(**key, message=message))

    def post(self, table: str, subject: int) -> str | None:
        return self._text(sa.select(posts.c.message).filter_by(table_id=table, subject=subject))

    def was_member(self, table: str, digest: str) -> bool:
        query = sa.select(members.c.digest).filter_by(table_id=table, digest=digest)
        return self._text(query) is not None

    def add_member(self, table: str, digest: str) -> None:
        with self._database.writing() as connection:
            connection.execute(members.delete().filter_by(table_id=table, digest=digest))
            connection.execute(members.insert().values(table_id=table, digest=digest))

    def is_tray(self, table: str) -> bool:
        return self._text(sa.select(trays.c.digest).filter_by(table_id=table)) is not None

    def renewed_tray(self, digest: str, lifetime: int) -> str | None:
        """An account's tray, which then lasts for `lifetime` seconds more."""
        table = self._text(sa.select(trays.c.table_id).filter_by(digest=digest))
        renew = tables.update().filter_by(id=table).values(expires=int(time.time()) + lifetime)
        with self._database.writing() as connection:
            return table if connection.execute(renew).rowcount else None

    def add_tray(self, table: str, digest: str) -> None:
        with self._database.writing() as connection:
            connection.execute(trays.insert().values(table_id=table, digest=digest))

    def _text(self, query: sa.Select[Any]) -> str | None:
        with self._database.reading() as connection:
            found: str | None = connection.scalar(query)
        return found


def _unlink(connection: sa.Connection, table: str) -> None:
    for rows in channels, posts:
        connection.execute(rows.delete().filter_by(table_id=table))
