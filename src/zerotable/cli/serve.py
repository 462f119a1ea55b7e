"""`zerotable serve`."""

import threading
import webbrowser
from contextlib import closing
from functools import partial
from typing import Annotated, Any

import typer

from zerotable.cli import console
from zerotable.cli.hosting_options import (
    DEFAULT_PORT,
    AnyoneCreates,
    ChosenKey,
    DatabaseUrl,
    PublicUrl,
    checked_key,
    checked_url,
)
from zerotable.errors import Unreadable
from zerotable.limits import whole


def _limit(flag: str, text: str) -> Any:
    return typer.Option(flag, metavar="N", help=text, rich_help_panel="Limits")


def serve(
    port: Annotated[str, typer.Option(metavar="N", help="0 picks a free one.")] = str(DEFAULT_PORT),
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Let friends far away join, through Cloudflare.")
    ] = False,
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="The address to listen on.")
    ] = None,
    database: DatabaseUrl = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open one.")] = False,
    public_url: PublicUrl = None,
    create_key: ChosenKey = None,
    anyone_can_create: AnyoneCreates = False,
    max_tables: Annotated[str | None, _limit("--max-tables", "Tables on the server.")] = None,
    max_body_kb: Annotated[str | None, _limit("--max-body-kb", "A request's size.")] = None,
    max_import_mb: Annotated[str | None, _limit("--max-import-mb", "An import's size.")] = None,
    requests_per_minute: Annotated[
        str | None, _limit("--requests-per-minute", "From one seat.")
    ] = None,
    tables_per_minute: Annotated[
        str | None, _limit("--tables-per-minute", "New tables from one address.")
    ] = None,
    stored_mb_per_hour: Annotated[
        str | None, _limit("--stored-mb-per-hour", "What one seat may add to the database.")
    ] = None,
) -> None:
    """Run a shared table for browsers and phones."""
    from zerotable.installation import Installation
    from zerotable.service.budget import STORED_MB_PER_HOUR
    from zerotable.service.create_key import CreateKey
    from zerotable.service.lobby import MAX_TABLES
    from zerotable.web import listening, server
    from zerotable.web.app import create_app
    from zerotable.web.hosts_requests import HostsBrowser
    from zerotable.web.settings import Settings
    from zerotable.web.sharing import EVERYWHERE, LOOPBACK, Sharing
    from zerotable.web.tunnel import find_cloudflared

    typed = {
        "max_tables": max_tables,
        "max_body_kb": max_body_kb,
        "max_import_mb": max_import_mb,
        "requests_per_minute": requests_per_minute,
        "tables_per_minute": tables_per_minute,
        "stored_mb_per_hour": stored_mb_per_hour,
    }
    given: dict[str, Any] = {
        name: whole(value, f"--{name.replace('_', '-')}", 1, 10**9)
        for name, value in typed.items()
        if value is not None
    }
    chosen = checked_key(create_key, anyone_can_create=anyone_can_create)
    given.update(public_url=checked_url(public_url))
    if share:
        if public_url:
            raise Unreadable(
                "--share gets an address of its own, so leave out --public-url and "
                "ZEROTABLE_PUBLIC_URL."
            )
        find_cloudflared()
    address = host or (EVERYWHERE if lan else LOOPBACK)
    listener = listening.listen(address, whole(port, "--port", 0, 65_535))
    sharing = Sharing(listener, console.say, console.warn)
    local = {EVERYWHERE: LOOPBACK, "::": "::1"}.get(address, address)
    url = f"http://{f'[{local}]' if ':' in local else local}:{sharing.port}/"
    room = {
        "max_tables": given.pop("max_tables", MAX_TABLES),
        "stored_mb_per_hour": given.pop("stored_mb_per_hour", STORED_MB_PER_HOUR),
    }
    with closing(listener), closing(Installation(database, **room)) as installation:
        settings = Settings(**given)
        key = None if anyone_can_create else CreateKey(chosen, installation.key_file, console.say)
        app = create_app(installation.service, settings, key)
        browser = app.state.hosts_browser = HostsBrowser(sharing.port)
        if not settings.public_url:  # which is in every link, whatever a button did
            app.state.sharing = sharing
        console.say(f"zerotable is at {url}", "bold")
        if roots := [settings.public_url] if settings.public_url else sharing.lan_roots():
            console.say(f"Players reach it at {roots[0]}")
            if roots[1:]:
                console.say(f"If they cannot, the invite also offers {', '.join(roots[1:])}")
        elif lan:
            console.warn("This computer is on no network, so phones cannot reach it yet.")
        elif not (host or share):
            how = "start it with" if no_browser else "use the buttons on a table's invite, or"
            console.say(f"Only this computer can reach it. For others, {how} --lan or --share.")
        console.say(f"Tables are kept in {installation.name}. Ctrl-C stops the server.")
        if key and (settings.public_url or sharing.network is not False):
            key.announce()
        if not no_browser:
            opened = f"{url}host?ticket={browser.new_ticket()}"
            threading.Thread(target=webbrowser.open, args=[opened], daemon=True).start()
        server.run(app, listener, partial(sharing.start, internet=share))
