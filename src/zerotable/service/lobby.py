"""Getting to a table: making, importing and deleting one; invites, seats and their links."""

import secrets
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from zerotable.errors import NotFound, NotSeated, TooFast
from zerotable.service import credentials
from zerotable.service.credentials import Credential
from zerotable.service.play import Service
from zerotable.store import Tables
from zerotable.store.database import WAIT_SECONDS
from zerotable.table import archive, practice, seating
from zerotable.table.records import GM, Event, Game, Play, Seat
from zerotable.table.state import State

MAX_TABLES = 1_000
MAX_LINKS_PER_SEAT = 1_000
PRACTICE_SECONDS = 24 * 60 * 60


@dataclass(frozen=True)
class Created:
    id: str
    token: str
    invite: str


class Lobby:
    def __init__(self, service: Service, max_tables: int = MAX_TABLES) -> None:
        self._service, self._max_tables = service, max_tables
        self._tables = Tables(service.database)
        self._importing = threading.Lock()

    def create(
        self, name: str, game: Game, gm_name: str = "GM", *, lifetime: int | None = None
    ) -> Created:
        """A new table, and its GM's token. With a `lifetime` in seconds, it does not last."""
        turn = seating.create(name, game, gm_name)
        return self._store(turn.events, turn.state, GM, lifetime=lifetime)

    def practice(self, game: Game) -> Created:
        """A table for one, where a roll has been called for. The token is the player's."""
        events, state, seat = practice.lesson(game)
        return self._store(events, state, seat, lifetime=PRACTICE_SECONDS)

    def import_table(self, content: bytes) -> Created:
        """A new table from a GM's export. Its seats are there, and wait for new links."""
        # One at a time, since an export takes many times its size in memory while it is checked.
        if not self._importing.acquire(timeout=WAIT_SECONDS):
            raise TooFast("Another table is being imported. Try again in a minute.")
        try:
            export, state = archive.read(content)
            return self._store(export.events, state, GM, drafts=export.drafts)
        finally:
            self._importing.release()

    def delete(self, who: Credential) -> None:
        self._service.sit(who)[1].gm_only("delete the table")
        self._tables.delete(who.table)
        self._service.announcer.announce(who.table)

    def invite(self, who: Credential, *, replace: bool = False) -> str:
        self._service.sit(who)[1].gm_only("see or replace the invite")
        if replace:
            self._tables.replace_invite(who.table, credentials.new_invite())
        return self._invite(who.table)

    def invited(self, table: str, invite: str) -> State:
        """The table that an invite opens."""
        right = self._invite(credentials.checked_table_id(table))
        if not secrets.compare_digest(right.encode(), invite.strip().encode(errors="replace")):
            raise NotSeated(
                "That invite is not this table's current one. Ask the GM for a new one."
            )
        return self._service.current(table)[1]

    def join(self, table: str, invite: str, name: str) -> tuple[Seat, str]:
        """A new seat and its token."""
        self.invited(table, invite)
        token = credentials.new_token()
        return self.seat(Credential.of_token(table, token), name), token

    def seat(self, newcomer: Credential, name: str) -> Seat:
        """Seat someone whom the caller has let in. One who has a seat keeps it."""

        def attempt() -> Seat:
            head, state = self._service.current(newcomer.table, newcomer.digest)
            if head.seat in state.seats:
                return state.seats[head.seat]
            turn = seating.join(state, name)
            self._service.commit(head, turn, admit={newcomer.digest: turn.seat.id})
            return turn.seat

        return self._service.racing(newcomer.table, attempt)

    def link(self, who: Credential, seat: int) -> str:
        """One more token: to one's own seat or, for the GM, to any."""
        token = credentials.new_token()
        self.admit(who, seat, Credential.of_token(who.table, token))
        return token

    def admit(self, who: Credential, seat: int, other: Credential) -> None:
        """Let another credential act as a seat that `who` may act for."""

        def attempt() -> None:
            head, turn = self._service.sit(who)
            turn.owner_only(seat, "seat")
            turn.seated(seat)
            self._tables.admit(head, other.digest, seat, MAX_LINKS_PER_SEAT)

        self._service.racing(who.table, attempt)

    def every_table(self) -> dict[str, State]:
        """For whoever runs the server."""
        return {table: self._service.current(table)[1] for table in self._tables.lasting()}

    def recover(self, table: str) -> str:
        """A new token for the GM, for whoever runs the server."""
        token = credentials.new_token()
        digest = Credential.of_token(table, token).digest

        def attempt() -> None:
            self._tables.admit(self._service.current(table)[0], digest, GM, 2 * MAX_LINKS_PER_SEAT)

        self._service.racing(table, attempt)
        return token

    def _invite(self, table: str) -> str:
        if invite := self._tables.invite(table):
            return invite
        raise NotFound(credentials.NO_TABLE)

    def _store(
        self,
        events: Sequence[Event],
        state: State,
        seat: int,
        *,
        drafts: Mapping[int, Play] | None = None,
        lifetime: int | None = None,
    ) -> Created:
        made = Created(
            credentials.new_table_id(), credentials.new_token(), credentials.new_invite()
        )
        self._tables.create(
            made.id,
            events,
            state,
            invite=made.invite,
            admit={Credential.of_token(made.id, made.token).digest: seat},
            most=self._max_tables,
            drafts=drafts,
            lifetime=lifetime,
        )
        return made
