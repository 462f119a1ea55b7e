"""Changing a table."""

import json
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

from zerotable.dice import Dice, SystemDice
from zerotable.errors import Conflict, NotFound, NotSeated, Unavailable
from zerotable.service.announcer import Announcer
from zerotable.service.credentials import NO_TABLE, Credential, digest
from zerotable.service.states import States
from zerotable.store import Answer, Database, Head, Log, Overtaken
from zerotable.store.database import WAIT_SECONDS, InDoubt
from zerotable.table import fields, open_rolls, views
from zerotable.table.commands import Command, RevokeLinks
from zerotable.table.decide import decide, roll_named
from zerotable.table.records import Event, Play
from zerotable.table.state import State
from zerotable.table.turn import Turn

_Result = TypeVar("_Result")


class Service:
    def __init__(
        self, database: str | Path | None = None, *, dice: Dice | None = None, create: bool = True
    ) -> None:
        self.database = Database(database, create=create)
        self.log = Log(self.database)
        self.announcer = Announcer(self.database)
        self._dice = dice or SystemDice()
        self._states = States(self.log)
        # The database settles races. These only spare our own threads from losing them.
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    def close(self) -> None:
        self.announcer.close()
        self.database.close()

    def current(self, table: str, credential: str = "", key: str = "") -> tuple[Head, State]:
        """A table as it stands, for a caller that does its own authorising."""
        for _ in range(2):  # a restore can replace the table between the two reads
            head = self.log.head(table, credential, key)
            if not (head and (state := self._states.at(head))):
                continue
            if state.seq == head.seq or not credential:
                return head, state
            # The log moved on meanwhile, and may have revoked the credential or used the key.
            later = self.log.head(table, credential, key)
            if later and later.incarnation == head.incarnation:
                return later._replace(seq=state.seq), state
        raise NotFound(NO_TABLE)

    def sit(self, who: Credential, key: str = "") -> tuple[Head, Turn]:
        """Authorise a seat. The turn is for looking: only `submit` commits one."""
        head, state = self.current(who.table, who.digest, key)
        if head.seat not in state.seats:
            raise NotSeated("You have no seat at this table. Ask its GM for a link.")
        return head, Turn(state, state.seats[head.seat], self._dice)

    def submit(self, who: Credential, command: Command, key: str | None = None) -> list[Event]:
        """Carry out a command, and return its events as the seat sees them once they are on disk.

        A repeat with the same idempotency `key` gets the first answer.
        """
        key = None if key is None else digest(key)
        request = _request_digest(command) if key else ""

        def attempt() -> list[Event]:
            head, turn = self.sit(who, key or "")
            seat = turn.seat.id
            if key and head.repeat and (earlier := self.log.answer(who.table, seat, key)):
                return views.events_for(seat, self._repeated(who.table, earlier, request))
            self.recall(who.table, turn, roll_named(command))
            first = turn.next_id
            decide(turn, command)
            answer = Answer(seat, key, request, first, turn.state.seq) if key else None
            # A GM who revokes their own seat's links keeps the one in their hand.
            kept = {who.digest: seat} if isinstance(command, RevokeLinks) else None
            self.commit(head, turn, answer=answer, admit=kept)
            return views.events_for(seat, turn.events)

        return self.racing(who.table, attempt)

    def place(self, who: Credential, roll: int, change: Callable[[Play], fields.Play]) -> Play:
        """Replace an open roll's draft with what `change` makes of it."""

        def attempt() -> Play:
            head, turn = self.sit(who)
            self.recall(who.table, turn, roll)
            before = self.log.drafts(who.table).get(roll, {})
            play = change(open_rolls.current_draft(turn.open_roll(roll), before))
            draft = open_rolls.checked_draft(turn, roll, play)
            self.log.save_draft(head, turn.state.seq, roll, draft)
            self.announcer.announce(who.table)
            return draft

        return self.racing(who.table, attempt)

    def recall(self, table: str, turn: Turn, roll: int | None) -> None:
        """Give a turn the finished roll that it is about."""
        if roll is not None and roll not in turn.state.open_rolls:
            last = self.log.last_of_roll(table, roll, turn.state.seq)
            turn.past = last.roll if last else None

    def commit(
        self,
        head: Head,
        turn: Turn,
        *,
        answer: Answer | None = None,
        admit: dict[str, int] | None = None,
    ) -> None:
        self.log.append(head, turn.events, turn.state, answer=answer, admit=admit)
        self._states.keep(head, turn.state)
        self.announcer.announce(head.table)

    def racing(self, table: str, attempt: Callable[[], _Result]) -> _Result:
        """Try until no other process gets in first. The dice of a lost try are never seen."""
        deadline = time.monotonic() + WAIT_SECONDS
        lock = self._locks.setdefault(table, threading.Lock())
        if lock.acquire(timeout=WAIT_SECONDS):
            try:
                while True:
                    try:
                        return attempt()
                    except Overtaken:
                        if time.monotonic() > deadline:
                            break
                    except InDoubt:
                        self.announcer.announce(table)
                        raise
            finally:
                lock.release()
        raise Unavailable("The table is too busy. Try again in a moment.")

    def _repeated(self, table: str, earlier: Answer, request: str) -> list[Event]:
        if earlier.request != request:
            raise Conflict("That Idempotency-Key was already used for a different command.")
        return self.log.events(table, after=earlier.first_seq - 1, upto=earlier.last_seq)


def _request_digest(command: Command) -> str:
    """Without its defaults, so that a field added in a later version leaves the digest alone."""
    given = command.model_dump(exclude_defaults=True)
    return digest(command.type, json.dumps(given, sort_keys=True))
