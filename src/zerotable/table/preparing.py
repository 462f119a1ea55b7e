"""What each game's command to prepare a roll does with its terms."""

from typing import TypeVar

from zerotable.errors import IllegalPlay
from zerotable.table import rolling
from zerotable.table.command import Command
from zerotable.table.events import EventType
from zerotable.table.fields import Id
from zerotable.table.prepared import Prepared
from zerotable.table.records import Record
from zerotable.table.turn import AnyTurn

ROLL_PREPARED = EventType("roll_prepared", "prepared", makes=True, for_gm=True)
PREPARED_EDITED = EventType("prepared_edited", "prepared", for_gm=True)


Kind = TypeVar("Kind", bound=Prepared)


class PrepareCommand(Command):
    """With `prepared`, it replaces all of that one's terms or, with `was`, those that it sends."""

    prepared: Id | None = None

    gm_only = "prepare a roll"

    def wanted(self, turn: AnyTurn, kind: type[Kind], was: Record | None) -> Kind:
        """The prepared roll that the sender asks for, as it would be called today."""
        terms = kind.calling.fields_from(self)
        if self.prepared is None:
            return kind(id=turn.next_id, place=len(turn.state.prepared) + 1, **terms)
        today = turn.updated_prepared(self.prepared)
        assert isinstance(today, kind)
        return today.but(**today.changes(self, was, turn.state.seats) if was else terms)

    def save(self, turn: AnyTurn, wanted: Prepared) -> None:
        if not wanted.label:
            raise IllegalPlay("Say what the roll is for: a prepared roll is found by its label.")
        if wanted.rolling:
            rolling.called(turn, wanted.rolling)
        if self.prepared is None:
            return turn.record(ROLL_PREPARED, prepared=wanted, note=wanted.label)
        # A term that reads as it did stays as stored, with any player in it who has left.
        old, today = turn.prepared(self.prepared), dict(turn.updated_prepared(self.prepared))
        terms = {k: v for k, v in wanted.calling.fields_from(wanted).items() if v != today[k]}
        return turn.change(PREPARED_EDITED, old, old.but(**terms), wanted.label)
