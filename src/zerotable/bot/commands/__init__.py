"""The slash commands."""

from typing import Any

from discord import app_commands

from zerotable.bot.commands import character, doublezero, gm, help, odds, signal, table

EVERY_COMMAND: list[app_commands.Command[Any, ..., None] | app_commands.Group] = [
    doublezero.doublezero,
    signal.signal,
    odds.group,
    table.group,
    character.group,
    gm.group,
    help.help,
]
