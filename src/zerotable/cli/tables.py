"""`zerotable recover` and `zerotable delete`: what a host can do to one table."""

from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from zerotable import names
from zerotable.cli import console, interview
from zerotable.cli.hosting_options import DEFAULT_PORT, DatabaseUrl, PublicUrl, checked_url
from zerotable.errors import Ambiguous, NotAllowed
from zerotable.games import GAME_NAMES
from zerotable.limits import quote

if TYPE_CHECKING:
    from zerotable.installation import Installation

Table = Annotated[str | None, typer.Argument(metavar="[TABLE]", help="A table's name or id.")]


def recover(
    table: Table = None, database: DatabaseUrl = None, public_url: PublicUrl = None
) -> None:
    """List the tables, or make a new link to a table's GM's seat."""
    from zerotable.installation import Installation
    from zerotable.service.credentials import link_to

    root = checked_url(public_url) or f"http://127.0.0.1:{DEFAULT_PORT}/"
    with closing(Installation(database, create=False)) as installation:
        if table is None:
            return _list(installation, {})
        found, name = _find(installation, table)
        token = installation.service.lobby.recover(found)
        console.say(f"Whoever opens this link is the GM of {name}:")
        return console.say(link_to(root, found, "seat", token))


def delete(
    table: Table = None,
    database: DatabaseUrl = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """List the tables with their sizes, or delete one for good. It works on a full disk."""
    from zerotable.installation import Installation

    with closing(Installation(database, create=False)) as installation:
        if table is None:
            return _list(installation, installation.sizes())
        found, name = _find(installation, table)
        if not (yes or console.is_interactive()):
            raise NotAllowed(f"Deleting {quote(name)} cannot be undone. To do it, give --yes.")
        if not (yes or interview.confirm(f"Delete {name}? It cannot be undone.", "n")):
            return console.say("Nothing was deleted.")
        installation.service.lobby.delete_any(found)
        return console.say(f"Deleted {name}.")


def _list(installation: "Installation", sizes: dict[str, int]) -> None:
    tables = installation.service.lobby.every_table()
    if not tables:
        console.say(f"There are no tables in {installation.name}.")
    for key in sorted(tables, key=lambda key: -sizes.get(key, 0)):
        size = f"{sizes[key] / 10**6:7,.1f} MB  " if key in sizes else ""
        console.say(f"{key}  {size}{GAME_NAMES[tables[key].game]:<11}  {tables[key].name}")


def _find(installation: "Installation", typed: str) -> tuple[str, str]:
    """A table's id and name."""
    tables = installation.service.lobby.every_table()
    if (found := typed.strip().lower()) not in tables:
        spellings = {names.key(setup.name): setup.name for setup in tables.values()}
        name = names.key(names.find(typed, spellings.values(), "table"))
        found, *others = (key for key in tables if names.key(tables[key].name) == name)
        if others:
            ids = ", ".join([found, *others])
            raise Ambiguous(f"Several tables are called {quote(typed)}. Give an id: {ids}.")
    return found, tables[found].name
