"""Odds, advice and the lab's steps go to a second Worker, so that none of them holds up a roll."""

import asyncio
import pickle
from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

from zerotable.errors import Unavailable, ZerotableError

_Result = TypeVar("_Result")


class Buffer(Protocol):
    def to_bytes(self) -> bytes: ...


class Helper(Protocol):
    """site/worker.js's way to site/helper.js, whose Worker calls `work`."""

    def run(self, job: bytes) -> Awaitable[Buffer | None]:
        """None if its Worker stopped."""

    def drop(self) -> None:
        """Nobody waits for the last job any more."""


class Workers:
    """Stands in for the process pool, and for the lab's process."""

    helper: Helper

    def __init__(self, **_: object) -> None:
        self._turn = asyncio.Lock()

    async def run(self, asker: str, job: Callable[[], _Result]) -> _Result:
        async with self._turn:
            try:
                answer = await asyncio.shield(self.helper.run(pickle.dumps(job)))
            except asyncio.CancelledError:
                self.helper.drop()
                raise
        if not answer:
            raise Unavailable("The browser stopped working that out. Try again.")
        result: _Result | ZerotableError = pickle.loads(answer.to_bytes())
        if isinstance(result, ZerotableError):
            raise result
        return result


LabWorker = Workers


def work(job: Buffer) -> bytes:
    try:
        return pickle.dumps(pickle.loads(job.to_bytes())())
    except ZerotableError as error:
        return pickle.dumps(error)
