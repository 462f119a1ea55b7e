"""Live updates. They follow the log by sequence, whichever process wrote it.

A table is read once for all of its viewers, and nothing is queued for any of them: one who falls
behind keeps only a number, and catches up from the database.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from zerotable.errors import Conflict, TooFast, Unavailable
from zerotable.service import Credential, Feed, Service
from zerotable.service.following import Follower
from zerotable.web.threads import run_blocking

HEARTBEAT_SECONDS = 20
SEND_SECONDS = 30
MAX_STREAMS_PER_SEAT = 20
_RETRY_SECONDS = 0.5
_RESTORED = "The table was restored from a backup. Load it again."

Send = Callable[[str], Awaitable[None]]


class _SharedFeed:
    """The latest feed of one table. `fresh` is set, and replaced, whenever there is a new one."""

    def __init__(self, service: Service, table: str) -> None:
        self._service, self._table = service, table
        self._stale = asyncio.Event()
        self.feed: Feed | None = None
        self.begun = self.ended = 0  # reads
        self.failure: Exception | None = None
        self.fresh = asyncio.Event()
        self.viewers: list[int | str] = []  # each a seat, or a screen's id
        self.task = asyncio.create_task(self._follow())

    async def _follow(self) -> None:
        wake = partial(asyncio.get_running_loop().call_soon_threadsafe, self._stale.set)
        with self._service.watching(self._table, wake):
            while not self.failure:
                self._stale.clear()
                after = self.feed.upto if self.feed else None
                self.begun += 1
                try:
                    self.feed = await run_blocking(self._service.feed, self._table, after)
                    self.ended = self.begun
                except Unavailable:
                    await asyncio.sleep(_RETRY_SECONDS)
                    continue
                except Exception as error:  # each viewer raises it, and none waits for ever
                    self.failure = error
                self.fresh.set()
                self.fresh = asyncio.Event()
                if self.feed and self.feed.caught_up:
                    await self._stale.wait()


class Streams:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._open: dict[str, _SharedFeed] = {}

    async def stream(
        self, who: Credential, after: int | None, send: Send, brief: bool = False
    ) -> None:
        """Send what a seat or a screen may see from `after` on. It ends only with an error."""
        reader = await run_blocking(self._service.read, who)
        cursor = reader.seq if after is None else after
        if cursor > reader.seq:
            raise Conflict(_RESTORED)
        async with self._joined(who.table, reader.seat or who.digest) as source:
            viewer = _Viewer(Follower(reader.seat, who, brief=brief), send)
            shared, feed, overlapped = source.feed, None, 0
            while True:
                if not (feed and feed.after <= cursor <= feed.upto):
                    feed = await run_blocking(self._service.feed, who.table, cursor)
                    overlapped = source.begun
                if feed.incarnation != reader.incarnation:
                    raise Conflict(_RESTORED)
                if feed.may_have_revoked(reader.seat, who):
                    await run_blocking(self._service.read, who)
                await viewer.show(feed, cursor)
                cursor = feed.upto
                if not feed.caught_up:
                    feed = None
                    continue
                while source.feed is shared and not source.failure:
                    await viewer.wait(source.fresh)
                if source.failure:
                    raise source.failure
                shared = source.feed
                # Drafts have no `seq`, so a read that overlapped this viewer's may have older ones.
                feed = shared if source.ended > overlapped else None

    @asynccontextmanager
    async def _joined(self, table: str, viewer: int | str) -> AsyncIterator[_SharedFeed]:
        source = self._open.get(table)
        if not source or source.failure:  # a restore can bring a deleted table back
            source = self._open[table] = _SharedFeed(self._service, table)
        if source.viewers.count(viewer) >= MAX_STREAMS_PER_SEAT:
            raise TooFast(f"The limit is {MAX_STREAMS_PER_SEAT} open pages for one seat or screen.")
        source.viewers.append(viewer)
        try:
            yield source
        finally:
            source.viewers.remove(viewer)
            if not source.viewers:
                source.task.cancel()
                if self._open.get(table) is source:
                    del self._open[table]


class _Viewer:
    """One connection."""

    def __init__(self, follower: Follower, send: Send) -> None:
        self._follower, self._send = follower, send
        self._sent_at = 0.0

    async def show(self, feed: Feed, after: int) -> None:
        write = partial(self._follower.message, feed, after)
        # Only the first message looks at every character, which no other table should wait for.
        if message := write() if self._sent_at else await run_blocking(write):
            await self._write(message)

    async def wait(self, fresh: asyncio.Event) -> None:
        """A heartbeat lets a phone tell a quiet table from a dead connection."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._sent_at + HEARTBEAT_SECONDS - time.monotonic()):
                await fresh.wait()
                return
        await self._write('{"events":[]}')

    async def _write(self, message: str) -> None:
        async with asyncio.timeout(SEND_SECONDS):
            await self._send(message)
        self._sent_at = time.monotonic()
