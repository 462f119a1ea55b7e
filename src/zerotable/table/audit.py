"""Checking that an imported log is one that play could go on from."""

from collections import defaultdict

from pydantic import ValidationError

from zerotable.errors import BadFile, ZerotableError
from zerotable.table import replay
from zerotable.table.catalog import GAMES
from zerotable.table.checks import checked, fault_in
from zerotable.table.events import Event, Part, status
from zerotable.table.fields import Faces
from zerotable.table.game import require
from zerotable.table.state import State


class Audit:
    """Takes a log an event at a time, and names the first that is damaged."""

    state: State

    def __init__(self) -> None:
        self.length = 0
        self._statuses: dict[Part, dict[int, str | None]] = defaultdict(dict)

    def event(self, text: str) -> Event:
        self.length += 1
        try:
            if self.length == 1:
                self.state = replay.before(text)
            game = GAMES[self.state.setup.game]
            event, self.state = checked(game, self.state, text, self._status_of)
        except (ZerotableError, ValidationError) as error:
            cause = fault_in(error)
            raise BadFile(f"Event {self.length} of the export is damaged: {cause}") from error
        if subject := event.subject:
            self._statuses[event.kind.part][subject.id] = status(subject)
        return event

    def _status_of(self, part: Part, subject: int) -> str | None:
        return self._statuses[part].get(subject)

    def draft(self, roll: int, play: dict[str, Faces]) -> None:
        """For after the last event."""
        try:
            require(roll in self.state.open_rolls, "that roll is not open.")
            GAMES[self.state.setup.game].audit_draft(self.state.open_rolls[roll], play)
        except ZerotableError as error:
            raise BadFile(f"The export's draft for roll {roll} is damaged: {error}") from error
