"""What every server of pages has: the guard, refusals, and the pages' own files."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI

from zerotable.web import assets, refusals
from zerotable.web.guard import Guard
from zerotable.web.settings import Settings


def new_site(settings: Settings, **options: Any) -> FastAPI:
    """`options` are FastAPI's."""
    app = FastAPI(
        title="zerotable",
        version=version("zerotable"),
        responses={"default": {"model": refusals.Refused, "description": "A refusal"}},
        generate_unique_id_function=lambda route: route.name,
        docs_url=None,  # these two pages load their scripts from a CDN
        redoc_url=None,
        redirect_slashes=False,  # a redirect would lose a proxy's sub-path
        **options,
    )
    app.state.sharing = app.state.hosts_browser = None  # `zerotable serve` has them
    app.add_middleware(Guard, settings=settings)
    refusals.install(app)
    app.state.static = assets.mount(app)
    return app
