import json
import re

import pytest
import typer

from tests.cli.terminal import ROOT
from tests.docs.pages import DOCS
from zerotable import dice, doublezero, files, signalzero
from zerotable.cli.app import app


def commands(command, words=()):
    """The name and flags of each command and group."""
    flags = [flag for param in command.params for flag in param.opts if flag.startswith("--")]
    yield " ".join(words), flags
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, (*words, name))


COMMANDS = dict(commands(typer.main.get_command(app)))


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command or "zerotable")
def test_every_command_and_its_flags_are_documented(command):
    named = re.compile(rf"(zerotable |`){command}\b")
    text = "\n".join(filter(named.search, (page(doc.name) for doc in DOCS)))
    assert text
    assert set(COMMANDS[command]) - set(re.findall(r"--[a-z][a-z-]*", text)) == set()


@pytest.mark.parametrize(
    "rulings", [doublezero.Rulings(), signalzero.Rulings()], ids=["doublezero", "signal"]
)
def test_every_ruling_is_documented_with_its_default(rulings):
    for key, default in rulings.as_data().items():
        assert f"| `{key}` | `{json.dumps(default)}` |" in page("rules.md")


def test_every_public_name_is_on_the_library_page():
    public = {name for module in (dice, doublezero, files, signalzero) for name in module.__all__}
    assert public - set(re.findall(r"`(\w+)", page("library.md"))) == set()
