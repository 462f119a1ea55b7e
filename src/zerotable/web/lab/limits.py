"""Work for someone who has no seat: it takes turns in the lab's pool, and stops if they leave."""

import asyncio
from collections.abc import Callable

from fastapi import Request

from zerotable.errors import OverLimit, Unavailable
from zerotable.web.clients import address, while_connected
from zerotable.workers import Pool, Result

# On a server that has tables too.
STEP_SECONDS = 20
MAX_WAITING = 32


async def within_limits(pool: Pool, request: Request, job: Callable[[], Result]) -> Result:
    try:
        return await while_connected(request.receive, pool.run(address(request), job))
    except TimeoutError:
        raise OverLimit(
            f"The limit on a shared server is {STEP_SECONDS} seconds for a first answer, and "
            "this takes more. Ask about fewer Aspects or dice, or run: zerotable lab"
        ) from None
    except asyncio.CancelledError:  # a step can outlast the server's wait for its last requests
        raise Unavailable("The server has stopped.") from None
