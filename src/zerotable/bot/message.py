"""Messages and forms as plain values, and their translation for discord.py."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle, ui

from zerotable.bot.text import clip

MAX_OPTIONS = 25
ROW = 5

GREY, RED, GREEN, AMBER, BLUE = 0x80848E, 0xD64545, 0x2F9E62, 0xE0A030, 0x3A8FD9


class Button(NamedTuple):
    label: str
    id: str
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False


class Option(NamedTuple):
    label: str
    value: str
    description: str = ""
    chosen: bool = False


class Menu(NamedTuple):
    id: str
    placeholder: str
    options: Sequence[Option]


class Field(NamedTuple):
    name: str
    value: str
    inline: bool = True


class _File(discord.File):
    def to_dict(self, index: int) -> dict[str, Any]:
        # discord.py sends a number, where Discord's API description asks for a string.
        return {**super().to_dict(index), "id": str(index)}


@dataclass(frozen=True)
class Card:
    """With a `title` it is an embed, and without one a line of chat.

    `title`, `text` and `fields` are Markdown, so users' text goes into them through `text.safe`.
    """

    text: str = ""
    title: str = ""
    author: str = ""
    colour: int = GREY
    fields: Sequence[Field] = ()
    footer: str = ""
    rows: Sequence[Menu | Sequence[Button]] = ()
    file: tuple[str, str] | None = None

    def parts(self) -> dict[str, Any]:
        """The arguments that every way of sending or editing a message takes."""
        parts = {
            "content": None if self.title else self.text,
            "embeds": [self._embed()] if self.title else [],
            "view": self._view(),
            "allowed_mentions": discord.AllowedMentions.none(),
        }
        if self.file:
            name, content = self.file
            return {**parts, "file": _File(io.BytesIO(content.encode()), name)}
        return parts

    def is_shown_by(self, message: discord.Message) -> bool:
        def words(embed: discord.Embed) -> list[str | None]:
            return [embed.title, embed.description, *(field.value for field in embed.fields)]

        return list(map(words, message.embeds)) == [words(self._embed())]

    def _embed(self) -> discord.Embed:
        embed = discord.Embed(title=self.title, description=self.text or None, colour=self.colour)
        if self.author:
            embed.set_author(name=clip(self.author, 200))
        if self.footer:
            embed.set_footer(text=clip(self.footer, 200))
        for field in self.fields:
            embed.add_field(name=field.name, value=field.value, inline=field.inline)
        return embed

    def _view(self) -> ui.View:
        view = ui.View(timeout=None)
        for place, row in enumerate(filter(None, self.rows)):
            if isinstance(row, Menu):
                options = _options(row.options)
                hint = clip(row.placeholder, 150)
                view.add_item(
                    ui.Select(custom_id=row.id, placeholder=hint, options=options, row=place)
                )
                continue
            for label, control, style, off in row:
                text = clip(label, 80)
                view.add_item(
                    ui.Button(label=text, custom_id=control, style=style, disabled=off, row=place)
                )
        view.stop()  # a click says all that it needs to, so discord.py need not remember the view
        return view


class Question(NamedTuple):
    """A menu where its `options` fit in one, and otherwise a box to type in."""

    key: str
    label: str
    options: Sequence[Option] = ()
    required: bool = True
    several: bool = False
    hint: str = ""


def form(control: str, title: str, questions: Sequence[Question]) -> ui.Modal:
    modal = ui.Modal(title=clip(title, 45), custom_id=control)
    for key, label, options, required, several, hint in questions:
        box: ui.Item[Any]
        if 0 < len(options) <= MAX_OPTIONS:
            box = ui.Select(
                custom_id=key,
                options=_options(options),
                required=required,
                min_values=int(required),
                max_values=len(options) if several else 1,
            )
        else:
            box = ui.TextInput(custom_id=key, required=required, max_length=2_000)
            hint = hint or ("Type names, with commas between them." if several else "")
        modal.add_item(ui.Label(text=label, description=clip(hint, 100) or None, component=box))
    modal.stop()
    return modal


def _options(options: Sequence[Option]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=clip(label, 100), value=value, description=clip(about, 100) or None, default=on
        )
        for label, value, about, on in options[:MAX_OPTIONS]
    ]
