"""The application that a server and the site both run. It imports nothing that a browser lacks."""

from typing import Any

from fastapi import Depends, FastAPI

from zerotable.files import HouseRules
from zerotable.web.base import base_app
from zerotable.web.clients import refuse_visitors
from zerotable.web.context import Context
from zerotable.web.lab.routes import lab_router
from zerotable.web.odds import routes as odds
from zerotable.web.routes import documents, lobby, pages, questions, recaps, screens, sharing, table
from zerotable.web.rulebook.routes import from_address, from_table, rulebook_router


def portable_app(ctx: Context, **options: Any) -> FastAPI:
    """`options` are FastAPI's."""
    runner = ctx.platform.run_blocking
    app = base_app(ctx.settings, runner, openapi_url="/api/openapi.json", **options)
    app.state.context = ctx

    @app.get("/healthz")
    def health() -> dict[str, str]:
        ctx.service.ping()
        return {"status": "ok"}

    for routes in table, lobby, questions, documents, recaps, screens:
        app.include_router(routes.router)
    for routes in pages, sharing:
        app.include_router(routes.router, include_in_schema=False)
    app.include_router(odds.router, dependencies=[Depends(refuse_visitors)])
    lab = lab_router(
        HouseRules(),
        ctx.platform.lab_pool,
        also_at="/t/{table}/lab",
        seats_of=lambda request: ctx.seats_of(request)[0],
    )
    render_pdf = ctx.platform.render_rulebook
    for router in lab, rulebook_router(from_address(ctx.platform.lab_pool), render_pdf):
        app.include_router(router, include_in_schema=False, dependencies=[Depends(refuse_visitors)])
    at_table = rulebook_router(from_table, render_pdf)
    app.include_router(at_table, prefix="/t/{table}", include_in_schema=False)
    return app
