"""Declaring a slash command, and the groups that commands belong to."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

import discord
from discord import app_commands

from zerotable.bot import completion
from zerotable.bot.context import Context
from zerotable.bot.message import Card

_Handler = Callable[..., Awaitable[Card | None]]


def _in_servers(name: str, description: str) -> app_commands.Group:
    servers = app_commands.AppCommandContext(guild=True)
    return app_commands.Group(name=name, description=description, allowed_contexts=servers)


ODDS_GROUP = app_commands.Group(name="odds", description="Exact chances, before you roll")
TABLE_GROUP = _in_servers("table", "This channel's table")
CHARACTER_GROUP = _in_servers("character", "Your characters at this channel's table")
GM_GROUP = _in_servers("gm", "Run this channel's table")

# The options that a roll of either game takes.
ROLLING: dict[str, Any] = {
    "label": "What the roll is for",
    "character": ("Who rolls, if you have several characters", completion.character),
    "call": ("The GM's call that this answers", completion.call),
}


def command(
    group: app_commands.Group | None = None,
    title: str = "",
    /,
    **options: str | tuple[str, completion.Completer],
) -> Callable[[_Handler], app_commands.Command[Any, ..., None]]:
    """Each option has its description, and may have a completer beside it.

    The handler takes a `Context` and the options. A card that it returns is shown privately.
    """
    completers = {key: about[1] for key, about in options.items() if isinstance(about, tuple)}
    words = {key: about if isinstance(about, str) else about[0] for key, about in options.items()}

    def declare(handler: _Handler) -> app_commands.Command[Any, ..., None]:
        @wraps(handler)
        async def run(interaction: discord.Interaction, **given: Any) -> None:
            ctx = Context.of(interaction)
            given |= {key: completion.value_of(given[key]) for key in completers}
            if card := await handler(ctx, **given):
                await ctx.reply.send(card)

        described = app_commands.describe(**words)(app_commands.autocomplete(**completers)(run))
        declaring = group.command if group else app_commands.command
        return declaring(name=title or handler.__name__)(described)

    return declare
