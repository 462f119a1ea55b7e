"""`zerotable serve` and `zerotable recover`."""

import threading
import webbrowser
from contextlib import closing
from typing import Annotated, Any

import typer

from zerotable import names
from zerotable.cli import console
from zerotable.cli.hosting_options import DEFAULT_PORT, DatabaseUrl, PublicUrl, checked_url
from zerotable.errors import Ambiguous, Unreadable
from zerotable.limits import quote, whole


def _limit(flag: str, text: str) -> Any:
    return typer.Option(flag, metavar="N", help=text, rich_help_panel="Limits")


def serve(
    port: Annotated[str, typer.Option(metavar="N", help="0 picks a free one.")] = str(DEFAULT_PORT),
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")] = False,
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="The address to listen on.")
    ] = None,
    database: DatabaseUrl = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open one.")] = False,
    public_url: PublicUrl = None,
    create_key: Annotated[
        str | None,
        typer.Option(metavar="KEY", envvar="ZEROTABLE_CREATE_KEY", help="Needed to make a table."),
    ] = None,
    max_tables: Annotated[str | None, _limit("--max-tables", "Tables on the server.")] = None,
    max_body_kb: Annotated[str | None, _limit("--max-body-kb", "A request's size.")] = None,
    max_import_mb: Annotated[str | None, _limit("--max-import-mb", "An import's size.")] = None,
    requests_per_minute: Annotated[
        str | None, _limit("--requests-per-minute", "From one seat.")
    ] = None,
    tables_per_minute: Annotated[
        str | None, _limit("--tables-per-minute", "New tables from one address.")
    ] = None,
) -> None:
    """Run a shared table for browsers and phones."""
    from zerotable.service import Service
    from zerotable.web import server
    from zerotable.web.app import create_app
    from zerotable.web.settings import Settings

    typed = {
        "max_tables": max_tables,
        "max_body_kb": max_body_kb,
        "max_import_mb": max_import_mb,
        "requests_per_minute": requests_per_minute,
        "tables_per_minute": tables_per_minute,
    }
    given: dict[str, Any] = {
        name: whole(value, f"--{name.replace('_', '-')}", 1, 10**9)
        for name, value in typed.items()
        if value is not None
    }
    if create_key is not None and not (create_key.strip() and create_key.isascii()):
        raise Unreadable("--create-key must be some ASCII text, since it travels in a header.")
    given.update(public_url=checked_url(public_url), create_key=create_key and create_key.strip())
    address = host or ("0.0.0.0" if lan else "127.0.0.1")
    listener = server.listen(address, whole(port, "--port", 0, 65_535))
    bound = listener.getsockname()[1]
    local = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
    url = f"http://{f'[{local}]' if ':' in local else local}:{bound}/"
    if local != address and (found := server.lan_address()):
        given["lan_url"] = f"http://{found}:{bound}/"
    with closing(listener), closing(Service(database)) as service:
        settings = Settings(**given)
        app = create_app(service, settings)
        console.say(f"zerotable is at {url}", "bold")
        if reach := settings.public_url or settings.lan_url:
            console.say(f"Players reach it at {reach}")
        elif lan:
            console.warn("This computer is on no network, so phones cannot reach it yet.")
        elif not host:
            console.say("Only this computer can reach it. For phones, start it with --lan.")
        console.say(f"Tables are kept in {service.database.name}. Ctrl-C stops the server.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.run(app, listener)


def recover(
    table: Annotated[
        str | None, typer.Argument(metavar="[TABLE]", help="A table's name or id.")
    ] = None,
    database: DatabaseUrl = None,
    public_url: PublicUrl = None,
) -> None:
    """List the tables, or make a new link to a table's GM's seat."""
    from zerotable.service import Lobby, Service
    from zerotable.service.credentials import link_to
    from zerotable.table.turn import GAME_NAMES

    root = checked_url(public_url) or f"http://127.0.0.1:{DEFAULT_PORT}/"
    with closing(Service(database, create=False)) as service:
        lobby = Lobby(service)
        tables = {key: state.setup for key, state in lobby.every_table().items()}
        if not tables:
            console.say(f"There are no tables in {service.database.name}.")
        if table is None:
            for key, setup in tables.items():
                console.say(f"{key}  {GAME_NAMES[setup.game]:<11}  {setup.name}")
            return
        if (found := table.strip().lower()) not in tables:
            spellings = {names.key(setup.name): setup.name for setup in tables.values()}
            name = names.key(names.find(table, spellings.values(), "table"))
            found, *others = (key for key in tables if names.key(tables[key].name) == name)
            if others:
                ids = ", ".join([found, *others])
                raise Ambiguous(f"Several tables are called {quote(table)}. Give an id: {ids}.")
        console.say(f"Whoever opens this link is the GM of {tables[found].name}:")
        console.say(link_to(root, found, "seat", lobby.recover(found)))
