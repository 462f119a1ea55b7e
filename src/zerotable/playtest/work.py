"""Sharing the batches of simulations among processes."""

import asyncio
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager

from zerotable.errors import Unavailable
from zerotable.playtest.evidence import Batch, Samples
from zerotable.workers import Pool
from zerotable.workers.processes import Process

Progress = Callable[[int, int], None]


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ignore Ctrl-C for a moment."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def run(tasks: Iterable[Batch], jobs: int, take: Callable[[Batch, Samples], None]) -> None:
    """Call each task, and hand it to `take` with its result, in no set order."""
    if jobs == 1:
        for task in tasks:
            take(task, task())
        return
    queue = iter(tasks)

    async def work_through(pool: Pool, key: int) -> None:
        for task in queue:
            take(task, await pool.run(key, task))

    async def share(pool: Pool) -> None:
        await asyncio.gather(*(work_through(pool, key) for key in range(jobs)))

    try:
        with closing(Pool([Process() for _ in range(jobs)])) as pool:
            asyncio.run(share(pool))
    except Unavailable as error:
        raise Unavailable(f"{error} Fewer --jobs take less memory.") from error
