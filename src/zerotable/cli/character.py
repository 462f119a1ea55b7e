"""`zerotable character`: making, showing and checking character files."""

import os
import re
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from zerotable import names
from zerotable.cli import console, prompts
from zerotable.cli.games import GAMES
from zerotable.cli.options import JsonFlag, flag
from zerotable.errors import BadFile, Unreadable
from zerotable.files import disk, dump_character, load_character
from zerotable.files.characters import Character, game_of
from zerotable.games import GAME_NAMES, game_named
from zerotable.limits import quote

app = typer.Typer(no_args_is_help=True, help="Make, show and check character files.")

_File = Annotated[Path, typer.Argument(metavar="FILE", help="A character file.")]


@app.command()
def new(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="The file to write. Asked if left out.")
    ] = None,
    game: Annotated[str | None, flag("--game GAME", "doublezero or signal.")] = None,
) -> None:
    """Ask for a character and write its file."""
    playing = None if game is None else game_named(game)
    prompts.begin()
    replace = file is not None and os.path.lexists(file)
    if file and replace and not _may_replace(file):
        raise BadFile(f"{file} is unchanged.")
    playing = playing or prompts.ask("Game (doublezero or signal)", game_named)
    name = prompts.ask("Name", lambda typed: names.clean(typed, "The character's name"))
    console.say(f"Wrote {_write(GAMES[playing].ask_character(name), file, replace)}.")


@app.command()
def show(file: _File, json: JsonFlag = False) -> None:
    """Show a character."""
    character = load_character(file)
    game = game_of(character)
    if json:
        return console.show_json({"game": game, **character.as_data()})
    title = Text.assemble((character.name, "bold"), f" ({GAME_NAMES[game]})")
    notes = [Text(), Text(character.notes)] if character.notes else []
    return console.show(title, "", *GAMES[game].shown(character), *notes)


@app.command()
def check(file: _File, json: JsonFlag = False) -> None:
    """Check a character file, and name its first fault."""
    character = load_character(file)
    game = game_of(character)
    summary = f"a {GAME_NAMES[game]} character with {GAMES[game].summary(character)}"
    if json:
        return console.show_json({"ok": True, "game": game, "name": character.name})
    return console.say(f"{file} is in order: {character.name}, {summary}.")


def _write(character: Character, path: Path | None, replace: bool) -> Path:
    """A file that cannot be written is asked for again, so that no answer is lost."""
    stem = "-".join(re.findall(r"\w+", names.fold(character.name).replace("'", "")))
    while True:
        path = path or prompts.ask("File", _file, f"{stem[:60] or 'character'}.toml")
        if replace or not os.path.lexists(path) or _may_replace(path):
            try:
                disk.write(path, dump_character(character).encode())
            except BadFile as error:
                console.refuse(str(error))
            else:
                return path
        path, replace = None, False


def _file(typed: str) -> Path:
    if not typed.isprintable():
        raise Unreadable(f"{quote(typed)} cannot be a file's name.")
    # Path.expanduser raises on an unknown user.
    return Path(os.path.expanduser(typed.strip('"')))  # noqa: PTH111


def _may_replace(path: Path) -> bool:
    return prompts.confirm(f"{path} exists. Replace it?", "n")
