"""How much a seat may make the store keep, so that none can fill the disk for the others."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from cachetools import TTLCache

from zerotable.errors import TooFast
from zerotable.store import Change, Head

STORED_MB_PER_HOUR = 20
_HOUR = 3_600
_ROW_BYTES = 200  # a row's keys and digests, with their entries in the database's indexes
_TEMPORARY_SHARES = 10  # so that one temporary table leaves room for the others


@dataclass
class _Account:
    ends: float
    spent: int = 0


class Budget:
    """Counted in this process, for an hour from a seat's first write. None sets no limit.

    Anyone can make a temporary table, so all of those also share a single seat's budget.
    """

    def __init__(self, mb_per_hour: int | None) -> None:
        self._mb = mb_per_hour
        self._lock = threading.Lock()
        self._accounts = TTLCache[object, _Account](math.inf, _HOUR, lambda: time.monotonic())

    @contextmanager
    def spending(self, head: Head, change: Change) -> Iterator[None]:
        """Around a write. The one that crosses the limit is let through, so none is too large."""
        if self._mb is None or not (size := size_of(change)):
            yield
            return
        seat = head.table, head.seat
        with self._lock:
            if head.temporary:
                accounts = [
                    self._open(seat, self._mb / _TEMPORARY_SHARES, "this temporary table"),
                    self._open(None, self._mb, "all temporary tables on this server"),
                ]
            else:
                accounts = [self._open(seat, self._mb, "this seat")]
        yield
        with self._lock:
            for account in accounts:
                account.spent += size

    def _open(self, key: object, mb: float, who: str) -> _Account:
        now = time.monotonic()
        account = self._accounts.setdefault(key, _Account(now + _HOUR))
        if account.spent >= mb * 10**6:
            minutes = math.ceil((account.ends - now) / 60)
            raise TooFast(
                f"The limit is {mb:,g} MB stored in an hour by {who}. Others can play on. "
                f"Try again in {minutes} minute{'s' * (minutes != 1)}."
            )
        return account


def size_of(change: Change) -> int:
    """What it adds for good. A snapshot, draft, claim or screen takes another's place, or ends."""
    texts = [row.body for row in change.rows]
    texts += [part.text + part.tags for row in change.rows for part in row.texts or ()]
    texts += [key for key, grant in change.grants.items() if grant and grant.kind == "seat"]
    if change.receipt:
        texts.append(change.receipt.key * 2 + change.receipt.request)  # the key is indexed too
    return sum(len(text.encode()) + _ROW_BYTES for text in texts)
