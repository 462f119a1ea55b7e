"""Posting each linked table's public events in its channel: once, in order, whoever made them.

That includes the bot's own rolls. The channel's position in the log is in the database, and
moves only after Discord has answered.
"""

import asyncio
import logging
from collections.abc import Iterator
from functools import partial

import aiohttp
import discord

from zerotable.bot.posting import UNKNOWN_CHANNEL, Posting
from zerotable.bot.runtime import Runtime
from zerotable.errors import NotFound, Unavailable

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)

logger = logging.getLogger(__name__)


def pauses(first: float, longest: float) -> Iterator[float]:
    while True:
        yield first
        first = min(2 * first, longest)


class Relay:
    def __init__(self, client: discord.Client, runtime: Runtime) -> None:
        self._client, self._runtime, self._channels = client, runtime, runtime.channels
        self._tasks: dict[str, asyncio.Task[None]] = {}

    async def start(self) -> None:
        for table in await self._runtime.call(self._channels.linked):
            self.follow(table)

    async def stop(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def follow(self, table: str) -> None:
        if table not in self._tasks:
            self._tasks[table] = asyncio.create_task(self._follow(table))

    async def catch_up(self, table: str) -> bool:
        """Post what the channel has yet to see. False where the table has no channel any more."""
        async with self._runtime.lock("relay", table):
            while backlog := await self._runtime.call(self._channels.backlog, table):
                await Posting(self._client, self._runtime, backlog).deliver()
                if backlog.caught_up:
                    return True
            return False

    async def _follow(self, table: str) -> None:
        stale = asyncio.Event()
        wake = partial(asyncio.get_running_loop().call_soon_threadsafe, stale.set)
        try:
            with self._runtime.service.watching(table, wake):
                while await self._catch_up_retrying(table):
                    await stale.wait()
                    stale.clear()
        finally:
            del self._tasks[table]

    async def _catch_up_retrying(self, table: str) -> bool:
        waits, warned = pauses(1, 300), False
        while True:
            try:
                return await self.catch_up(table)
            except NotFound:
                return False
            except (*UNREACHABLE, Unavailable) as error:
                if getattr(error, "code", None) == UNKNOWN_CHANNEL:
                    logger.warning("The channel of table %s is gone, so it is unlinked.", table)
                    await self._runtime.call(self._channels.unlink, table)
                    return False
                if not warned:
                    logger.warning("Rolls of table %s wait to be posted: %s", table, error)
                warned = True
            except Exception:
                logger.exception("Rolls of table %s could not be posted.", table)
            await asyncio.sleep(next(waits))
