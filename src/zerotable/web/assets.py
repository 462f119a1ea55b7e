"""The pages' scripts, styles and pictures.

A page needs about a hundred, and asking after each takes seconds on a bad network. So their address
has a hash of them all: a browser keeps them for good, and an upgrade never mixes two versions.
"""

import hashlib
import mimetypes
from functools import cache
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

_FOLDER = Path(__file__).with_name("static")
_OF_A_TABLE = ("core", "board", "table", "doublezero", "signal")

# Windows can have .js down as plain text, which browsers refuse to run as a module.
mimetypes.add_type("text/javascript", ".js")


def mount(app: FastAPI) -> None:
    digest = hashlib.sha256()
    for path in sorted(filter(Path.is_file, _FOLDER.rglob("*"))):
        digest.update(path.relative_to(_FOLDER).as_posix().encode() + b"\0" + path.read_bytes())
    address = f"static/{digest.hexdigest()[:12]}"
    app.mount(f"/{address}", GZipMiddleware(StaticFiles(directory=_FOLDER)))
    app.state.static = f"{address}/"


@cache
def table_modules() -> list[str]:
    """For a page to fetch while its reader is still typing a name."""
    paths = (path for part in _OF_A_TABLE for path in (_FOLDER / "js" / part).glob("*.js"))
    return sorted(path.relative_to(_FOLDER).as_posix() for path in paths)
