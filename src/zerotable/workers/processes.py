"""Workers that are processes."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from pebble import ProcessExpired, ProcessPool

from zerotable.errors import Unavailable
from zerotable.workers import Pool, Result

# A fork would copy the database's connections and the threads' locks.
_SPAWN = multiprocessing.get_context("spawn")
_OUT_OF_TIME = 124  # the exit status that timeout(1) uses
_CHECK_SECONDS = 0.1


def pool_for_tables() -> Pool:
    return Pool([Process(niceness=5) for _ in range(4)])


class Process:
    """It starts with its first job. One that uses `seconds` of processor time is a `TimeoutError`.

    Each has a Pebble pool to itself. A larger one starts all of its processes at once, holds up
    every answer while one of them imports, and can fail every job when an idle one is killed.
    """

    def __init__(self, niceness: int = 0, seconds: float | None = None) -> None:
        self._niceness, self._seconds = niceness, seconds
        self._pebble: ProcessPool | None = None

    async def run(self, job: Callable[[], Result]) -> Result:
        if self._seconds is not None:
            job = partial(_run_within, self._seconds, job)
        for _ in range(2):  # the job may not be what killed the process
            try:
                return await self._attempt(job)
            except (BrokenProcessPool, ProcessExpired) as death:
                self.stop()
                if isinstance(death, ProcessExpired) and death.exitcode == _OUT_OF_TIME:
                    raise TimeoutError from None
        raise Unavailable("A worker process died, perhaps for want of memory. Try again.")

    def stop(self) -> None:
        if pebble := self._pebble:
            self._pebble = None
            pebble.stop()  # type: ignore[no-untyped-call]
            threading.Thread(target=pebble.join).start()  # which ends the process

    async def _attempt(self, job: Callable[[], Result]) -> Result:
        pebble = self._pebble = self._pebble or _start(self._niceness)
        try:
            answer = asyncio.wrap_future(pebble.schedule(job))
        except RuntimeError as error:  # its process died while it was idle
            raise BrokenProcessPool from error
        try:
            # Pebble never answers a job that it takes just as it finds its process dead.
            while pebble.active and not answer.done():
                await asyncio.wait([answer], timeout=1)
        finally:
            if answer.cancel():
                self.stop()
        if answer.cancelled():
            raise BrokenProcessPool
        return answer.result()


def _run_within(seconds: float, job: Callable[[], Result]) -> Result:
    """In the worker. A thread keeps the time, since Windows has no timer signal or rlimit."""
    deadline, done = time.process_time() + seconds, threading.Event()

    def watch() -> None:
        while not done.wait(_CHECK_SECONDS):
            if time.process_time() > deadline:
                os._exit(_OUT_OF_TIME)

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        return job()
    finally:
        done.set()
        watcher.join()


def _start(niceness: int) -> ProcessPool:
    # A new process enters our folder by its name, and dies if it cannot, as under `sudo -u`.
    try:
        os.chdir(Path.cwd())
    except OSError:
        os.chdir(os.sep)
    pebble = ProcessPool(1, initializer=_initialize, initargs=[niceness], context=_SPAWN)
    with _ctrl_c_blocked():
        _ = pebble.active  # asking starts it
    return pebble


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A process that starts meanwhile inherits that, so Ctrl-C cannot interrupt its imports."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    _SPAWN.Lock()  # the first lock starts the resource tracker, which unblocks the signal
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _initialize(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
