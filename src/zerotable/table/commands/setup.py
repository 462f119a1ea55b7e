"""Making a table, and changing its settings and house rules."""

from collections.abc import Mapping
from typing import Any, Literal

from zerotable import names, ruling
from zerotable.ruling import Ruling
from zerotable.table import edits
from zerotable.table.audience import GM
from zerotable.table.command import Command
from zerotable.table.events import EventType
from zerotable.table.fields import Name, Unchecked
from zerotable.table.game import TableGame
from zerotable.table.records import Record, Seat, Setup
from zerotable.table.turn import Turn

TABLE_CREATED = EventType("table_created", "setup", makes=True)
TABLE_CHANGED = EventType("table_changed", "setup")

_SETTINGS = {"name": "the table's name", "approval": "approval", "typed_dice": "typed dice"}


def create(game: TableGame, name: str, gm_name: str, *, preset: str | None = None) -> Turn:
    """The GM's turn that starts a log."""
    given: dict[str, object] = {"name": names.clean(name, "The table's name")}
    if preset is not None:
        given["rulings"] = game.presets[names.find(preset, game.presets, "preset", "for this game")]
    setup = game.setup.model_validate(given)
    gm = Seat(id=GM, name=names.clean(gm_name, "The GM's name"))
    turn = Turn(game, game.state(setup=setup, removed={}), gm)
    turn.record(TABLE_CREATED, setup=setup, seat=gm)
    return turn


class TableSettings(Record):
    """`rulings` replaces the house rules. `ruling_changes` leaves those that it does not name."""

    name: Name | None = None
    approval: bool | None = None
    typed_dice: bool | None = None
    rulings: Unchecked | None = None
    ruling_changes: Unchecked = {}

    def named(self, rulings: Mapping[str, Ruling]) -> dict[str, Any]:
        """Each setting and each ruling that is given, with its value checked."""
        typed = names.fields(self.rulings or {}, rulings, "rulings")
        typed |= names.fields(self.ruling_changes, rulings, "ruling_changes")
        return self.model_dump(include=set(_SETTINGS), exclude_none=True) | {
            key: rulings[key].checked(value, f'"{rulings[key].label}"')
            for key, value in typed.items()
        }


class ChangeTable(Command, TableSettings):
    type: Literal["change_table"] = "change_table"
    was: TableSettings = TableSettings()

    gm_only = "change the table's settings"

    def decide(self, turn: Turn) -> None:
        before = turn.state.setup
        kind, old = type(before.rulings), _values(before)
        rulings = {one.key: one for one in ruling.described(kind)}
        labels = _SETTINGS | {key: f'"{one.label}"' for key, one in rulings.items()}
        defaults = {} if self.rulings is None else vars(kind())
        new = old | edits.changes(
            defaults | self.named(rulings),
            self.was.named(rulings),
            old,
            describe=lambda key: edits.became(labels[key], old[key]),
            as_was=_nested,
        )
        settings = _nested(new)
        after = before.but(**settings).but(
            rulings=ruling.read(kind, settings["rulings"], labelled=True)
        )
        notes = (f"{labels[k]}: {edits.in_words(new[k])}" for k in old if new[k] != old[k])
        turn.change(TABLE_CHANGED, before, after, "; ".join(notes))


def _values(setup: Setup) -> dict[str, Any]:
    return {key: getattr(setup, key) for key in _SETTINGS} | vars(setup.rulings)


def _nested(values: Mapping[str, Any]) -> dict[str, Any]:
    rulings = {key: value for key, value in values.items() if key not in _SETTINGS}
    return {key: values[key] for key in _SETTINGS if key in values} | {"rulings": rulings}
