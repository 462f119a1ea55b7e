"""Checking that an imported log is one that play could go on from."""

from pydantic import ValidationError

from zerotable.errors import BadFile, ZerotableError
from zerotable.table import replay
from zerotable.table.catalog import GAMES
from zerotable.table.checks import checked, fault_in
from zerotable.table.events import Event
from zerotable.table.fields import Faces
from zerotable.table.game import require
from zerotable.table.state import State


class Audit:
    """Takes a log an event at a time, and names the first that is damaged."""

    state: State

    def __init__(self) -> None:
        self.length = 0
        self._statuses: dict[int, str] = {}

    def event(self, text: str) -> Event:
        self.length += 1
        try:
            if self.length == 1:
                self.state = replay.before(text)
            game = GAMES[self.state.setup.game]
            event, self.state = checked(game, self.state, text, self._statuses.get)
        except (ZerotableError, ValidationError) as error:
            cause = fault_in(error)
            raise BadFile(f"Event {self.length} of the export is damaged: {cause}") from error
        if subject := event.call or event.roll:
            self._statuses[subject.id] = subject.status
        return event

    def draft(self, roll: int, play: dict[str, Faces]) -> None:
        """For after the last event."""
        try:
            require(roll in self.state.open_rolls, "that roll is not open.")
            GAMES[self.state.setup.game].audit_draft(self.state.open_rolls[roll], play)
        except ZerotableError as error:
            raise BadFile(f"The export's draft for roll {roll} is damaged: {error}") from error
