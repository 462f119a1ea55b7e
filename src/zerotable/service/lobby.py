"""Getting to a table: making, importing and deleting one; invites, seats and their links."""

import threading
from dataclasses import dataclass, replace
from typing import IO

from zerotable.errors import TooFast
from zerotable.games import Game
from zerotable.service import credentials, importing
from zerotable.service.credentials import Credential, OnlyWatches
from zerotable.service.door import check_room, ending_claims, replacing_invite
from zerotable.service.log import WAIT_SECONDS, Log, change_for
from zerotable.service.screens import screens_in
from zerotable.store import Change, Head
from zerotable.table import practice
from zerotable.table.audience import EVERYONE, GM
from zerotable.table.catalog import GAMES, AnySetupView
from zerotable.table.commands import seats, setup
from zerotable.table.state import State
from zerotable.table.turn import AnyTurn
from zerotable.table.views import SeatView, seen

MAX_TABLES = 1_000
PRACTICE_SECONDS = 24 * 60 * 60


@dataclass(frozen=True)
class Created:
    id: str
    token: str
    invite: str


class Lobby:
    def __init__(self, log: Log, max_tables: int) -> None:
        self._log, self._store, self._max_tables = log, log.store, max_tables
        self._importing = threading.Lock()

    def create(
        self,
        name: str,
        game: Game,
        gm_name: str = "GM",
        *,
        lifetime: int | None = None,
        preset: str | None = None,
    ) -> Created:
        """A new table, and its GM's token. With a `lifetime` in seconds, it does not last."""
        turn = setup.create(GAMES[game], name, gm_name, preset=preset)
        return self._open(_first(turn), GM, lifetime)

    def practice(self, game: Game) -> Created:
        """A table for one, where a roll has been called for. The token is the player's."""
        turn, seat = practice.lesson(GAMES[game])
        return self._open(_first(turn), seat, PRACTICE_SECONDS)

    def practice_again(self, who: Credential) -> None:
        def attempt() -> None:
            head, turn = self._log.authorise(who)
            practice.call_again(turn)
            self._log.commit(head, turn)

        self._log.retrying(who.table, attempt)

    def import_table(
        self, export: IO[bytes], progress: importing.Progress = lambda *_: None
    ) -> Created:
        """A new table from a GM's export. Its seats are there, and wait for new links."""
        # One at a time, since each takes its share of the processor from the tables in play.
        if not self._importing.acquire(timeout=WAIT_SECONDS):
            raise TooFast("Another table is being imported. Try again in a minute.")
        try:
            with importing.checked(export, progress) as first:
                return self._open(first, GM, None)
        finally:
            self._importing.release()

    def delete(self, who: Credential) -> None:
        self._log.authorise(who)[1].gm_only("delete the table")
        self._store.delete(who.table)

    def invite(self, who: Credential, *, new: bool = False) -> str:
        """For the GM, and for a screen while the GM has it show the invite."""

        def attempt() -> str:
            head, turn = self._log.authorise(who)
            turn.gm_only("see or replace the invite")
            if not new:
                return head.invite
            change = replacing_invite(self._store.links(who.table))
            self._log.write(head, change)
            return str(change.invite)

        try:
            return self._log.retrying(who.table, attempt)
        except OnlyWatches:
            head, _ = self._log.current(who.table)  # first, so that it is never a later invite
            screen = screens_in(self._store.links(who.table)).get(who.digest)
            if new or not (screen and screen.invite):
                raise
            return head.invite

    def invited(self, table: str, invite: str) -> AnySetupView:
        """The table that an invite opens."""
        head, state = self._log.current(credentials.checked_table_id(table))
        credentials.check_invite(invite, head.invite)
        return _public(state)

    def join(
        self, table: str, invite: str, name: str, token: str | None = None
    ) -> tuple[SeatView, str]:
        """A new seat and its token. With the newcomer's own `token`, it is safe to repeat."""
        self.invited(table, invite)
        token = token or credentials.new_token()
        return self.seat(Credential.of_token(table, token), name), token

    def seat(self, newcomer: Credential, name: str) -> SeatView:
        """Seat someone whom the caller has let in. One who has a seat keeps it."""

        def attempt() -> SeatView:
            head, state = self._log.current(newcomer.table, newcomer.digest)
            if held := state.seats.get(head.seat or 0):
                return SeatView.of(held)
            links = self._store.links(newcomer.table)
            credentials.check_no_screen(links.waiting.get(newcomer.digest))
            turn = seats.join(GAMES[state.setup.game], state, name)
            ended = ending_claims(links, newcomer.digest)
            self._log.commit(head, turn, admit={newcomer.digest: turn.seat.id}, waiting=ended)
            return SeatView.of(turn.seat)

        return self._log.retrying(newcomer.table, attempt)

    def seat_of(self, who: Credential) -> SeatView | None:
        head, state = self._log.current(who.table, who.digest)
        return SeatView.of(seat) if (seat := state.seats.get(head.seat or 0)) else None

    def seat_id(self, who: Credential) -> int | None:
        """Without reading the table, and with no refusal."""
        head = self._store.head(who.table, who.digest)
        return head.seat if head else None

    def check_seated(self, who: Credential) -> None:
        """Refuse a screen too, which may read the table."""
        self._log.authorise(who)

    def link(self, who: Credential, seat: int) -> str:
        """One more token: to one's own seat or, for the GM, to any."""
        token = credentials.new_token()
        self.admit(who, seat, Credential.of_token(who.table, token))
        return token

    def admit(self, who: Credential, seat: int, other: Credential) -> None:
        """Let another credential act as a seat that `who` may act for."""

        def attempt() -> None:
            head, turn = self._log.authorise(who)
            turn.owner_only(seat, "seat")
            turn.seated(seat)
            check_room(self._store.links(who.table), seat)
            self._admit(head, other, seat)

        self._log.retrying(who.table, attempt)

    def every_table(self) -> dict[str, AnySetupView]:
        """For whoever runs the server."""
        return {table: _public(self._log.current(table)[1]) for table in self._store.lasting()}

    def delete_any(self, table: str) -> None:
        """For whoever runs the server."""
        self._store.delete(table)

    def recover(self, table: str) -> str:
        """A new token for the GM, for whoever runs the server."""
        token = credentials.new_token()
        gm = Credential.of_token(table, token)
        self._log.retrying(table, lambda: self._admit(self._log.current(table)[0], gm, GM))
        return token

    def _admit(self, head: Head, who: Credential, seat: int) -> None:
        self._log.write(head, Change(admit={who.digest: seat}))

    def _open(self, first: Change, seat: int, lifetime: int | None) -> Created:
        made = Created(
            credentials.new_table_id(), credentials.new_token(), credentials.new_invite()
        )
        admit = {Credential.of_token(made.id, made.token).digest: seat}
        first = replace(first, invite=made.invite, admit=admit)
        self._store.create(made.id, first, most=self._max_tables, lifetime=lifetime)
        return made


def _first(turn: AnyTurn) -> Change:
    return replace(change_for(turn.events), snapshot=turn.state.model_dump_json())


def _public(state: State) -> AnySetupView:
    view: AnySetupView = seen(state.setup, EVERYONE)
    return view
