"""The site's one worker for the pool: a second Web Worker, which site/job-worker.js runs."""

import asyncio
import pickle
from collections.abc import Awaitable, Callable
from typing import Protocol

from zerotable.errors import Unavailable, ZerotableError
from zerotable.workers import Result


class Buffer(Protocol):
    def to_bytes(self) -> bytes: ...


class WebWorker:
    """site/worker.js sets `send`, which gives None if Python failed there, and `stop`."""

    send: Callable[[bytes], Awaitable[Buffer | None]]
    stop: Callable[[], None]

    async def run(self, job: Callable[[], Result]) -> Result:
        try:
            answer = await self.send(pickle.dumps(job))
        except asyncio.CancelledError:
            self.stop()
            raise
        if not answer:
            self.stop()
            raise Unavailable("The browser stopped working that out. Try again.")
        result: Result | ZerotableError = pickle.loads(answer.to_bytes())
        if isinstance(result, ZerotableError):
            raise result
        return result


def run_job(job: Buffer) -> bytes:
    """In the second Worker."""
    try:
        return pickle.dumps(pickle.loads(job.to_bytes())())
    except ZerotableError as error:
        return pickle.dumps(error)
