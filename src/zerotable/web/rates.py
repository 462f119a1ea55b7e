"""Counting requests, in fixed minutes."""

import time
from collections import Counter

from cachetools import TTLCache

from zerotable.errors import TooFast
from zerotable.service import Credential
from zerotable.service.lobby import Lobby
from zerotable.web.threads import run_blocking

SEATS_PER_ADDRESS = 10  # a group on one Wi-Fi shares an address, and so its allowance


class Rate:
    """So many requests in each minute of the clock."""

    def __init__(self, limit: int, what: str) -> None:
        self._limit, self._what = limit, what
        self._minute = 0
        self._counts: Counter[str] = Counter()

    def count(self, who: str) -> None:
        if (minute := int(time.monotonic() // 60)) != self._minute:
            self._minute, self._counts = minute, Counter()
        self._counts[who] += 1
        if self._counts[who] > self._limit:
            raise TooFast(f"The limit is {self._limit:,} {self._what} a minute. Wait a little.")


class SeatRate:
    """All of a seat's tokens count as one. A screen's token, which has no seat, counts alone."""

    def __init__(self, limit: int, lobby: Lobby) -> None:
        self._rate, self._lobby = Rate(limit, "requests from one seat"), lobby
        # It spares most requests a look-up and a trip to a thread.
        self._seats: TTLCache[tuple[str, str], int] = TTLCache(10_000, ttl=60)

    async def count(self, who: Credential) -> None:
        token = who.table, who.digest
        seat = self._seats.get(token)
        if not seat and (seat := await run_blocking(self._lobby.seat_id, who)):
            self._seats[token] = seat
        self._rate.count(f"{who.table} {seat or who.digest}")
