"""What a game gives the table, beyond its commands and its views."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from zerotable.errors import BadFile
from zerotable.table.audience import GM
from zerotable.table.events import Event
from zerotable.table.records import AnyCharacter, Record, Setup, Sheet
from zerotable.table.state import State


@dataclass(frozen=True, kw_only=True)
class TableGame:
    """`audit` refuses an event, given the states before and after it, and `audit_roll`
    a roll that cannot be, whatever came before it.

    `changes` are the terms that the GM can change while a roll waits.
    `presets` are the rulings that a table can start with, by name. `non_player` are the keys that
    every sheet on the GM's seat is read with.
    """

    setup: type[Setup]
    sheet: type[Sheet]
    event: type[Event]
    state: type[State]
    character: type[AnyCharacter]
    changes: type[Record]
    audit_roll: Callable[[Any], None]
    audit: Callable[[Any, Any, Any], None] = lambda before, event, after: None
    audit_draft: Callable[[Any, Any], None] = lambda roll, play: None
    presets: Mapping[str, object] = field(default_factory=dict)
    non_player: Mapping[str, object] = field(default_factory=dict)

    def defaults_for(self, seat: int) -> dict[str, object]:
        return dict(self.non_player) if seat == GM else {}


def require(holds: object, otherwise: str) -> None:
    """For a check of an event. `otherwise` goes on from "The event is damaged:"."""
    if not holds:
        raise BadFile(otherwise)
