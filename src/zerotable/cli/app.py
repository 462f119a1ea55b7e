"""Every command, by name. A command imports its heavy parts only when it runs."""

from typing import Annotated

import typer

from zerotable.cli import (
    character,
    console,
    discord,
    lab,
    playtest,
    rulebook,
    serve,
    sheet,
    tables,
    tune,
)
from zerotable.cli.games import GAMES

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        console.say(f"zerotable {version('zerotable')}")
        raise typer.Exit


_VERSION = typer.Option(
    "--version", callback=_show_version, is_eager=True, help="Show the version."
)


@app.callback()
def zerotable(version: Annotated[bool, _VERSION] = False) -> None:
    """Play and study two tabletop dice systems: DoubleZero and Signal Zero."""


app.command()(serve.serve)
app.command()(tables.recover)
app.command()(tables.delete)
app.command()(discord.discord)
app.command()(tables.backup)
app.command()(tables.restore)
app.command("import")(tables.import_table)
for key, game in GAMES.items():
    app.add_typer(game.app, name=key)
app.add_typer(character.app, name="character")
app.command()(sheet.sheet)
app.command()(rulebook.rulebook)
app.command()(lab.lab)
app.command()(playtest.playtest)
app.command()(tune.tune)
