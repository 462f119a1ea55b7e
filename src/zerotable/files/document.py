"""What every file has in common: its size, its TOML and its format number."""

import io
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from zerotable import file_kinds, names
from zerotable.errors import BadFile, OverLimit, TooNew, Unreadable, ZerotableError
from zerotable.limits import GROUPED_DIGITS, MAX_COINS, MAX_FILE_BYTES, plain_spaces, quote, whole

# Each format only added keys, so all read alike. Format 3 added `[edition]`, and a file without
# one stays at 2, which earlier releases read.
FORMAT, NEWEST = 2, 3

# tomllib's time grows with the square of a dotted key's length. Ours have three parts at most.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?:^|[{{,])[ \t\[]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{20}}", re.MULTILINE)
_STRAIGHT = str.maketrans("“”„‟«»″‘’‚", '"' * 7 + "'" * 3)
_WANTED = "A character or house rules file is TOML: plain text, with lines of name = value."
_PLAIN_TEXT = "Save it again as plain text: in TextEdit, choose Format, then Make Plain Text."
_WAYS_OUT = {
    file_kinds.JSON: f"{_WANTED} If this is a table's export, import it as a table.",
    file_kinds.RICH_TEXT: _PLAIN_TEXT,
    file_kinds.OFFICE: _PLAIN_TEXT,
}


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
    return plain_spaces(io.TextIOWrapper(io.BytesIO(raw), "utf-8-sig").read())


def parse(content: str | bytes) -> dict[str, Any]:
    """A file's keys, less its checked `format`."""
    raw = content.encode(errors="surrogatepass") if isinstance(content, str) else content
    if (kind := file_kinds.kind_of(raw)) and kind != file_kinds.TOML:
        raise Unreadable(f"It is {kind}. {_WAYS_OUT.get(kind, _WANTED)}")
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
        raise Unreadable(_explained(text, str(error))) from error
    except (RecursionError, ValueError) as error:
        raise Unreadable("A value is nested too deeply, or a number is too long.") from error
    version = whole(take(data, "format", FORMAT), "format", 1, MAX_COINS)
    if version > NEWEST:
        raise TooNew(f"format {version} is too new: this zerotable reads {NEWEST}. Upgrade it.")
    return data


def take(data: dict[str, Any], key: str, default: object = None) -> object:
    """Remove and return a key, however it is spelled."""
    found = names.matches(key, data)
    return data.pop(found[0]) if found else default


def _explained(text: str, message: str) -> str:
    """TOML's complaint, with its likely cause."""
    lines = text.rstrip().split("\n")
    found = re.search(r"at line (\d+)", message)
    # A 'string’ that never closes is noticed only at the end of the file.
    unclosed = (n for n, line in enumerate(lines, 1) if line.count("'") % 2 and "’" in line)
    number = min(int(found[1]), len(lines)) if found else max(unclosed, default=len(lines))
    line = lines[number - 1].strip()
    straight = line.translate(_STRAIGHT)
    if not _DEEP_KEY.search(straight) and _reads(straight) and not _reads(line):
        return (
            f"Line {number} has a curly quote: {quote(line)}. "
            'Use straight quotes ("), and turn off smart quotes in your editor.'
        )
    if grouped := re.search(rf"= *([+-]?{GROUPED_DIGITS})\s*(?:#|}}|,|$)", line):
        digits = re.sub("[, ]", "", grouped[1])
        return f"Line {number} has the number {quote(grouped[1])}. In TOML, write it as {digits}."
    if line.startswith("```"):
        return f"{message}. Remove the ``` lines, which were copied with the text."
    if message.startswith(("Expected '='", "Invalid statement", "Invalid initial character")):
        return f'{message}. Write name = value, with a name that has spaces or accents in "quotes".'
    return f"{message}. The line is {quote(line)}." if line else f"{message}."


def _reads(line: str) -> bool:
    """Whether a line is good TOML: alone, or as the start, the middle or the end of a list."""
    for whole_text in line, f"{line}\n]", f"list = [{line}\n]", f"list = [{line}":
        with suppress(ValueError, RecursionError):
            tomllib.loads(whole_text)
            return True
    return False
