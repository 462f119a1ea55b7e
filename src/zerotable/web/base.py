"""What the tables' application and the lab's share: the middleware, and errors as answers."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI

from zerotable.web import refusals
from zerotable.web.middleware import Middleware
from zerotable.web.settings import Settings
from zerotable.web.threads import Route, Runner


def base_app(settings: Settings, runner: Runner, **options: Any) -> FastAPI:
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
    app.router.route_class = Route
    app.add_middleware(Middleware, settings=settings, runner=runner)
    refusals.install(app)
    return app
