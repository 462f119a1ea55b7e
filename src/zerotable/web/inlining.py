"""The pages' ES modules and styles inside one HTML file, which then needs no server."""

import json
import posixpath
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from urllib.parse import quote

_STATIC = Path(__file__).with_name("static")
_PICTURE = re.compile(r'url\("\.\./([\w-]+\.svg)"\)')
_RELATIVE_IMPORT = re.compile(r'^(import |.* from )"(\.[^"]+)";$', re.MULTILINE)
# Indentation, and a comment that starts a line: a fifth of the code, in a file that has a limit.
_UNREAD = re.compile(r"^ *(?://.*|/\*(?s:.*?)\*/)?", re.MULTILINE)
# "<" could end the script element, and "#", "%" and "?" have a meaning in an address.
_UNESCAPED = " !$&'()*+,/:;=>@[]`{|}"


@cache
def modules_of(entry: str) -> dict[str, str]:
    """The code of `entry` and of all that it imports, by path. Its imports name those paths."""
    modules: dict[str, str] = {}

    def add(path: str) -> str:
        def link(found: re.Match[str]) -> str:
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), found[2]))
            return f'{found[1]}"{add(imported)}";'

        if path not in modules:
            modules[path] = ""  # or two modules that import each other would never end
            modules[path] = _RELATIVE_IMPORT.sub(link, _code(f"js/{path}"))
        return path

    add(entry)
    return modules


def inline_script(entry: str) -> str:
    """HTML that runs the module `entry`, a path within `static/js`, with all that it imports.

    Each module becomes a `data:` address in an import map, so the browser links them as usual.
    A page can have one such map, and its policy needs `script-src 'unsafe-inline' data:`.
    Dynamic `import()` is not followed.
    """
    addresses = {
        path: f"data:text/javascript;charset=utf-8,{quote(code, _UNESCAPED)}"
        for path, code in modules_of(entry).items()
    }
    return (
        f'<script type="importmap">{json.dumps({"imports": addresses})}</script>\n'
        f'<script type="module">import "{entry}";</script>'
    )


def inline_styles(sheets: Iterable[str]) -> str:
    """A style element with these sheets of `static/css`. The policy needs `img-src data:`."""
    css = "".join(_code(f"css/{sheet}.css") for sheet in sheets)
    css = _PICTURE.sub(lambda found: f'url("{inline_picture(found[1])}")', css)
    return f"<style>\n{css}</style>"


def inline_picture(name: str) -> str:
    return f"data:image/svg+xml,{quote((_STATIC / name).read_text('utf-8'))}"


def _code(path: str) -> str:
    return _UNREAD.sub("", (_STATIC / path).read_text("utf-8"))
