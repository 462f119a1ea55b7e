"""`zerotable lab`."""

import threading
import webbrowser
from contextlib import closing
from typing import Annotated

import typer

from zerotable.cli import console, options
from zerotable.cli.hosting_options import DEFAULT_PORT
from zerotable.limits import whole

_PORT = DEFAULT_PORT + 1  # so that it runs beside a table


def lab(
    rules: options.RulesFlag = None,
    port: Annotated[str, typer.Option(metavar="N", help="0 picks a free one.")] = str(_PORT),
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open one.")] = False,
) -> None:
    """Change the rules in a browser, and see at once what they do."""
    from zerotable.web import listening, server
    from zerotable.web.lab.app import create_lab

    house = options.house_rules(rules)
    with closing(listening.listen("127.0.0.1", whole(port, "--port", 0, 65_535))) as listener:
        app = create_lab(house)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        console.say(f"The lab is at {url}", "bold")
        console.say("It keeps nothing: download the rules that you want. Ctrl-C stops it.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.run(app, listener)
