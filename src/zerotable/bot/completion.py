"""Autocomplete. It offers only what the user's seat may see, and nothing in place of a refusal."""

import re
from collections.abc import Callable, Coroutine, Iterable, Mapping
from typing import Any

import discord
from discord import app_commands

from zerotable import names, notation
from zerotable.bot import typed
from zerotable.bot.context import Context
from zerotable.bot.message import MAX_OPTIONS
from zerotable.bot.text import clip, size
from zerotable.errors import ZerotableError
from zerotable.games import Game
from zerotable.notation.lists import SEPARATORS
from zerotable.table.audience import GM
from zerotable.table.viewing import TableView
from zerotable.wording.table.rolls import terms

LONGEST = 100

Completer = Callable[[discord.Interaction, str], Coroutine[Any, Any, list[Any]]]


def completer(
    source: Callable[[TableView, str | None], Iterable[str]],
    game: Game | None = None,
    *,
    several: bool = False,
    number: str = "",
) -> Completer:
    """`source` takes the view and the character typed so far. With a `number`, such as "Rank",
    it maps each value to its number, which is shown beside it."""

    async def complete(interaction: discord.Interaction, text: str) -> list[Any]:
        try:
            view = (await Context.of(interaction).reader()).view
            fits = game in (None, view.setup.game)
            offered = source(view, interaction.namespace.character) if fits else ()
            before = notation.names_in(text) if several else []
        except ZerotableError:
            return []
        if several:
            text = before.pop() if before and text.rstrip()[-1] not in SEPARATORS else ""
        wanted, choices = names.fold(text), []
        found = [v for v in offered if wanted in names.fold(v) and not names.matches(v, before)]
        for value in sorted(found, key=lambda value: not names.fold(value).startswith(wanted)):
            name = value
            if several:  # a choice replaces the whole option, so it has to be the whole list
                name = value = ", ".join(map(notation.quoted, [*before, value]))
            elif number and isinstance(offered, Mapping):
                name = f"{value} · {number} {offered[value]}"
            if len(value) <= LONGEST:
                name = name if size(name) <= LONGEST else clip(value, LONGEST)
                choices.append(app_commands.Choice(name=name, value=value))
        return choices[:MAX_OPTIONS]

    return complete


def value_of(text: str | None) -> str | None:
    """Discord sends a choice's name for its value when a command is edited or pasted."""
    return text and re.sub(r" · (Base Chance|Rank) \d+\s*$", "", text)


def _calls(view: TableView, _: object) -> Iterable[str]:
    for call in view.calls:
        if view.you in (call.seat, GM) and not call.waiting_for:
            words = [f"#{call.id} {call.seat_name}", call.label, *terms(call)]
            yield clip(" · ".join(filter(None, words)), LONGEST)


character = completer(lambda view, _: typed.playable(view))
player = completer(lambda view, _: typed.players(view))
players = completer(lambda view, _: typed.players(view), several=True)
call = completer(_calls)
