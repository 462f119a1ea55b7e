"""Live updates. They follow the log by sequence, whichever process wrote it.

A table is read once for all of its viewers, and nothing is queued for any of them: one who falls
behind keeps only a number, and catches up from the database.
"""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from starlette.concurrency import run_in_threadpool

from zerotable.errors import Conflict, TooFast, Unavailable
from zerotable.service import Credential, Feed, Service
from zerotable.service.reading import drafts_for
from zerotable.table import views
from zerotable.web.payloads import event_data

HEARTBEAT_SECONDS = 20
SEND_SECONDS = 30
MAX_STREAMS_PER_SEAT = 20
_RETRY_SECONDS = 0.5
_RESTORED = "The table was restored from a backup. Load it again."

Send = Callable[[str], Awaitable[None]]


class _Channel:
    """The latest feed of one table. `fresh` is set, and replaced, whenever there is a new one."""

    def __init__(self, service: Service, table: str) -> None:
        self._service, self._table = service, table
        self._stale = asyncio.Event()
        self.feed: Feed | None = None
        self.failure: Exception | None = None
        self.fresh = asyncio.Event()
        self.seats: list[int] = []
        self.task = asyncio.create_task(self._pump())

    async def _pump(self) -> None:
        wake = partial(asyncio.get_running_loop().call_soon_threadsafe, self._stale.set)
        with self._service.announcer.watching(self._table, wake):
            while not self.failure:
                self._stale.clear()
                after = self.feed.upto if self.feed else None
                try:
                    self.feed = await run_in_threadpool(
                        Feed.read, self._service, self._table, after
                    )
                except Unavailable:
                    await asyncio.sleep(_RETRY_SECONDS)
                    continue
                except Exception as error:  # each viewer raises it, and none waits for ever
                    self.failure = error
                self.fresh.set()
                self.fresh = asyncio.Event()
                if self.feed and self.feed.upto == self.feed.state.seq:
                    await self._stale.wait()


class Channels:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._open: dict[str, _Channel] = {}

    async def stream(self, who: Credential, after: int | None, send: Send) -> None:
        """Send what a seat may see from `after` on. It ends only with an error."""
        head, turn = await run_in_threadpool(self._service.sit, who)
        cursor = turn.state.seq if after is None else after
        if cursor > turn.state.seq:
            raise Conflict(_RESTORED)
        viewer = _Viewer(turn.seat.id, send)
        async with self._joined(who.table, turn.seat.id) as channel:
            shared, feed = channel.feed, None
            while True:
                if not (feed and feed.after <= cursor <= feed.upto):
                    feed = await run_in_threadpool(Feed.read, self._service, who.table, cursor)
                if feed.incarnation != head.incarnation:
                    raise Conflict(_RESTORED)
                if feed.upto < feed.state.seq or viewer.may_be_out(feed):
                    await run_in_threadpool(self._service.sit, who)
                await viewer.show(feed, cursor)
                cursor = feed.upto
                if cursor < feed.state.seq:
                    feed = None
                    continue
                while channel.feed is shared and not channel.failure:
                    await viewer.wait(channel.fresh)
                if channel.failure:
                    raise channel.failure
                shared = feed = channel.feed

    @asynccontextmanager
    async def _joined(self, table: str, seat: int) -> AsyncIterator[_Channel]:
        channel = self._open.get(table)
        if not channel or channel.failure:  # a restore can bring a deleted table back
            channel = self._open[table] = _Channel(self._service, table)
        if channel.seats.count(seat) >= MAX_STREAMS_PER_SEAT:
            raise TooFast(f"The limit is {MAX_STREAMS_PER_SEAT} open pages for one seat.")
        channel.seats.append(seat)
        try:
            yield channel
        finally:
            channel.seats.remove(seat)
            if not channel.seats:
                channel.task.cancel()
                if self._open.get(table) is channel:
                    del self._open[table]


class _Viewer:
    """One connection, and what it was last sent."""

    def __init__(self, seat: int, send: Send) -> None:
        self._seat, self._send = seat, send
        self._view: views.View | None = None
        self._drafts: object = None
        self._said_at = time.monotonic()

    def may_be_out(self, feed: Feed) -> bool:
        """Whether the seat's links may have been revoked."""
        return any(event.seat and event.seat.id == self._seat for event in feed.events)

    async def show(self, feed: Feed, after: int) -> None:
        events = views.events_for(self._seat, (e for e in feed.events if e.seq > after))
        view = views.table_for(self._seat, feed.state)
        drafts = drafts_for(view, feed.drafts)
        changed: dict[str, Any] = {}
        if view != self._view:
            changed["table"] = view.model_dump(mode="json")
        if drafts != self._drafts:
            changed["drafts"] = drafts
        self._view, self._drafts = view, drafts
        if events or changed:
            await self._say({"seq": feed.upto, "events": list(map(event_data, events)), **changed})

    async def wait(self, fresh: asyncio.Event) -> None:
        """A heartbeat lets a phone tell a quiet table from a dead connection."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._said_at + HEARTBEAT_SECONDS - time.monotonic()):
                await fresh.wait()
                return
        await self._say({"events": []})

    async def _say(self, message: dict[str, Any]) -> None:
        async with asyncio.timeout(SEND_SECONDS):
            await self._send(json.dumps(message))
        self._said_at = time.monotonic()
