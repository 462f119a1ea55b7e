"""Every command, by name. A command imports its heavy parts only when it runs."""

import typer

from zerotable.cli import backup, character, discord, doublezero, playtest, serve, sheet, signal
from zerotable.cli.options import Version

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback()
def zerotable(version: Version = False) -> None:
    """Play and study two tabletop dice systems: DoubleZero and Signal Zero."""


app.command()(serve.serve)
app.command()(serve.recover)
app.command()(discord.discord)
app.command()(backup.backup)
app.command()(backup.restore)
app.add_typer(doublezero.app, name="doublezero")
app.add_typer(signal.app, name="signal")
app.add_typer(character.app, name="character")
app.command()(sheet.sheet)
app.command()(playtest.playtest)
