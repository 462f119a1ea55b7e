"""The same pages and downloads under an address's rules, and under a table's."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Literal
from urllib.parse import parse_qsl, urlencode

from fastapi import APIRouter, Depends, Request, Response

from zerotable import rulebook
from zerotable.files import Edition, HouseRules, dump_rules
from zerotable.files.house_rules import rules_for
from zerotable.games import Game
from zerotable.playtest.what_if import WhatIf
from zerotable.web.context import Ctx, Reading
from zerotable.web.downloads import pdf_download, saved_as
from zerotable.web.lab.editions import split_edition
from zerotable.web.lab.facts import query_of_file
from zerotable.web.lab.limits import within_limits
from zerotable.web.rulebook.documents import TEXT_FILES, lesson_data
from zerotable.web.templating import page
from zerotable.web.threads import Route
from zerotable.workers import Pool

_MEDIA = {"html": "text/html", "md": "text/markdown", "toml": "application/toml"}


@dataclass(frozen=True)
class RulesInForce:
    """Whose rules, and where their work is done. They have a `query` or else a `table`."""

    game: Game
    rules: HouseRules
    run: Callable[[Callable[[], Any]], Awaitable[Any]]
    query: str = ""
    table: str = ""

    async def make(self, document: Callable[..., Any], *more: object) -> Any:
        return await self.run(partial(document, self.game, self.rules, *more))


def from_address(pool: Pool) -> Callable[..., Awaitable[RulesInForce]]:
    async def asked(request: Request) -> RulesInForce:
        given = [pair for pair in request.query_params.multi_items() if pair[0] != "paper"]
        rest, edition = split_edition(urlencode(given))
        what_if = WhatIf.from_query(rest)
        game, rules = what_if.game, rules_for(what_if.game, what_if.rulings, edition)
        run = partial(within_limits, pool, request)
        return RulesInForce(game, rules, run, query=query_of_file(game, rules))

    return asked


async def from_table(ctx: Ctx, reader: Reading) -> RulesInForce:
    setup = reader.view.setup
    rules = rules_for(setup.game, setup.rulings, Edition(title=setup.name))
    run = partial(ctx.platform.pool.run, reader.table)
    return RulesInForce(setup.game, rules, run, table=reader.table)


def rulebook_router(
    source: Callable[..., Awaitable[RulesInForce]], render_pdf: Callable[..., Any]
) -> APIRouter:
    router = APIRouter(route_class=Route)
    given = Depends(source)

    @router.get("/learn")
    async def lesson_page(request: Request, asked: Annotated[RulesInForce, given]) -> Response:
        lesson = await asked.make(lesson_data)
        return page(request, "lesson.html", lesson=lesson, query=asked.query, table=asked.table)

    @router.get("/rulebook")
    async def rulebook_page(request: Request, asked: Annotated[RulesInForce, given]) -> Response:
        return page(
            request,
            "rulebook.html",
            booklet=await asked.make(rulebook.booklet),
            query=asked.query,
            table=asked.table,
            rulings=parse_qsl(split_edition(asked.query)[0], keep_blank_values=True),
            edition=asked.rules.edition,
        )

    @router.get("/rulebook.pdf")
    async def rulebook_pdf(
        asked: Annotated[RulesInForce, given], paper: Literal["a4", "letter"] = "a4"
    ) -> Response:
        title = rulebook.title_of(asked.game, asked.rules)
        return pdf_download(title, await asked.make(render_pdf, paper))

    @router.get("/rulebook.{ending}")
    async def rulebook_file(
        ending: Literal["html", "md", "toml"], asked: Annotated[RulesInForce, given]
    ) -> Response:
        text = dump_rules(asked.rules) if ending == "toml" else await asked.make(TEXT_FILES[ending])
        title = rulebook.title_of(asked.game, asked.rules)
        return Response(text, 200, saved_as(title, ending), _MEDIA[ending])

    @router.get("/reference")
    def reference(request: Request, asked: Annotated[RulesInForce, given]) -> Response:
        """The rulebook's last page, as a part of another."""
        section = rulebook.reference(asked.game, asked.rules)
        return page(request, "reference.html", section=section)

    return router
