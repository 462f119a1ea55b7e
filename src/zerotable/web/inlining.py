"""The pages' ES modules inside one HTML file, which then needs no server."""

import json
import posixpath
import re
from pathlib import Path
from urllib.parse import quote

_MODULES = Path(__file__).with_name("static") / "js"
_RELATIVE_IMPORT = re.compile(r'^(import |.* from )"(\.[^"]+)";$', re.MULTILINE)
# "<" could end the script element, and "#", "%" and "?" have a meaning in an address.
_UNESCAPED = " !$&'()*+,/:;=>@[]`{|}"


def inline_script(entry: str) -> str:
    """HTML that runs the module `entry`, a path within `static/js`, with all that it imports.

    Each module becomes a `data:` address in an import map, so the browser links them as usual.
    A page can have one such map, and its policy needs `script-src 'unsafe-inline' data:`.
    Dynamic `import()` is not followed.
    """
    addresses: dict[str, str] = {}

    def add(path: str) -> str:
        def link(found: re.Match[str]) -> str:
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), found[2]))
            return f'{found[1]}"{add(imported)}";'

        if path not in addresses:
            addresses[path] = ""  # or two modules that import each other would never end
            code = _RELATIVE_IMPORT.sub(link, (_MODULES / path).read_text("utf-8"))
            addresses[path] = f"data:text/javascript;charset=utf-8,{quote(code, _UNESCAPED)}"
        return path

    add(entry)
    return (
        f'<script type="importmap">{json.dumps({"imports": addresses})}</script>\n'
        f'<script type="module">import "{entry}";</script>'
    )
