"""`zerotable character`: making, showing and checking character files."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import RenderableType
from rich.text import Text

from zerotable import doublezero, signalzero
from zerotable.cli import console, interview, options
from zerotable.files import load_character
from zerotable.files.characters import game_named, game_of
from zerotable.signalzero import Kind
from zerotable.wording.numbers import coins, count

app = typer.Typer(no_args_is_help=True, help="Make, show and check character files.")

File = Annotated[Path, typer.Argument(metavar="FILE", help="A character file.")]


@app.command()
def new(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="The file to write. Asked if left out.")
    ] = None,
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="doublezero or signal.")
    ] = None,
) -> None:
    """Ask for a character and write its file."""
    path = interview.new_character(file, None if game is None else game_named(game))
    console.say(f"Wrote {path}.")


@app.command()
def show(file: File, json: options.Json = False) -> None:
    """Show a character."""
    character = load_character(file)
    if json:
        console.show_json({"game": game_of(character), **character.as_data()})
    elif isinstance(character, doublezero.Character):
        console.show(*_doublezero(character))
    else:
        console.show(*_signal(character))


@app.command()
def check(file: File, json: options.Json = False) -> None:
    """Check a character file, and name its first fault."""
    character = load_character(file)
    if isinstance(character, doublezero.Character):
        summary = f"a DoubleZero character with {count(len(character.skills), 'Skill')}"
    else:
        summary = f"a Signal Zero character with {count(len(character.traits), 'trait')}"
        for kind in Kind.ATTRIBUTE, Kind.BEHAVIOR:
            if not getattr(character, kind.plural):
                console.warn(f"{character.name} has no {kind.title()}, and every roll needs one.")
    if json:
        console.show_json({"ok": True, "game": game_of(character), "name": character.name})
    else:
        console.say(f"{file} is in order: {character.name}, {summary}.")


def _doublezero(character: doublezero.Character) -> list[RenderableType]:
    attributes = console.columns("Attribute", "Rating", "", right=[1])
    for name, rating in character.attributes.items():
        attributes.add_row(name, str(rating), doublezero.band(rating))
    skills = console.columns("Skill", "Rating", "", "Attribute", "Base Chance", right=[1, 4])
    for name, skill in character.skills.items():
        base = character.base_chance(skill=name).value
        band = doublezero.band(skill.rating)
        skills.add_row(name, str(skill.rating), band, skill.attribute, str(base))
    title = Text.assemble((character.name, "bold"), " (DoubleZero)")
    return [title, "", attributes, "", skills if character.skills else "No Skills."]


def _signal(character: signalzero.Character) -> list[RenderableType]:
    traits = console.columns("Kind", "Trait", "Rank", "", right=[2])
    for trait in character.traits:
        marks = character.marks.reputations.get(trait.name) if trait.kind is Kind.REPUTATION else 0
        tally = count(marks, "mark") if marks else ""
        traits.add_row(trait.kind.title(), trait.name, str(trait.rank), tally)
    purse = coins(character.currency) + (", in debt" if character.currency < 0 else "")
    standing = [("Purse", purse), ("Advancement", count(character.marks.advancement, "mark"))]
    title = Text.assemble((character.name, "bold"), " (Signal Zero)")
    return [title, "", traits if character.traits else "No traits.", "", console.facts(standing)]
