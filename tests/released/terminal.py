"""What a script can rely on in the `zerotable` command: its flags, its JSON and its statuses."""

import io
import json
import os
import re
import shlex
from contextlib import chdir, redirect_stderr, redirect_stdout
from unittest import mock

from zerotable.cli import main

_EXAMPLE = (
    "--character detective.toml --use Cunning,Wealth,Binoculars,Detective"
    ' --use "Seattle\'s Greatest Detective" --against Adulatory=2'
)
_ROLLED = '--aspects Speed,Accuracy,Size --dice "2x1 3x3 2x4 2x6 1x7 2x9"'
# Earlier recordings have lines of their own, which are still run.
LINES = [
    "doublezero roll --character guard.toml --attribute Perception --dice 07",
    "doublezero roll --character guard.toml --attribute Strength",
    "doublezero odds --character agent.toml --skill Driving --edge 4",
    f"signal roll {_EXAMPLE} {_ROLLED} --assign Currency=9,9,6 --rules pay-rules.toml",
    f"signal roll {_EXAMPLE} {_ROLLED} --auto --want Size=2,Currency=6 --rules pay-rules.toml",
    'signal roll --pool 8 --situation "Heavy rain=-2" --aspects Speed,Size --seed 1',
    f"signal advise --skillset 3 {_ROLLED} --want Accuracy=2,Size=2 --rules pay-rules.toml",
    "signal odds --pool 4-5 --skillset 0-1 --want Speed=1",
    "tune signal --vary success_total=12-13 --aim pool=6,skillset=1,aspects=1,chance=90%",
    "character show guard.toml",
    "character show rival.toml",
    "character show saved.toml",
    "character check rival.toml",
]
SAVE = (
    f"signal roll {_EXAMPLE.replace('detective.toml', 'saved.toml')} {_ROLLED} --save"
    " --assign Reputation=9,4 --assign Advancement=9,6,3 --assign Currency=6"
)


def run(folder, line, *arguments):
    """`line` is split in the same way on every system, and `arguments` follow it as they are."""
    printed = io.TextIOWrapper(io.BytesIO(), encoding="utf-8")
    with (
        chdir(folder),
        mock.patch.dict(os.environ, COLUMNS="200", NO_COLOR="1"),
        redirect_stdout(printed),
        redirect_stderr(io.TextIOWrapper(io.BytesIO(), encoding="utf-8")),
    ):
        status = main([*shlex.split(line), *map(str, arguments)])
    return status, printed.buffer.getvalue().decode()


def answer(folder, line):
    status, printed = run(folder, f"{line} --json")
    return {"line": line, "status": status, "json": json.loads(printed) if status == 0 else None}


def flags(command=""):
    """Each command's flags, as its help lists them."""
    status, printed = run(".", f"{command} --help")
    assert status == 0, command
    options, _, commands = printed.partition("─ Commands ─")
    listed = re.findall(r"^│ [ *]*(--[\w-]+)(?:\s+(--?[a-z][\w-]*))?", options, re.MULTILINE)
    found = {command: sorted(flag for pair in listed for flag in pair if flag)}
    for name in re.findall(r"^│ (\w+)", commands, re.MULTILINE):
        found |= flags(f"{command} {name}".strip())
    return found
