"""Tables that last as long as this process."""

import secrets
import threading
import time
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from itertools import islice

from zerotable.store import Change, Head, Links, Overtaken, Passage, Receipt, Row, TooManyTables
from zerotable.store.watchers import Watchers


@dataclass
class _Kept:
    incarnation: str = ""
    expires: float | None = None
    invite: str = ""
    snapshot: str | None = None
    rows: list[Row] = field(default_factory=list)
    receipts: dict[tuple[int | None, str], Receipt] = field(default_factory=dict)
    drafts: dict[int, str] = field(default_factory=dict)
    seats: dict[str, int] = field(default_factory=dict)
    waiting: dict[str, int] = field(default_factory=dict)
    indexed: int = 0
    passages: dict[int, dict[int, Passage]] = field(default_factory=dict)

    def index(self, row: Row) -> Row:
        if row.passages is not None and row.seq == self.indexed + 1:
            for passage in map(Passage._make, row.passages):
                self.passages.setdefault(passage.subject, {})[passage.part] = passage
            self.indexed = row.seq
        return row

    def apply(self, change: Change) -> None:
        self.rows.extend(map(self.index, change.rows))
        self.invite = change.invite or self.invite
        self.snapshot = change.snapshot or self.snapshot
        if receipt := change.receipt:
            self.receipts[receipt.seat, receipt.key] = receipt
        drafts = {**self.drafts, **change.drafts}
        self.drafts = {roll: play for roll, play in drafts.items() if play is not None}
        seats = {digest: seat for digest, seat in self.seats.items() if seat not in change.revoke}
        self.seats = {**seats, **change.admit}
        self.waiting = {
            digest: seat
            for digest, seat in {**self.waiting, **change.waiting}.items()
            if seat and seat not in change.revoke and digest not in self.seats
        }


class MemoryStore:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._tables: dict[str, _Kept] = {}
        self._watchers = Watchers()

    def create(self, table: str, first: Change, *, most: int, lifetime: int | None = None) -> None:
        now = time.time()
        new = _Kept(secrets.token_hex(8), None if lifetime is None else now + lifetime)
        new.apply(first)
        with self._lock:
            live = {name: t for name, t in self._tables.items() if (t.expires or now) >= now}
            if sum((kept.expires is None) == (lifetime is None) for kept in live.values()) >= most:
                raise TooManyTables(most)
            self._tables = {**live, table: new}

    def write(self, head: Head, change: Change) -> None:
        with self._lock:
            kept = self._kept(head.table)
            if (kept.incarnation, len(kept.rows)) != (head.incarnation, head.seq):
                raise Overtaken
            kept.apply(change)
        self._watchers.wake(head.table)

    def delete(self, table: str) -> None:
        with self._lock:
            self._tables.pop(table, None)
        self._watchers.wake(table)

    def head(self, table: str, digest: str = "", key: str = "") -> Head | None:
        with self._lock:
            kept = self._tables.get(table)
            if not kept or (kept.expires and kept.expires < time.time()):
                return None
            seat = kept.seats.get(digest)
            receipt = kept.receipts.get((seat, key))
            seq, temporary = len(kept.rows), kept.expires is not None
            return Head(table, kept.incarnation, kept.invite, seq, seat, receipt, temporary)

    def events(
        self,
        table: str,
        *,
        after: int = 0,
        upto: int,
        most: int,
        newest_first: bool = False,
        audiences: Sequence[int] | None = None,
        roll: int | None = None,
        ledger: int | None = None,
        seqs: Collection[int] | None = None,
    ) -> list[str]:
        span = self._kept(table).rows[max(after, 0) : max(upto, 0)]
        found = (
            row.body
            for row in (reversed(span) if newest_first else span)
            if audiences is None or row.audience in audiences
            if roll in (None, row.roll) and ledger in (None, row.ledger)
            if seqs is None or row.seq in seqs
        )
        return list(islice(found, most))

    def spans(
        self, table: str, rolls: Collection[int], *, upto: int, audiences: Sequence[int] | None
    ) -> dict[int, tuple[int, int]]:
        found: dict[int, tuple[int, int]] = {}
        for seq, audience, roll, *_ in self._kept(table).rows[:upto]:
            if roll and roll in rolls and (audiences is None or audience in audiences):
                found[roll] = (found[roll][0] if roll in found else seq, seq)
        return found

    def indexed(self, table: str) -> int:
        return self._kept(table).indexed

    def index(self, head: Head, rows: Sequence[Row]) -> None:
        with self._lock:
            kept = self._kept(head.table)
            if (kept.incarnation, kept.indexed) != (head.incarnation, rows[0].seq - 1):
                raise Overtaken
            for row in rows:
                kept.index(row)

    def find(
        self,
        table: str,
        texts: Collection[str],
        tags: Collection[str],
        *,
        after: int = 0,
        upto: int,
        most: int,
        audiences: Sequence[int] | None = None,
    ) -> list[int]:
        def holds(subject: int) -> bool:
            parts = kept.passages.get(subject, {}).values()
            heard = [part for part in parts if audiences is None or part.audience in audiences]
            return (
                bool(heard)
                and all(any(text in part.text for part in heard) for text in texts)
                and all(any(tag in part.tags for part in heard) for tag in tags)
            )

        with self._lock:
            kept = self._kept(table)
            return list(islice(filter(holds, range(min(upto, len(kept.rows)), after, -1)), most))

    def snapshot(self, table: str) -> str | None:
        return self._kept(table).snapshot

    def drafts(self, table: str) -> dict[int, str]:
        return dict(self._kept(table).drafts)

    def links(self, table: str) -> Links:
        kept = self._kept(table)
        return Links(dict(Counter(kept.seats.values())), dict(kept.waiting))

    def lasting(self) -> list[str]:
        with self._lock:
            return sorted(table for table, kept in self._tables.items() if kept.expires is None)

    def watching(self, table: str, wake: Callable[[], object]) -> AbstractContextManager[None]:
        return self._watchers.watching(table, wake)

    def ping(self) -> None:
        """Memory always answers."""

    def close(self) -> None:
        """Nothing is open."""

    def _kept(self, table: str) -> _Kept:
        return self._tables.get(table) or _Kept()
