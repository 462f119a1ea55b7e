"""Options that the commands which open a database share."""

import re
from typing import Annotated

import typer

from zerotable.errors import Unreadable
from zerotable.limits import quote

DEFAULT_PORT = 8700

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="ZEROTABLE_DATABASE",
        help="A SQLite file, or postgresql://…  By default, a file in your data folder.",
    ),
]
PublicUrl = Annotated[
    str | None,
    typer.Option(
        "--public-url",
        metavar="URL",
        envvar="ZEROTABLE_PUBLIC_URL",
        help="The address at which players reach the server, for links.",
    ),
]


def checked_url(typed: str | None) -> str | None:
    """`--public-url`, ending in a slash."""
    if typed is None:
        return None
    if not re.fullmatch(r"https?://[^\s/?#@]+(/[\w./~%-]*)?", url := typed.strip(), re.IGNORECASE):
        raise Unreadable(
            f"--public-url must look like https://example.org/dice/, not {quote(url)}."
        )
    return url.rstrip("/") + "/"
