"""Live updates. They follow the log by sequence, whichever process wrote it.

A table is read once for all of its viewers, and nothing is queued for any of them: one who falls
behind keeps only a number, and catches up from the database.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool

from zerotable.errors import Conflict, TooFast, Unavailable
from zerotable.service import Credential, Feed, Service
from zerotable.service.reading import drafts_for
from zerotable.table import views
from zerotable.table.records import Event
from zerotable.table.state import State
from zerotable.web.payloads import event_data

HEARTBEAT_SECONDS = 20
SEND_SECONDS = 30
MAX_STREAMS_PER_SEAT = 20
_RETRY_SECONDS = 0.5
_PARTS = [name for name in State.model_fields if name != "seq"]
_RESTORED = "The table was restored from a backup. Load it again."

Send = Callable[[str], Awaitable[None]]


class _Teller:
    """Words an event once for all the viewers in a row who see it alike."""

    def __init__(self) -> None:
        self._last: tuple[Event, dict[str, Any]] | None = None

    def data(self, event: Event) -> dict[str, Any]:
        if not (self._last and self._last[0] == event):
            self._last = event, event_data(event)
        return self._last[1]


class _Channel:
    """The latest feed of one table. `fresh` is set, and replaced, whenever there is a new one."""

    def __init__(self, service: Service, table: str) -> None:
        self._service, self._table = service, table
        self._stale = asyncio.Event()
        self.feed: Feed | None = None
        self.failure: Exception | None = None
        self.fresh = asyncio.Event()
        self.seats: list[int] = []
        self.teller = _Teller()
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
        async with self._joined(who.table, turn.seat.id) as channel:
            viewer = _Viewer(turn.seat.id, send, channel.teller)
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

    def __init__(self, seat: int, send: Send, teller: _Teller) -> None:
        self._seat, self._send, self._teller = seat, send, teller
        self._state: State | None = None
        self._view: views.View | None = None
        self._drafts: object = None
        self._said_at = time.monotonic()

    def may_be_out(self, feed: Feed) -> bool:
        """Whether the seat's links may have been revoked."""
        return any(event.seat and event.seat.id == self._seat for event in feed.events)

    async def show(self, feed: Feed, after: int) -> None:
        events = views.events_for(self._seat, (e for e in feed.events if e.seq > after))
        # Most rolls change nothing but the log, and then every part is the same object.
        before, self._state = self._state, feed.state
        same = before and all(getattr(before, p) is getattr(feed.state, p) for p in _PARTS)
        view = self._view if same and self._view else views.table_for(self._seat, feed.state)
        drafts = drafts_for(view, feed.drafts)
        changed: dict[str, Any] = {}
        if view is not self._view and view != self._view:
            changed["table"] = view.model_dump(mode="json")
        if drafts != self._drafts:
            changed["drafts"] = drafts
        self._view, self._drafts = view, drafts
        if events or changed:
            told = [self._teller.data(event) for event in events]
            await self._say({"seq": feed.upto, "events": told, **changed})

    async def wait(self, fresh: asyncio.Event) -> None:
        """A heartbeat lets a phone tell a quiet table from a dead connection."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._said_at + HEARTBEAT_SECONDS - time.monotonic()):
                await fresh.wait()
                return
        await self._say({"events": []})

    async def _say(self, message: dict[str, Any]) -> None:
        async with asyncio.timeout(SEND_SECONDS):
            await self._send(to_json(message).decode())
        self._said_at = time.monotonic()
