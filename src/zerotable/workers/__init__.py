"""The pool that runs odds, advice, sheets and simulations, so that none of them holds up a roll.

Its workers are given to it: processes on a computer, and a Web Worker on the site.
"""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import Protocol, TypeVar

from zerotable.errors import TooFast

Result = TypeVar("Result")

MAX_WAITING_PER_KEY = 8
# A cancelled job may finish if it is this quick: a new worker is no quicker, and has empty caches.
GRACE_SECONDS = 0.7


class Worker(Protocol):
    async def run(self, job: Callable[[], Result]) -> Result:
        """It is given one job at a time. Cancelling this stops the job."""

    def stop(self) -> None:
        """End the worker and its job. The next job starts it again."""


class Pool:
    def __init__(self, workers: Sequence[Worker], max_waiting: int = 200) -> None:
        self._workers, self._max_waiting = workers, max_waiting
        # Last in, first out, so that a second worker starts only when the first is busy.
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()
        for worker in workers:
            self._idle.put_nowait(worker)
        self._waiting: Counter[Hashable] = Counter()
        self._locks: dict[Hashable, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def run(self, key: Hashable, job: Callable[[], Result]) -> Result:
        """Jobs with one `key` run one at a time, so a table's hard question slows only that table.

        `job` has to pickle, as a `functools.partial` of a module's function does.
        """
        if self._waiting[key] >= MAX_WAITING_PER_KEY or self._waiting.total() >= self._max_waiting:
            raise TooFast("Too many calculations are waiting. Try again shortly.")
        self._waiting[key] += 1
        try:
            async with self._locks[key]:
                return await self._run_on(await self._idle.get(), job)
        finally:
            self._waiting[key] -= 1
            if not self._waiting[key]:
                del self._waiting[key], self._locks[key]

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()

    async def _run_on(self, worker: Worker, job: Callable[[], Result]) -> Result:
        running = asyncio.create_task(worker.run(job))
        running.add_done_callback(lambda _: self._idle.put_nowait(worker))
        try:
            await asyncio.wait([running])
        except asyncio.CancelledError:
            running.add_done_callback(lambda it: it.cancelled() or it.exception())  # not logged
            asyncio.get_running_loop().call_later(GRACE_SECONDS, running.cancel)
            raise
        return running.result()
