"""The front ends' one way to a table."""

import json
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager

from zerotable.dice import Dice, SystemDice
from zerotable.errors import Conflict, NotFound
from zerotable.service.budget import Budget
from zerotable.service.credentials import Credential, OnlyWatches, checked_table_id, digest
from zerotable.service.door import Claims, replacing_invite
from zerotable.service.following import Feed
from zerotable.service.lobby import MAX_TABLES, Lobby
from zerotable.service.log import Log
from zerotable.service.reading import Reader, told
from zerotable.service.screens import Screens
from zerotable.store import Change, Receipt, Store
from zerotable.table.audience import EVERYONE
from zerotable.table.command import Command
from zerotable.table.records import Seat
from zerotable.table.signal import placing
from zerotable.table.signal.records import SignalRoll
from zerotable.table.signal.terms import Play, TypedPlay
from zerotable.table.turn import AnyTurn
from zerotable.wording.table.events import ToldEvent

_ONLOOKER = Seat.model_construct(id=EVERYONE, name="")


class Service:
    """`stored_mb_per_hour` is each seat's budget, where seats share a disk with strangers."""

    def __init__(
        self,
        store: Store,
        *,
        dice: Dice | None = None,
        max_tables: int = MAX_TABLES,
        stored_mb_per_hour: int | None = None,
    ) -> None:
        self._store = store
        self._log = Log(store, dice or SystemDice(), Budget(stored_mb_per_hour))
        self.lobby, self.claims = Lobby(self._log, max_tables), Claims(self._log)
        self.screens = Screens(self._log)

    def read(self, who: Credential) -> Reader:
        """As a seat sees the table or, for a screen, as every player does."""
        # Before the state, so that no draft holds a die which the state has yet to hear of.
        drafts = self._log.drafts(who.table)
        try:
            return Reader(self._log, *self._log.authorise(who), drafts)
        except OnlyWatches:
            return self.look_on(who.table)

    def look_on(self, table: str) -> Reader:
        """What every player may see, for a caller that does its own authorising."""
        drafts = self._log.drafts(checked_table_id(table))
        head, state = self._log.current(table)
        return Reader(self._log, head, self._log.turn(head, state, _ONLOOKER), drafts)

    def submit(self, who: Credential, command: Command, key: str | None = None) -> list[ToldEvent]:
        """Carry out a command, and return its events as the seat sees them once they are stored.

        A repeat with the same idempotency `key` gets the first answer.
        """
        key = digest(key) if key else ""
        # Without its defaults, so that a field added in a later version leaves the digest alone.
        given = json.dumps(command.model_dump(exclude_defaults=True), sort_keys=True)
        request = digest(command.type, given)

        def attempt() -> list[ToldEvent]:
            head, turn = self._log.authorise(who, key)
            seat = turn.seat.id
            if earlier := head.receipt:
                if earlier.request != request:
                    raise Conflict("That Idempotency-Key was already used for a different command.")
                return _answer(turn, earlier)
            opened = turn.state.open_rolls
            command.carry_out(turn)
            receipt = Receipt(seat, key, request, head.seq + 1, turn.state.seq) if key else None
            # A GM who revokes their own seat's links keeps the one in their hand.
            kept = {who.digest: seat} if any(e.kind.ends_links for e in turn.events) else {}
            # Or the removed player could come straight back with the invite that they have.
            removes = any(event.seat and event.seat.removed for event in turn.events)
            door = replacing_invite(self._store.links(who.table)) if removes else Change()
            self._log.commit(
                head,
                turn,
                drafts=self._drafts_after(who.table, opened, turn),
                receipt=receipt,
                admit=kept,
                invite=door.invite,
                waiting=door.waiting,
            )
            return told(seat, turn.events)

        return self._log.retrying(who.table, attempt)

    def answer(self, who: Credential, key: str) -> list[ToldEvent]:
        """What the seat's command with that key was answered, without carrying anything out."""
        head, turn = self._log.authorise(who, digest(key))
        if not head.receipt:
            raise NotFound("No command with that Idempotency-Key has been carried out.")
        return _answer(turn, head.receipt)

    def place(
        self,
        who: Credential,
        roll: int,
        change: Callable[[Play], TypedPlay],
        was: TypedPlay | None = None,
    ) -> Play:
        """Replace an open roll's draft with what `change` makes of it, if it is as it `was`."""

        def attempt() -> Play:
            head, turn = self._log.authorise(who)
            found = placing.own_roll(turn, roll)
            before = placing.current_draft(found, self._log.drafts(who.table).get(roll, {}))
            draft = placing.checked_draft(found, change(before))
            if was is not None and before not in (draft, placing.tidied(was)):
                raise Conflict("The dice have been moved on another screen.")
            self._log.write(head, Change(drafts={roll: json.dumps(draft)}))
            return draft

        return self._log.retrying(who.table, attempt)

    def _drafts_after(
        self, table: str, before: Mapping[int, SignalRoll], turn: AnyTurn
    ) -> dict[int, str | None]:
        """A draft ends with its roll, and follows its amendments."""
        after = turn.state.open_rolls
        changed = [roll for roll in before if after.get(roll) is not before[roll]]
        plays = self._log.drafts(table) if any(roll in after for roll in changed) else {}
        return {
            roll: json.dumps(placing.amended_draft(before[roll], after[roll], plays[roll]))
            if roll in after and roll in plays
            else None
            for roll in changed
        }

    def feed(self, table: str, after: int | None = None) -> Feed:
        """For a caller that does its own authorising."""
        return Feed(self._log, table, after)

    def watching(self, table: str, wake: Callable[[], object]) -> AbstractContextManager[None]:
        """`wake` is called from any thread when there may be news, and must not block."""
        return self._store.watching(table, wake)

    def ping(self) -> None:
        self._store.ping()


def _answer(turn: AnyTurn, receipt: Receipt) -> list[ToldEvent]:
    return told(turn.seat.id, turn.logged(range(receipt.first_seq, receipt.last_seq + 1)))
