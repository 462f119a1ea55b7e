"""Pages from templates. Every address in them is relative, so any sub-path works."""

import jinja2
from fastapi.responses import HTMLResponse
from starlette.requests import HTTPConnection

from zerotable.table.turn import GAME_NAMES
from zerotable.wording import numbers

_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("zerotable.web"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(game_names=GAME_NAMES, numbers=numbers)
_templates.policies["json.dumps_kwargs"] = {"sort_keys": False}  # a sheet's order is its owner's


def page(request: HTTPConnection, template: str, **values: object) -> HTMLResponse:
    root = "../" * (request.scope["path"].count("/") - 1) or "./"
    return HTMLResponse(_templates.get_template(template).render(root=root, **values))
