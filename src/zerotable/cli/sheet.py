"""`zerotable sheet`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from zerotable import names
from zerotable.cli import console
from zerotable.cli.options import RulesFile, house_rules
from zerotable.errors import Ambiguous, BadFile, Unreadable
from zerotable.files import disk, load_character
from zerotable.files.characters import Character, game_named


def sheet(
    out: Annotated[Path, typer.Option("--out", metavar="FILE", help="The PDF to write.")],
    character: Annotated[
        Path | None, typer.Argument(metavar="[CHARACTER]", help="A character file.")
    ] = None,
    blank: Annotated[
        str | None,
        typer.Option("--blank", metavar="GAME", help="A blank sheet: doublezero or signal."),
    ] = None,
    paper: Annotated[str, typer.Option("--paper", metavar="SIZE", help="a4 or letter.")] = "a4",
    rules: RulesFile = None,
) -> None:
    """Make a character sheet to print, with all that a group needs to play."""
    from zerotable import sheets

    subject, house = _subject(character, blank), house_rules(rules)
    letter = names.find(paper, sheets.PAPERS, "paper size") == "letter"
    for source in character, rules:
        if source and os.path.realpath(out) == os.path.realpath(source):
            raise BadFile(f"--out would overwrite {source}. Name a PDF, such as sheet.pdf.")
    with disk.replacing(out) as scratch:
        made = sheets.render(subject, house, "letter" if letter else "a4")
        scratch.write_bytes(made.pdf)
    for warning in made.warnings:
        console.warn(warning)
    console.say(f"Wrote {out}.")


def _subject(character: Path | None, blank: str | None) -> Character | str:
    if character is not None and blank is not None:
        raise Ambiguous("Give a character file or --blank, not both.")
    if character is not None:
        return load_character(character)
    if blank is None:
        raise Unreadable("Give a character file, or --blank doublezero or --blank signal.")
    return game_named(blank)
