"""Whole tables: making, listing and deleting them, with their invites and credentials."""

import secrets
import time
from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from zerotable.errors import OverLimit
from zerotable.store import changes, log, postgres, schema
from zerotable.store.database import Database
from zerotable.store.schema import credentials, tables
from zerotable.table.records import Event, Play
from zerotable.table.state import State

_QUICK_EVENTS = 1_000


class Tables:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(
        self,
        table: str,
        events: Sequence[Event],
        state: State,
        *,
        invite: str,
        admit: Mapping[str, int],
        most: int,
        drafts: Mapping[int, Play] | None = None,
        lifetime: int | None = None,
    ) -> None:
        """Passing tables are counted apart from lasting ones, so that they crowd none out."""
        now = int(time.time())
        alike = tables.c.expires.is_(None) if lifetime is None else tables.c.expires.is_not(None)
        rows = log.event_rows(table, events)
        with self._database.writing(patient=len(rows) > _QUICK_EVENTS) as connection:
            connection.execute(
                tables.insert().values(
                    id=table,
                    incarnation=secrets.token_hex(8),
                    invite=invite,
                    head=state.seq,
                    touched=0,
                    expires=None if lifetime is None else now + lifetime,
                )
            )
            connection.execute(schema.events.insert(), rows)
            log.write_snapshot(connection, table, state)
            for digest, seat in admit.items():
                log.write_credential(connection, table, digest, seat)
            for roll, play in (drafts or {}).items():
                log.write_draft(connection, table, roll, play)
            # Last, so that a long import keeps nobody else from making a table.
            postgres.lock(connection, postgres.COUNTING_TABLES)
            connection.execute(tables.delete().where(tables.c.expires < now))
            if connection.execute(sa.select(sa.func.count()).where(alike)).scalar_one() > most:
                raise OverLimit(f"This server has its limit of {most:,} tables. Ask its host.")

    def lasting(self) -> list[str]:
        query = sa.select(tables.c.id).where(tables.c.expires.is_(None)).order_by(tables.c.id)
        with self._database.reading() as connection:
            return list(connection.scalars(query))

    def delete(self, table: str) -> None:
        with self._database.writing() as connection:
            connection.execute(tables.delete().filter_by(id=table))
            changes.notify(self._database, connection, table)

    def invite(self, table: str) -> str | None:
        with self._database.reading() as connection:
            invite: str | None = connection.scalar(sa.select(tables.c.invite).filter_by(id=table))
        return invite

    def replace_invite(self, table: str, invite: str) -> None:
        with self._database.writing() as connection:
            connection.execute(tables.update().filter_by(id=table).values(invite=invite))

    def admit(self, head: log.Head, digest: str, seat: int, most: int) -> None:
        """Add a credential, unless the log has moved on: it may have revoked the one that asked."""
        same = tables.update().filter_by(id=head.table, incarnation=head.incarnation, head=head.seq)
        held = sa.select(sa.func.count()).select_from(credentials)
        with self._database.writing() as connection:
            if not connection.execute(same.values(head=head.seq)).rowcount:
                raise log.Overtaken
            count = connection.execute(held.filter_by(table_id=head.table, seat=seat)).scalar_one()
            if count >= most:
                raise OverLimit(f"The limit is {most:,} links to one seat. Revoke the old ones.")
            log.write_credential(connection, head.table, digest, seat)
