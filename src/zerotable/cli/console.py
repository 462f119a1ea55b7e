"""Writing to the terminal. Nothing printed through here is read as Rich markup."""

import codecs
import io
import json
import os
import sys
from collections.abc import Collection, Iterable
from fractions import Fraction
from typing import Any

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

_PLAIN = dict(zip("×¤−–’…·█▓▒░", "x$--'~.#=+-", strict=True))


def terminal(**settings: Any) -> Console:
    return Console(markup=False, emoji=False, highlight=False, **settings)


def show(*parts: RenderableType) -> None:
    """Print each part on its own lines, fitted to the terminal's width."""
    console = terminal()
    for part in parts:
        for segments in console.render_lines(part, pad=False):
            line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
            line.rstrip()
            console.print(line, soft_wrap=True)


def columns(*headers: str, right: Collection[int] = (), gap: int = 2) -> Table:
    """A table without lines, whose long cells fold. The columns in `right` hold numbers."""
    table = Table(
        box=None,
        padding=(0, gap, 0, 0),
        pad_edge=False,
        show_header=any(headers),
        header_style="bold",
    )
    for place, header in enumerate(headers):
        table.add_column(header, justify="right" if place in right else "left", overflow="fold")
    return table


def facts(rows: Iterable[tuple[str, RenderableType]]) -> Table:
    """Labels, each beside its value."""
    table = columns("", "")
    table.columns[0].no_wrap = True
    for label, value in rows:
        table.add_row(Text(label, "bold"), value)
    return table


def bar(chance: Fraction, width: int, style: str = "cyan") -> Text:
    """A chance as a bar, which is empty or full only when the chance is."""
    cells = round(chance * width)
    return Text("█" * (min(max(cells, 1), width - 1) if 0 < chance < 1 else cells), style)


def is_interactive() -> bool:
    """Whether someone is at a terminal that can draw a screen and read single keys."""
    return os.isatty(0) and sys.stdout.isatty() and not terminal().is_dumb_terminal


def say(line: str, style: str = "") -> None:
    """Print one line unbroken, so that a path, link or command in it can be copied."""
    terminal().print(Text(line, style), soft_wrap=True)


def show_json(data: object) -> None:
    print(json.dumps(data))


def warn(message: str) -> None:
    """One line on standard error, for a command that goes on."""
    _to_stderr("Warning: ", "bold yellow", message)


def refuse(message: str) -> None:
    """One line on standard error. Commands raise a `ZerotableError`, and `main` calls this."""
    _to_stderr("Error: ", "bold red", message)


def _to_stderr(label: str, style: str, message: str) -> None:
    # A path or an unknown flag is quoted as typed, and could hold a line break or an escape.
    line = "".join(c if c.isprintable() else repr(c)[1:-1] for c in " ".join(message.split()))
    terminal(stderr=True).print(Text.assemble((label, style), line), soft_wrap=True)


def tolerate_any_encoding() -> None:
    """Write the games' signs plainly, and the rest as "?", where the output cannot hold them."""
    codecs.register_error("zerotable", _ascii_fallback)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="zerotable")


def writable(text: str) -> str:
    """`text` as standard output would write it, for a library that encodes by itself."""
    return text.encode(sys.stdout.encoding, sys.stdout.errors or "replace").decode(
        sys.stdout.encoding
    )


def _ascii_fallback(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _PLAIN.get(error.object[error.start], "?"), error.start + 1
