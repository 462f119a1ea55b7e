"""The web application as a server runs it, with threads, processes, PDFs and QR codes."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing

import segno
from fastapi import FastAPI

from zerotable import sheets
from zerotable.service import Service
from zerotable.service.create_key import CreateKey
from zerotable.web import assets
from zerotable.web.context import Context, Platform
from zerotable.web.lab.limits import MAX_WAITING, STEP_SECONDS
from zerotable.web.portable import portable_app
from zerotable.web.routes import real_play
from zerotable.web.settings import Settings
from zerotable.workers import Pool
from zerotable.workers.processes import Process, pool_for_tables

_THREADS = 40


def create_app(service: Service, settings: Settings, key: CreateKey | None = None) -> FastAPI:
    """With no `key`, anyone may make a table."""
    threads, command_threads = ThreadPoolExecutor(_THREADS), ThreadPoolExecutor(_THREADS)
    platform = Platform(
        run_blocking=lambda work: asyncio.wrap_future(threads.submit(work)),
        run_command=lambda work: asyncio.wrap_future(command_threads.submit(work)),
        pool=pool_for_tables(),
        lab_pool=Pool([Process(niceness=10, seconds=STEP_SECONDS)], MAX_WAITING),
        render_sheet=sheets.render,
        render_rulebook=sheets.render_rulebook,
        qr_code=lambda url: segno.make_qr(url, error="m").svg_data_uri(scale=6, light="#fff"),
    )

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with threads, command_threads, closing(platform.pool), closing(platform.lab_pool):
            yield

    app = portable_app(Context(service, settings, platform, key), lifespan=lifespan)
    app.include_router(real_play.router, include_in_schema=False)
    assets.mount(app)
    return app
