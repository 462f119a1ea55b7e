"""The lab's page and what it asks. These routes change with the page, so none is under /api."""

import asyncio
from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, Request, Response

from zerotable.errors import OverLimit, Unavailable
from zerotable.files import HouseRules
from zerotable.games import Game
from zerotable.table.fields import Note, Strict
from zerotable.web.clients import address, while_connected
from zerotable.web.lab import steps
from zerotable.web.lab.answers import LabAnswer
from zerotable.web.lab.facts import LabGame, ReadAddress, lab_games, read_address
from zerotable.web.lab.searches import LabSearch
from zerotable.web.templating import page
from zerotable.web.threads import Route
from zerotable.workers import Pool

# On a server that has tables too.
STEP_SECONDS = 20
MAX_WAITING = 32


class Address(Strict):
    query: str


class Asked(Address):
    question: Note


class Sought(Address):
    vary: tuple[str, ...]
    aims: tuple[str, ...]


def lab_router(rules: HouseRules, pool: Pool, *, also_at: str) -> APIRouter:
    """A lab that opens on `rules`. `pool` has one worker, since that remembers the steps."""
    router = APIRouter(route_class=Route)

    @router.get("/lab", include_in_schema=False)
    @router.get(also_at, include_in_schema=False)
    def lab_page(request: Request) -> Response:
        return page(request, "lab.html")

    async def work(request: Request, step: Callable[[], str]) -> Response:
        try:
            result = await while_connected(request.receive, pool.run(address(request), step))
        except TimeoutError:
            raise OverLimit(
                f"The limit on a shared server is {STEP_SECONDS} seconds for a first answer, and "
                "this takes more. Ask about fewer Aspects or dice, or run: zerotable lab"
            ) from None
        except asyncio.CancelledError:  # a step can outlast the server's wait for its last requests
            raise Unavailable("The server has stopped.") from None
        return Response(result, media_type="application/json")

    @router.get("/lab/games")
    def games() -> list[LabGame]:
        return lab_games(rules)

    @router.post("/lab/address")
    def read(body: Address) -> ReadAddress:
        return read_address(body.query)

    @router.post("/lab/rules", response_model=Address)
    async def read_rules(request: Request, game: Game, name: Note = "The file") -> Response:
        return await work(request, partial(steps.read_rules, await request.body(), name, game))

    @router.post("/lab/answer", response_model=LabAnswer)
    async def answer(request: Request, body: Asked) -> Response:
        return await work(request, partial(steps.answer, body.query, body.question))

    @router.post("/lab/search", response_model=LabSearch)
    async def search(request: Request, body: Sought) -> Response:
        return await work(request, partial(steps.search, body.query, body.vary, body.aims))

    return router
