"""The front ends' one way to a table."""

import json
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import Any

from zerotable.dice import Dice, SystemDice
from zerotable.errors import Conflict, NotFound
from zerotable.service.budget import Budget
from zerotable.service.catalog import SERVICE_GAMES
from zerotable.service.claims import Claims
from zerotable.service.credentials import Credential, ReadOnly, checked_table_id, digest
from zerotable.service.following import Feed
from zerotable.service.lobby import MAX_TABLES, Lobby, replacing_invite
from zerotable.service.log import Log, Writer, retried
from zerotable.service.reading import Reader, describe_events
from zerotable.service.screens import Screens
from zerotable.service.seat_log import SeatLog
from zerotable.store import Change, Head, Receipt, Store
from zerotable.table.audience import EVERYONE
from zerotable.table.command import Command
from zerotable.table.fields import Draft
from zerotable.table.records import RollRecord, Seat
from zerotable.table.turn import AnyTurn
from zerotable.wording.table.events import DescribedEvent

_ONLOOKER = Seat.model_construct(id=EVERYONE, name="")


class Service(Writer):
    """`stored_mb_per_hour` is each seat's budget, where seats share a disk with strangers."""

    def __init__(
        self,
        store: Store,
        *,
        dice: Dice | None = None,
        max_tables: int = MAX_TABLES,
        stored_mb_per_hour: int | None = None,
    ) -> None:
        super().__init__(Log(store, dice or SystemDice(), Budget(stored_mb_per_hour)))
        self.lobby, self.claims = Lobby(self._log, max_tables), Claims(self._log)
        self.screens = Screens(self._log)

    def read(self, who: Credential) -> Reader:
        """As a seat sees the table or, for a screen, as every player does."""
        # Before the state, so that no draft holds a die which the state has yet to hear of.
        drafts = self._log.drafts(who.table)
        try:
            return Reader(self._log, *self._log.authorise(who), drafts)
        except ReadOnly:
            return self.read_as_onlooker(who.table)

    def read_as_onlooker(self, table: str) -> Reader:
        """What every player may see, for a caller that does its own authorising."""
        drafts = self._log.drafts(checked_table_id(table))
        head, state = self._log.current(table)
        return Reader(self._log, head, self._log.turn(head, state, _ONLOOKER), drafts)

    @retried
    def submit(
        self, who: Credential, command: Command, key: str | None = None
    ) -> list[DescribedEvent]:
        """Carry out a command, and return its events as the seat sees them once they are stored.

        A repeat with the same idempotency `key` gets the first answer.
        """
        key = digest(key) if key else ""
        # Without its defaults, so that a field added in a later version leaves the digest alone.
        given = json.dumps(command.model_dump(exclude_defaults=True), sort_keys=True)
        request = digest(command.type, given)
        head, turn = self._log.authorise(who, key)
        seat, opened = turn.seat.id, turn.state.open_rolls
        if head.receipt:
            if head.receipt.request != request:
                raise Conflict("That Idempotency-Key was already used for a different command.")
            return self._first_answer(head, turn)
        command.execute(turn)
        # Or a removed player could come straight back with the invite that they have.
        removes = any(event.seat and event.seat.removed for event in turn.events)
        access = replacing_invite(self._store.grants(who.table)) if removes else Change()
        # A GM who revokes their own seat's links keeps the one in their hand.
        kept = {who.digest: head.grant} if any(e.kind.ends_links for e in turn.events) else {}
        self._log.commit(
            head,
            turn,
            drafts=self._drafts_after(who.table, opened, turn),
            receipt=Receipt(seat, key, request, head.seq + 1, turn.state.seq) if key else None,
            invite=access.invite,
            grants={**access.grants, **kept},
        )
        return describe_events(seat, turn.events)

    def answer(self, who: Credential, key: str) -> list[DescribedEvent]:
        """What the seat's command with that key was answered, without carrying anything out."""
        return self._first_answer(*self._log.authorise(who, digest(key)))

    @retried
    def place(
        self, who: Credential, roll: int, change: Callable[[Draft], Any], was: Any = None
    ) -> Draft:
        """Replace an open roll's draft with what `change` makes of it, if it is as it `was`."""
        head, turn = self._log.authorise(who)
        stored = self._log.drafts(who.table).get(roll, {})
        draft = SERVICE_GAMES[turn.state.setup.game].place(turn, roll, stored, change, was)
        self._log.write(head, Change(drafts={roll: json.dumps(draft)}))
        return draft

    def feed(self, table: str, after: int | None = None) -> Feed:
        """For a caller that does its own authorising."""
        return Feed(self._log, table, after)

    def watching(self, table: str, wake: Callable[[], object]) -> AbstractContextManager[None]:
        """`wake` is called from any thread when there may be news, and must not block."""
        return self._store.watching(table, wake)

    def ping(self) -> None:
        self._store.ping()

    def _first_answer(self, head: Head, turn: AnyTurn) -> list[DescribedEvent]:
        if not head.receipt:
            raise NotFound("No command with that Idempotency-Key has been carried out.")
        # It may be past `head`, if another process has just given it.
        seat, _, _, first, last = head.receipt
        log = SeatLog(self._store, head, turn.state, seat)
        return describe_events(seat, log.records(after=first - 1, upto=last, most=last - first + 1))

    def _drafts_after(
        self, table: str, before: Mapping[int, RollRecord], turn: AnyTurn
    ) -> dict[int, str | None]:
        """A draft ends with its roll, and follows its amendments."""
        game, after = SERVICE_GAMES[turn.state.setup.game], turn.state.open_rolls
        changed = [roll for roll in before if after.get(roll) is not before[roll]]
        drafts = self._log.drafts(table) if any(roll in after for roll in changed) else {}
        return {
            roll: json.dumps(game.draft_now(before[roll], after[roll], drafts[roll]))
            if roll in after and roll in drafts
            else None
            for roll in changed
        }
