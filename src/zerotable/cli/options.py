"""Options that several commands share.

Numbers arrive as text and go through `limits.whole`, whose refusal names the range.
"""

from pathlib import Path
from typing import Annotated

import typer

from zerotable.cli import console
from zerotable.files import HouseRules, load_rules
from zerotable.limits import whole

MAX_SEED = 2**64 - 1


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        console.say(f"zerotable {version('zerotable')}")
        raise typer.Exit


Version = Annotated[
    bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
]
RulesFile = Annotated[
    Path | None, typer.Option("--rules", metavar="FILE", help="A house rules file.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Seed = Annotated[
    str | None, typer.Option("--seed", metavar="N", help="The same seed gives the same dice.")
]


def house_rules(path: Path | None) -> HouseRules:
    """The rulings of `--rules`, or the defaults."""
    return HouseRules() if path is None else load_rules(path)


def checked_seed(seed: str) -> int:
    return whole(seed, "--seed", 0, MAX_SEED)
