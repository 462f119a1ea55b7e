"""The lab's page and what it asks. These routes change with the page, so none is under /api."""

from collections.abc import Callable, Iterable
from functools import partial

from fastapi import APIRouter, Request, Response

from zerotable.files import HouseRules
from zerotable.games import Game
from zerotable.service import Reader
from zerotable.table.fields import Note, Strict
from zerotable.web.lab import steps
from zerotable.web.lab.answers import LabAnswer
from zerotable.web.lab.facts import LabGame, ReadAddress, lab_games, read_address
from zerotable.web.lab.limits import within_limits
from zerotable.web.lab.searches import LabSearch
from zerotable.web.lab.tables import LabTable, lab_tables
from zerotable.web.templating import page
from zerotable.web.threads import Route
from zerotable.workers import Pool


class Address(Strict):
    query: str


class Asked(Address):
    question: Note


class Sought(Address):
    vary: tuple[str, ...]
    aims: tuple[str, ...]


def lab_router(
    rules: HouseRules,
    pool: Pool,
    *,
    also_at: str,
    seats_of: Callable[[Request], Iterable[Reader]] = lambda _: (),
) -> APIRouter:
    """A lab that opens on `rules`. `pool` has one worker, since that remembers the steps."""
    router = APIRouter(route_class=Route)

    @router.get("/lab", include_in_schema=False)
    @router.get(also_at, include_in_schema=False)
    def lab_page(request: Request) -> Response:
        return page(request, "lab.html")

    async def work(request: Request, step: Callable[[], str]) -> Response:
        result = await within_limits(pool, request, step)
        return Response(result, media_type="application/json")

    @router.get("/lab/games")
    def games() -> list[LabGame]:
        return lab_games(rules)

    @router.get("/lab/tables")
    def tables(request: Request) -> list[LabTable]:
        return lab_tables(seats_of(request))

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
