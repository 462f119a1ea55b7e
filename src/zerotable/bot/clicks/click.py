"""One use of a control, by someone who has a seat."""

from dataclasses import dataclass

import discord

from zerotable.bot.controls import Control
from zerotable.bot.visit import Visit
from zerotable.service import Reader


@dataclass(frozen=True)
class Click:
    visit: Visit
    reader: Reader
    control: Control

    @property
    def chosen(self) -> str | None:
        """What was picked in a menu."""
        return next(iter(self.visit.data.get("values", ())), None)

    @property
    def answers(self) -> dict[str, str | list[str]] | None:
        """What a form came back with: text from a box, and a list from a menu."""
        if self.visit.interaction.type is not discord.InteractionType.modal_submit:
            return None
        boxes = (label["component"] for label in self.visit.data["components"])
        return {box["custom_id"]: box.get("values") or box.get("value") or "" for box in boxes}

    def answer(self, key: str) -> str | None:
        """A form's answer to a question that takes only one."""
        given = (self.answers or {}).get(key, "")
        return (given if isinstance(given, str) else given[0]).strip() or None
