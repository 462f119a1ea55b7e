"""Work for someone who has no seat: it takes turns in the lab's pool, and stops if they leave."""

import asyncio
from collections.abc import Callable

from fastapi import Request

from zerotable.errors import OverLimit, Unavailable
from zerotable.web.clients import address, while_connected
from zerotable.workers import Pool, Result

# On a server that has tables too.
STEP_SECONDS = 20  # of processor time
MAX_WAITING = 32


async def within_limits(pool: Pool, request: Request, job: Callable[[], Result]) -> Result:
    await request.body()  # even a GET has one, which would pass for its client leaving
    try:
        return await while_connected(request.receive, pool.run(address(request), job))
    except TimeoutError:
        raise OverLimit(
            f"The limit on a shared server is {STEP_SECONDS} seconds of processor time, and this "
            "takes more. Try fewer dice or Aspects, or lower totals. On your own computer, "
            "zerotable has no such limit."
        ) from None
    except asyncio.CancelledError:  # a step can outlast the server's wait for its last requests
        raise Unavailable("The server has stopped.") from None
