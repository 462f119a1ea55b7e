"""`zerotable rulebook`."""

from pathlib import Path
from typing import Annotated

import typer

from zerotable.cli import console
from zerotable.cli.options import JsonFlag, RulesFlag, check_apart, flag, house_rules
from zerotable.errors import BadFile
from zerotable.files import disk
from zerotable.games import game_named


def rulebook(
    game: Annotated[str, typer.Argument(metavar="GAME", help="doublezero or signal.")],
    out: Annotated[Path, flag("--out FILE", "The file to write: .html, .pdf or .md.")],
    rules: RulesFlag = None,
    paper: Annotated[str, flag("--paper SIZE", "For a PDF: a4 or letter.")] = "a4",
    json: JsonFlag = False,
) -> None:
    """Write a game's rulebook under your house rules. The HTML file has the lesson in it."""
    from zerotable.lesson import lesson_for
    from zerotable.web.rulebook.documents import TEXT_FILES

    key, ending = game_named(game), out.suffix.lower().removeprefix(".")
    if ending not in (*TEXT_FILES, "pdf"):
        raise BadFile(f"Cannot tell what to write from {out}. End its name in .html, .pdf or .md.")
    check_apart(out, rules)
    house = house_rules(rules)
    with disk.replacing(out) as scratch:
        if ending == "pdf":
            from zerotable import sheets

            made = sheets.render_rulebook(key, house, paper)
            scratch.write_bytes(made.pdf)
            for warning in made.warnings:
                console.warn(warning)
        else:
            scratch.write_bytes(TEXT_FILES[ending](key, house).encode())
    if json:
        rulings = getattr(house, key)
        about = {"game": key, "edition": house.edition.as_data(), "rulings": rulings.as_data()}
        steps = [step.as_data() for step in lesson_for(rulings).steps]
        console.show_json({**about, "out": str(out), "lesson": steps})
    else:
        console.say(f"Wrote {out}.")
