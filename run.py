"""Set up a virtual environment in .venv on first use, then run zerotable or its tests in it.

python run.py serve           any zerotable command line
python run.py test            the tests, on every core; further arguments go to pytest
python run.py test --quick    only the rules, the table and the API
"""

import hashlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENV = ROOT / ".venv"
PYTHON = ENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INTERRUPTED = 130
NPM_FAILURE = "ZEROTABLE_NPM_FAILURE"


def extras_for(arguments: list[str]) -> str:
    """What pip has to add for this command line, such as "[discord,postgres]"."""
    if arguments[:1] == ["test"]:
        return "[test]"
    extras = ["discord"] if arguments[:1] == ["discord"] else []
    given = [*arguments, os.environ.get("ZEROTABLE_DATABASE", "")]
    if any(re.match(r"(--database=)?\s*postgres\S*://", text) for text in given):
        extras.append("postgres")
    return f"[{','.join(extras)}]" if extras else ""


def install(extras: str) -> None:
    stamp = ENV / f"installed{extras}.txt"
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv. This happens once.", file=sys.stderr)
    if not any(ENV.glob("installed*.txt")):
        venv.create(ENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", f".{extras}"]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; pip's message is above.")
    stamp.write_text(wanted)


def has_pyodide() -> bool:
    """Whether node_modules has the version that the site is built with."""
    wanted = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"]
    about = ROOT / "node_modules" / "pyodide" / "package.json"
    return about.exists() and json.loads(about.read_bytes())["version"] == wanted


def install_pyodide() -> str:
    """Gives the reason if it cannot. Only the site's tests need it, and they skip with that."""
    if has_pyodide():
        return ""
    if not (npm := shutil.which("npm")):
        return "npm is not installed"
    print("Installing into node_modules, for the site's tests.", file=sys.stderr)
    # With its retries, npm takes minutes to find that there is no network.
    options = ["--include=dev", "--no-audit", "--no-fund", "--fetch-retries=1"]
    if status := subprocess.call([npm, "install", *options], cwd=ROOT, stdout=sys.stderr):
        return f"npm install failed with status {status}; its message is above the tests"
    return ""


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs before pip can say so
        sys.exit("zerotable needs Python 3.11 or later.")
    install(extras_for(arguments))
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        if "--quick" not in arguments and (failure := install_pyodide()):
            os.environ[NPM_FAILURE] = failure
        # By default the files with the fewest tests go last, and those are the longest ones.
        spread = ["-n", "auto", "--dist", "loadfile", "--no-loadscope-reorder"]
        command = [str(PYTHON), "-m", "pytest", *spread, *arguments[1:]]
    else:
        command = [str(PYTHON), "-m", "zerotable", *arguments]
    if os.name == "nt":  # exec there returns to the shell while the child still runs
        signal.signal(signal.SIGINT, lambda *_: None)  # the child gets Ctrl-C too, and stops itself
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
