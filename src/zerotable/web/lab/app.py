"""The lab by itself, with no table and no database."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from fastapi import FastAPI

from zerotable import sheets
from zerotable.files import HouseRules
from zerotable.web import assets
from zerotable.web.base import base_app
from zerotable.web.lab.routes import lab_router
from zerotable.web.rulebook.routes import from_address, rulebook_router
from zerotable.web.settings import Settings
from zerotable.workers import Pool
from zerotable.workers.processes import Process


def create_lab(rules: HouseRules) -> FastAPI:
    pool = Pool([Process()])

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with closing(pool):
            yield

    app = base_app(Settings(), asyncio.to_thread, openapi_url=None, lifespan=lifespan)
    app.include_router(lab_router(rules, pool, also_at="/"))
    app.include_router(rulebook_router(from_address(pool), sheets.render_rulebook))
    assets.mount(app)
    return app
