"""Requests that read a whole log: only so many at once, and none held open by an idle client."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from itertools import islice
from typing import TypeVar

from starlette.responses import StreamingResponse
from starlette.types import Send

from zerotable.errors import TooFast, ZerotableError
from zerotable.web.threads import run_blocking

AT_ONCE = 4
WAIT_SECONDS = 5
STALLED_SECONDS = 30
# Threads gain nothing by working at once, and each one more is another that a roll waits behind.
_WORKING = threading.Lock()

_Answer = TypeVar("_Answer")


class LongReads:
    def __init__(self, what: str = "exports or dice statistics") -> None:
        self._what = what
        self._free = asyncio.Semaphore(AT_ONCE)
        self._lock = asyncio.Lock()

    async def one_at_a_time(self, read: Callable[[], _Answer]) -> _Answer:
        """For a read of many events, but only so many. Those that wait hold no thread."""
        async with self._lock:
            return await run_blocking(read)

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                await self._free.acquire()
        except TimeoutError:
            raise TooFast(
                f"The limit is {AT_ONCE} {self._what} at once. Try again in a minute."
            ) from None
        try:
            yield
        finally:
            self._free.release()


class Download(StreamingResponse):
    def __init__(self, pieces: Iterable[str], headers: dict[str, str], media: str) -> None:
        super().__init__(_batched(pieces), 200, headers, media)

    async def stream_response(self, send: Send) -> None:
        # An answer that is left unfinished has its connection cut, so the client knows.
        with suppress(TimeoutError, ZerotableError):
            await super().stream_response(
                lambda part: asyncio.wait_for(send(part), STALLED_SECONDS)
            )


async def _batched(pieces: Iterable[str]) -> AsyncIterator[str]:
    """Each piece of a streamed answer costs a trip to a thread."""
    rest = iter(pieces)

    def next_batch() -> str:
        with _WORKING:
            return "".join(islice(rest, 200))

    while batch := await run_blocking(next_batch):
        yield batch
