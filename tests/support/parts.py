"""What some tests need beside Python. A test, fixture or helper calls `need`, which skips without.

Tests run with a bare PATH and no system fonts. So one that uses a part without saying so fails on
every machine, and not only on those that lack the part.
"""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

import run
from zerotable.sheets.fonts import lettering

POSIX_TOOLS = ("sh", "cat", "cp", "env", "mkdir", "mv", "rm", "sleep", "true", "uname")
SCRIPTS = {
    "Chinese": "李小龍",
    "Japanese": "さくら",
    "Korean": "김민준",
    "Thai": "สมชาย",
    "Devanagari": "कमल",
}

# The environment in which parts are looked for, and run.
machine = dict(os.environ)
# Debian keeps these off the PATH. The newest PostgreSQL comes first.
off_path = [
    Path("/usr/sbin"),
    *sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda it: -float(it.parent.name)),
]
asked = []


def need(part):
    """Skips the test unless the part is there. Gives the path of a part that is a program."""
    asked.append(part)
    return PARTS[part]()


def unhidden():
    """A context in which this process has the machine's own PATH and fonts."""
    return mock.patch.dict(os.environ, machine, clear=True)


def bare_environment(folder):
    """The variables that leave a process only Python and the POSIX tools."""
    fonts = folder / "fonts.conf"
    fonts.write_text(f"<fontconfig><dir>{folder}</dir></fontconfig>")
    path = [Path(sys.executable).parent, folder]
    if os.name == "nt":
        path.append(Path(os.environ["SYSTEMROOT"], "System32"))
    else:
        for tool in filter(None, map(shutil.which, POSIX_TOOLS)):
            (folder / Path(tool).name).symlink_to(tool)
    return {"PATH": os.pathsep.join(map(str, path)), "FONTCONFIG_FILE": str(fonts)}


def hide_all():
    """From here on, `need` finds no more than a test does."""
    machine.update(os.environ, CHROMIUM="chromium")
    off_path.clear()
    sys.modules["ortools"] = None


def _program(*names, reason=""):
    path = os.pathsep.join([machine.get("PATH", os.defpath), *map(str, off_path)])
    found = (shutil.which(name, path=path) for name in names)
    return next(filter(None, found), None) or pytest.skip(reason or f"{names[0]} is not installed")


def _xvfb():
    _program("Xvfb")
    _program("xauth")
    return _program("xvfb-run")


def _postgresql():
    """The folder of the server's programs."""
    return Path(_program("initdb", reason="PostgreSQL's server is not installed")).resolve().parent


def _pyodide():
    """run.py installs it. A Node that is too old cannot load it."""
    node = _program("node")
    if not run.has_pyodide():
        pytest.skip(machine.get(run.NPM_FAILURE, "Pyodide is not installed. Run: npm install"))
    load = [node, "--eval", "import('pyodide').then((it) => it.loadPyodide())"]
    if subprocess.run(load, cwd=run.ROOT, env=machine, capture_output=True).returncode:
        pytest.skip(f"{node} cannot load Pyodide")


def _font(script):
    with unhidden():
        if lettering([SCRIPTS[script]]).missing:
            pytest.skip(f"no font for {script} is installed")


def _ortools():
    if not importlib.util.find_spec("ortools"):
        pytest.skip("OR-Tools is not installed. The extra called bench has it.")


def _chromium(*preferred):
    chosen = [machine["CHROMIUM"]] if "CHROMIUM" in machine else [*preferred, "chromium"]
    return _program(
        *chosen, "chromium-browser", "google-chrome", reason="Chromium is not installed"
    )


PARTS = {
    "chromium": _chromium,
    # The full browser builds a window for each context, which costs as much as the page in it.
    "headless chromium": lambda: _chromium("chromium-headless-shell"),
    "firefox": lambda: _program("firefox-esr", "firefox"),
    "webkit": lambda: _program("WebKitWebDriver"),
    "xvfb": _xvfb,
    "nginx": lambda: _program("nginx"),
    "openssl": lambda: _program("openssl"),
    "systemd": lambda: _program("systemd-analyze", reason="platform: no systemd"),
    "mount": lambda: _program("mount", reason="platform: no mount"),
    "umount": lambda: _program("umount", reason="platform: no umount"),
    "postgresql": _postgresql,
    "pyodide": _pyodide,
    "ortools": _ortools,
    **{f"{script} font": lambda script=script: _font(script) for script in SCRIPTS},
}
