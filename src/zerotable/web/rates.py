"""Counting requests, in fixed minutes."""

import time
from collections import Counter

from starlette.concurrency import run_in_threadpool

from zerotable.errors import TooFast
from zerotable.service import Credential
from zerotable.service.lobby import Lobby

SEATS_PER_ADDRESS = 10  # a group on one Wi-Fi shares an address, and so its allowance


def _minute() -> int:
    return int(time.monotonic() // 60)


class Rate:
    """So many requests in each minute of the clock."""

    def __init__(self, limit: int, what: str) -> None:
        self._limit, self._what = limit, what
        self._minute = 0
        self._counts: Counter[str] = Counter()

    def count(self, who: str) -> None:
        if (minute := _minute()) != self._minute:
            self._minute, self._counts = minute, Counter()
        self._counts[who] += 1
        if self._counts[who] > self._limit:
            raise TooFast(f"The limit is {self._limit:,} {self._what} a minute. Wait a little.")


class SeatRate:
    """All of a seat's tokens count as one. A screen's token, which has no seat, counts alone."""

    def __init__(self, limit: int, lobby: Lobby) -> None:
        self._rate, self._lobby = Rate(limit, "requests from one seat"), lobby
        self._minute = 0
        # For the minute, which spares most requests a look-up and a trip to a thread.
        self._seats: dict[tuple[str, str], int] = {}

    async def count(self, who: Credential) -> None:
        if (minute := _minute()) != self._minute:
            self._minute, self._seats = minute, {}
        token = who.table, who.digest
        if seat := self._seats.get(token) or await run_in_threadpool(self._lobby.seat_id, who):
            self._seats[token] = seat
        self._rate.count(f"{who.table} {seat or who.digest}")
