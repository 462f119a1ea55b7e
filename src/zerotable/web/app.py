"""The web application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI

from zerotable.files import HouseRules
from zerotable.service import Service
from zerotable.service.create_key import CreateKey
from zerotable.web.hosting import Host, keep_visitors_from_lab
from zerotable.web.lab.routes import lab_router
from zerotable.web.routes import (
    documents,
    lobby,
    pages,
    questions,
    real_play,
    recaps,
    screens,
    sharing,
    table,
)
from zerotable.web.settings import Settings
from zerotable.web.site import new_site


def create_app(service: Service, settings: Settings, key: CreateKey | None = None) -> FastAPI:
    """With no `key`, anyone may make a table."""
    host = Host(service, settings, key)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        host.writers.shutdown(cancel_futures=True)
        host.workers.close()

    app = new_site(settings, lifespan=lifespan, openapi_url="/api/openapi.json")
    app.state.host = host

    @app.get("/healthz")
    def health() -> dict[str, str]:
        service.ping()
        return {"status": "ok"}

    for router in (table.router, lobby.router, questions.router, documents.router):
        app.include_router(router)
    app.include_router(recaps.router)
    app.include_router(screens.router)
    app.include_router(pages.router, include_in_schema=False)
    app.include_router(real_play.router, include_in_schema=False)
    app.include_router(sharing.router, include_in_schema=False)
    lab = lab_router(HouseRules(), shared=True)
    app.include_router(lab, include_in_schema=False, dependencies=[Depends(keep_visitors_from_lab)])
    return app
