"""Getting to a table: making, importing and deleting one; invites, seats and their links."""

import threading
from dataclasses import dataclass, replace
from typing import IO

from zerotable.errors import TooFast
from zerotable.games import Game
from zerotable.service import credentials, importing
from zerotable.service.claims import check_room
from zerotable.service.credentials import Credential
from zerotable.service.log import WAIT_SECONDS, Log, Writer, change_for, retried
from zerotable.store import Change, Grant, Grants
from zerotable.table.audience import EVERYONE, GM
from zerotable.table.catalog import GAMES, AnySetupView
from zerotable.table.commands import seats, setup
from zerotable.table.state import State
from zerotable.table.views import SeatView, view_of

MAX_TABLES = 1_000


@dataclass(frozen=True)
class Created:
    id: str
    token: str
    invite: str


class Lobby(Writer):
    def __init__(self, log: Log, max_tables: int) -> None:
        super().__init__(log)
        self._max_tables, self._importing = max_tables, threading.Lock()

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
        return self._open(change_for(turn.events, snapshot=turn.state.model_dump_json()), lifetime)

    def import_table(
        self, export: IO[bytes], progress: importing.Progress = lambda *_: None
    ) -> Created:
        """A new table from a GM's export. Its seats are there, and wait for new links."""
        # One at a time, since each takes its share of the processor from the tables in play.
        if not self._importing.acquire(timeout=WAIT_SECONDS):
            raise TooFast("Another table is being imported. Try again in a minute.")
        try:
            with importing.checked(export, progress) as first:
                return self._open(first, None)
        finally:
            self._importing.release()

    def delete(self, who: Credential) -> None:
        self._log.authorise(who)[1].gm_only("delete the table")
        self._store.delete(who.table)

    @retried
    def invite(self, who: Credential, *, new: bool = False) -> str:
        """For the GM, and for a screen while the GM has it show the invite."""
        head, _ = self._log.current(who.table, who.digest)
        if head.grant and head.grant.shows_invite and not new:
            return head.invite
        head, turn = self._log.authorise(who)
        turn.gm_only("see or replace the invite")
        if not new:
            return head.invite
        change = replacing_invite(self._store.grants(who.table))
        self._log.write(head, change)
        return str(change.invite)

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

    @retried
    def seat(self, newcomer: Credential, name: str) -> SeatView:
        """Seat someone whom the caller has let in. One who has a seat keeps it."""
        head, state = self._log.current(newcomer.table, newcomer.digest)
        if held := state.seats.get(head.seat or 0):
            return SeatView.of(held)
        credentials.refuse_screen(head.grant)
        turn = seats.join(GAMES[state.setup.game], state, name)
        self._log.commit(head, turn, grants={newcomer.digest: Grant("seat", turn.seat.id)})
        return SeatView.of(turn.seat)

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

    @retried
    def admit(self, who: Credential, seat: int, other: Credential) -> None:
        """Let another credential act as a seat that `who` may act for."""
        head, turn = self._log.authorise(who)
        turn.owner_only(seat, "seat")
        turn.seated(seat)
        check_room(self._store.grants(who.table), seat)
        self._log.write(head, Change(grants={other.digest: Grant("seat", seat)}))

    def every_table(self) -> dict[str, AnySetupView]:
        """For whoever runs the server."""
        return {
            table: _public(self._log.current(table)[1]) for table in self._store.permanent_tables()
        }

    def delete_any(self, table: str) -> None:
        """For whoever runs the server."""
        self._store.delete(table)

    def recover(self, table: str) -> str:
        """A new token for the GM, for whoever runs the server."""
        token = credentials.new_token()
        change = Change(grants={Credential.of_token(table, token).digest: Grant("seat", GM)})
        self._log.retrying(table, lambda: self._log.write(self._log.current(table)[0], change))
        return token

    def _open(self, first: Change, lifetime: int | None) -> Created:
        made = Created(
            credentials.new_table_id(), credentials.new_token(), credentials.new_invite()
        )
        grants = {Credential.of_token(made.id, made.token).digest: Grant("seat", GM)}
        first = replace(first, invite=made.invite, grants=grants)
        self._store.create(made.id, first, most=self._max_tables, lifetime=lifetime)
        return made


def replacing_invite(grants: Grants) -> Change:
    """Claims were made with the old one, and it may have got out by being on a screen."""
    changed: dict[str, Grant | None] = dict.fromkeys(grants.of_kind("claim"))
    changed |= {
        key: it._replace(shows_invite=False) for key, it in grants.of_kind("screen").items()
    }
    return Change(invite=credentials.new_invite(), grants=changed)


def _public(state: State) -> AnySetupView:
    view: AnySetupView = view_of(state.setup, EVERYONE)
    return view
