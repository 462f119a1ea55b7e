"""`zerotable sheet`."""

from pathlib import Path
from typing import Annotated

import typer

from zerotable.cli import console
from zerotable.cli.options import RulesFlag, check_apart, flag, house_rules
from zerotable.errors import Ambiguous, Unreadable
from zerotable.files import disk, load_character


def sheet(
    out: Annotated[Path, flag("--out FILE", "The PDF to write.")],
    character: Annotated[
        Path | None, typer.Argument(metavar="[CHARACTER]", help="A character file.")
    ] = None,
    blank: Annotated[
        str | None, flag("--blank GAME", "A blank sheet: doublezero or signal.")
    ] = None,
    paper: Annotated[str, flag("--paper SIZE", "a4 or letter.")] = "a4",
    rules: RulesFlag = None,
) -> None:
    """Make a character sheet to print, with all that a group needs to play."""
    from zerotable import sheets

    if character is not None and blank is not None:
        raise Ambiguous("Give a character file or --blank, not both.")
    subject = load_character(character) if character else blank
    if subject is None:
        raise Unreadable("Give a character file, or --blank doublezero or --blank signal.")
    check_apart(out, character, rules)
    with disk.replacing(out) as scratch:
        made = sheets.render(subject, house_rules(rules), paper)
        scratch.write_bytes(made.pdf)
    for warning in made.warnings:
        console.warn(warning)
    console.say(f"Wrote {out}.")
