"""Autocomplete. It offers only what the user's seat may see, and nothing in place of a refusal."""

import re
from collections.abc import Callable, Coroutine, Iterable, Mapping
from typing import Any

import discord
from discord.app_commands import Choice, Namespace

from zerotable import names
from zerotable.bot import typed
from zerotable.bot.message import MAX_OPTIONS
from zerotable.bot.text import clip, size
from zerotable.bot.visit import Visit
from zerotable.errors import ZerotableError
from zerotable.signalzero import Kind
from zerotable.table.records import GM, Sheet
from zerotable.table.views import View
from zerotable.wording.events import terms

_LONGEST = 100

# From the view and the options so far, to each value with the words that show it.
Source = Callable[[View, Namespace], Mapping[str, str]]
Completer = Callable[[discord.Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def _completer(source: Source, *, several: bool = False) -> Completer:
    async def complete(interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        try:
            offered = source((await Visit.of(interaction).reader()).view, interaction.namespace)
            before, last = _split(text) if several else ([], text)
        except ZerotableError:
            return []
        wanted = names.fold(last)
        found = [v for v in offered if wanted in names.fold(v) and not names.matches(v, before)]
        found.sort(key=lambda value: not names.fold(value).startswith(wanted))
        if several:
            # A choice replaces the whole option with its name, so that has to be the whole list.
            offered = _plain(", ".join(map(_quoted, [*before, value])) for value in found)
            found = list(offered)
        fitting = [value for value in found if len(value) <= _LONGEST][:MAX_OPTIONS]
        return [Choice(name=clip(offered[value], _LONGEST), value=value) for value in fitting]

    return complete


def _split(text: str) -> tuple[list[str], str]:
    given = typed.items(text)
    return (given, "") if not given or re.search(r",\s*$", text) else (given[:-1], given[-1])


def _quoted(item: str) -> str:
    return f'"{item}"' if "," in item else item


def _plain(values: Iterable[str]) -> dict[str, str]:
    return {value: value for value in values}


def _roller(view: View, options: Namespace) -> Sheet:
    return typed.character(view, options.character)


def _skills(view: View, options: Namespace) -> dict[str, str]:
    if view.setup.game != "doublezero":
        return {}
    chances = typed.rollable(_roller(view, options))
    return {name: f"{name} · Base Chance {chance.value}" for name, chance in chances.items()}


def _any_skill(view: View, _: Namespace) -> dict[str, str]:
    if view.setup.game != "doublezero":
        return {}
    sheets = (sheet for sheet in typed.playable(view).values() if sheet.seat != GM)
    return _plain(name for sheet in sheets for name in typed.rollable(sheet))


def _calls(view: View, _: Namespace) -> dict[str, str]:
    ready = [call for call in view.calls if view.you in (call.seat, GM) and not call.waiting_for]
    shown = (
        " · ".join(filter(None, [f"#{c.id} {c.seat_name}", c.label, *terms(c)])) for c in ready
    )
    return _plain(clip(line, _LONGEST) for line in shown)


def _opposing(view: View, _: Namespace) -> dict[str, str]:
    known = typed.opposable(view).items()
    return _plain(key if size(key) <= _LONGEST else t.partition(":")[2] for key, (_, t) in known)


def trait(kind: Kind) -> Completer:
    def source(view: View, options: Namespace) -> dict[str, str]:
        held = typed.ranks(_roller(view, options), kind) if view.setup.game == "signal" else {}
        return {name: f"{name} · Rank {rank}" for name, rank in held.items()}

    return _completer(source, several=kind in (Kind.REPUTATION, Kind.EQUIPMENT))


character = _completer(lambda view, _: _plain(typed.playable(view)))
player = _completer(lambda view, _: _plain(typed.players(view)))
players = _completer(lambda view, _: _plain(typed.players(view)), several=True)
aspect_set = _completer(lambda view, _: _plain(view.setup.aspect_sets))
skill = _completer(_skills)
any_skill = _completer(_any_skill)
call = _completer(_calls)
against = _completer(_opposing, several=True)
