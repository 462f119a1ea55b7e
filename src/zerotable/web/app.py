"""The web application, put together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from zerotable.service import Service
from zerotable.web import refusals
from zerotable.web.guard import Guard
from zerotable.web.hosting import Host
from zerotable.web.routes import answers, documents, lobby, pages, table
from zerotable.web.settings import Settings

# Windows can have .js down as plain text, which browsers refuse to run as a module.
mimetypes.add_type("text/javascript", ".js")


def create_app(service: Service, settings: Settings) -> FastAPI:
    host = Host(service, settings)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        host.writers.shutdown(cancel_futures=True)
        host.workers.close()

    app = FastAPI(
        title="zerotable",
        version=version("zerotable"),
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        docs_url=None,  # these two pages load their scripts from a CDN
        redoc_url=None,
        redirect_slashes=False,  # a redirect would lose a proxy's sub-path
    )
    app.state.host = host
    app.add_middleware(Guard, host=host)
    refusals.install(app)

    @app.get("/healthz")
    def health() -> dict[str, str]:
        service.database.ping()
        return {"status": "ok"}

    for router in (table.router, lobby.router, documents.router):
        app.include_router(router)
    for router in (pages.router, answers.router, documents.for_pages):
        app.include_router(router, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    return app
