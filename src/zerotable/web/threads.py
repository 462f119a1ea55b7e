"""Running what may block: in a thread on a server, and on the spot in a browser, which has none.

FastAPI and Starlette would use threads of their own for a plain `def`. So a router takes `Route`
for its route class, and every dependency, exception handler and stream is `async`.
"""

import asyncio
import functools
import inspect
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import Any, TypeVar, TypeVarTuple

from fastapi.routing import APIRoute

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")

Runner = Callable[[Callable[[], Any]], Awaitable[Any]]

runner: ContextVar[Runner] = ContextVar("runner", default=asyncio.to_thread)
"""The application's own, which its middleware sets for each request."""


async def run_blocking(function: Callable[[*_Arguments], _Result], *args: *_Arguments) -> _Result:
    result: _Result = await runner.get()(lambda: function(*args))
    return result


class Route(APIRoute):
    """It calls a plain `def` through `run_blocking`."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        @functools.wraps(endpoint)
        async def blocking(**values: object) -> object:
            return await run_blocking(functools.partial(endpoint, **values))

        is_async = inspect.iscoroutinefunction(endpoint)
        super().__init__(path, endpoint if is_async else blocking, **options)
