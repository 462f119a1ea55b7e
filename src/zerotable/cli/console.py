"""Writing to the terminal. Nothing printed through here is read as Rich markup."""

import codecs
import io
import json
import sys

from rich.console import Console, RenderableType
from rich.text import Text

_PLAIN = {"×": "x", "¤": "$", "−": "-", "–": "-", "’": "'", "…": "~", "█": "#", "─": "-", "·": "."}


def terminal(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def show(*parts: RenderableType) -> None:
    """Print each part on its own lines, fitted to the terminal's width."""
    console = terminal()
    for part in parts:
        console.print(part)


def say(line: str, style: str = "") -> None:
    """Print one line unbroken, so that a path, link or command in it can be copied."""
    terminal().print(Text(line, style), soft_wrap=True)


def show_json(data: object) -> None:
    print(json.dumps(data))


def warn(message: str) -> None:
    """One line on standard error, for a command that goes on."""
    _complain("Warning: ", "bold yellow", message)


def refuse(message: str) -> None:
    """One line on standard error. Commands raise a `ZerotableError`, and `main` calls this."""
    _complain("Error: ", "bold red", message)


def _complain(label: str, style: str, message: str) -> None:
    # A path or an unknown flag is quoted as typed, and could hold a line break or an escape.
    line = "".join(c if c.isprintable() else repr(c)[1:-1] for c in " ".join(message.split()))
    terminal(stderr=True).print(Text.assemble((label, style), line), soft_wrap=True)


def tolerate_any_encoding() -> None:
    """Write the games' signs plainly, and the rest as "?", where the output cannot hold them."""
    codecs.register_error("zerotable", _plainly)
    for stream, errors in (sys.stdout, "zerotable"), (sys.stderr, "zerotable"):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _PLAIN.get(error.object[error.start], "?"), error.start + 1
