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
ChosenKey = Annotated[
    str | None,
    typer.Option(
        "--create-key",
        metavar="KEY",
        envvar="ZEROTABLE_CREATE_KEY",
        help="What others need to make a table. By default, one is made up.",
    ),
]
AnyoneCreates = Annotated[
    bool, typer.Option("--anyone-can-create", help="Let anyone make a table, with no key.")
]


def checked_key(typed: str | None, *, anyone_can_create: bool) -> str | None:
    if typed is None:
        return None
    if anyone_can_create:
        raise Unreadable(
            "--anyone-can-create asks for no key, so leave out --create-key and "
            "ZEROTABLE_CREATE_KEY."
        )
    if not (typed.strip() and typed.isascii()):
        raise Unreadable("--create-key must be some ASCII text, since it travels in a header.")
    return typed.strip()


def checked_url(typed: str | None) -> str | None:
    """`--public-url`, ending in a slash."""
    if typed is None:
        return None
    if not re.fullmatch(r"https?://[^\s/?#@]+(/[\w./~%-]*)?", url := typed.strip(), re.IGNORECASE):
        raise Unreadable(
            f"--public-url must look like https://example.org/dice/, not {quote(url)}."
        )
    return url.rstrip("/") + "/"
