"""The process pool for odds, advice and sheets, so that none of them holds up a roll."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import TypeVar

from zerotable.errors import TooFast, Unavailable

_Result = TypeVar("_Result")

PROCESSES = 4
MAX_WAITING_PER_TABLE = 8
MAX_WAITING = 200


class Workers:
    """A table has one job running at a time, so a hard question slows only its own table."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting: Counter[str] = Counter()
        self._turns: dict[str, asyncio.Lock] = {}

    async def run(self, table: str, job: Callable[[], _Result]) -> _Result:
        """`job` has to pickle, as a `functools.partial` of a module's function does."""
        if self._waiting[table] >= MAX_WAITING_PER_TABLE or self._waiting.total() >= MAX_WAITING:
            raise TooFast("Too many odds, suggestions or sheets are waiting. Try again shortly.")
        self._waiting[table] += 1
        try:
            async with self._turns.setdefault(table, asyncio.Lock()):
                return await self._in_process(job)
        finally:
            self._waiting[table] -= 1
            if not self._waiting[table]:
                del self._waiting[table], self._turns[table]

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    async def _in_process(self, job: Callable[[], _Result]) -> _Result:
        try:
            return await asyncio.wrap_future(self._submit(job))
        except BrokenProcessPool as error:
            raise Unavailable("A worker process stopped. Try again.") from error

    def _submit(self, job: Callable[[], _Result]) -> Future[_Result]:
        if self._pool:
            with suppress(BrokenProcessPool):
                return _submit_shielded(self._pool, job)
        # Spawned, since a fork would copy the database's connections and the threads' locks.
        self._pool = ProcessPoolExecutor(
            PROCESSES, multiprocessing.get_context("spawn"), _settle_in
        )
        return _submit_shielded(self._pool, job)


def _submit_shielded(pool: ProcessPoolExecutor, job: Callable[[], _Result]) -> Future[_Result]:
    """A worker that starts here inherits the mask, so Ctrl-C cannot interrupt its imports."""
    if not hasattr(signal, "pthread_sigmask"):
        return pool.submit(job)
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        return pool.submit(job)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in() -> None:
    if hasattr(os, "nice"):
        os.nice(5)
    follow_parent()


def follow_parent() -> None:
    """In a worker: leave Ctrl-C to the parent, and end with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
