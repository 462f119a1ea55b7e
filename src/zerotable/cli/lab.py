"""`zerotable lab`."""

from contextlib import closing

from zerotable.cli import console, options
from zerotable.cli.hosting_options import DEFAULT_PORT, NoBrowser, Port, open_browser
from zerotable.limits import whole

_PORT = str(DEFAULT_PORT + 1)  # so that it runs beside a table


def lab(rules: options.RulesFlag = None, port: Port = _PORT, no_browser: NoBrowser = False) -> None:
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
            open_browser(url)
        server.run(app, listener)
