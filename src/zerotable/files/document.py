"""What every file has in common: its size, its TOML and its format number."""

import io
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from zerotable import names
from zerotable.errors import BadFile, OverLimit, TooNew, Unreadable, ZerotableError
from zerotable.limits import MAX_COINS, MAX_FILE_BYTES, quote, whole

FORMAT = 1

# tomllib's time grows with the square of a dotted key's length. Ours have three parts at most.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?:^|[{{,])[ \t\[]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{20}}", re.MULTILINE)


@contextmanager
def naming(source: str) -> Iterator[None]:
    """Put the file's name on every refusal."""
    try:
        yield
    except ZerotableError as error:
        kind = TooNew if isinstance(error, TooNew) else BadFile
        raise kind(f"{source}: {error}") from error


def text_of(raw: bytes) -> str:
    """A file's text with plain line ends, and plain spaces for those pasted from a web page."""
    return io.TextIOWrapper(io.BytesIO(raw), "utf-8-sig").read().replace("\u00a0", " ")


def parse(content: str | bytes) -> dict[str, Any]:
    """A file's keys, less its checked `format`."""
    raw = content.encode(errors="surrogatepass") if isinstance(content, str) else content
    if len(raw) > MAX_FILE_BYTES:
        raise OverLimit("The limit is 1 MB for a character or rules file.")
    try:
        text = text_of(raw)
        if _DEEP_KEY.search(text):
            raise OverLimit("The limit is 20 parts in a dotted key.")
        data = tomllib.loads(text)
        repr(data)  # A number in hexadecimal can be too long for a refusal to quote.
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Unreadable(
            f"Line {line} is not UTF-8 text. Save the file again with the encoding UTF-8."
        ) from error
    except tomllib.TOMLDecodeError as error:
        raise Unreadable(f"{error}.{_hint(text, str(error))}") from error
    except (RecursionError, ValueError) as error:
        raise Unreadable("A value is nested too deeply, or a number is too long.") from error
    version = whole(take(data, "format", FORMAT), "format", 1, MAX_COINS)
    if version > FORMAT:
        raise TooNew(f"format {version} is too new: this zerotable reads {FORMAT}. Upgrade it.")
    return data


def take(data: dict[str, Any], key: str, default: object = None) -> object:
    """Remove and return a key, however it is spelled."""
    found = names.matches(key, data)
    return data.pop(found[0]) if found else default


def _hint(text: str, message: str) -> str:
    place = re.search(r"at line (\d+)", message)
    line = text.split("\n")[int(place[1]) - 1] if place else text.rpartition("\n")[2]
    if re.search(r"(^|[={,])\s*[“”„‘’]", line):
        return ' Use straight quotes (") in place of curly ones.'
    if line.lstrip().startswith("```"):
        return " Remove the ``` lines, which were copied with the text."
    if message.startswith(("Expected '='", "Invalid statement", "Invalid initial character")):
        return ' Write name = value, with a name that has spaces or accents in "quotes".'
    return f" The line is {quote(line.strip())}." if line.strip() else ""
