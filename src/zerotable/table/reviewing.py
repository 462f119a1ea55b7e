"""An export, the GM's or a player's, read back as the views of its seat."""

import json
from collections.abc import Iterator
from typing import IO

from pydantic import ValidationError

from zerotable.errors import BadFile, ZerotableError
from zerotable.table import archive, replay
from zerotable.table.audience import GM
from zerotable.table.audit import Audit
from zerotable.table.catalog import GAMES
from zerotable.table.checks import fault_in
from zerotable.table.events import EVENT_TYPES
from zerotable.table.game import require
from zerotable.table.streaming import ADVICE, EventStream
from zerotable.table.viewing import EventView, events_for


class Review:
    """Yields each event, before the rest is known to be sound. Afterwards, `seat` is whose it is.

    The GM's export is checked as an import is. A player's has gaps, so it is checked less.
    """

    seat: int

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def __iter__(self) -> Iterator[EventView]:
        stream, audit, excerpt = EventStream(self._file), Audit(), _Excerpt()
        # Which damage counts depends on the export's seat, which can come last.
        as_whole: BadFile | None = None
        as_excerpt: BadFile | None = None
        for text in stream:
            try:
                if not as_whole:
                    audit.event(text)
            except BadFile as error:
                as_whole = error
            try:
                if not as_excerpt:
                    yield excerpt.event(text)
            except BadFile as error:
                as_excerpt = error
        self.seat = archive.checked(stream.rest).seat
        if damage := (self.seat == GM and as_whole) or as_excerpt:
            raise damage
        require(excerpt.length, f"The export has no events. {ADVICE}")


class _Excerpt:
    """Takes the events that one seat heard, and names the first that is damaged."""

    def __init__(self) -> None:
        self.length = self._seq = 0
        self._purses: dict[int, int] = {}

    def event(self, text: str) -> EventView:
        self.length += 1
        try:
            if self.length == 1:
                self._game = replay.before(text).setup.game
            event = self._view(text)
            self._check(event)
        except (ZerotableError, ValidationError) as error:
            cause = fault_in(error)
            raise BadFile(f"Event {self.length} of the export is damaged: {cause}") from error
        return event

    def _view(self, text: str) -> EventView:
        """A view has the fields of its record, so an older one gets that record's defaults.

        Calls are left out: theirs differ, and a roll has its call's terms.
        """
        game, data = GAMES[self._game], json.loads(text)
        call = data.pop("call", None) if type(data) is dict else None
        record = game.event.model_validate_json(json.dumps(data))
        require(record.type in EVENT_TYPES, "its type is unknown.")
        part = record.kind.part
        require(call if part == "call" else getattr(record, part), "its parts do not fit its type.")
        if record.roll:
            game.audit_roll(record.roll)
        return events_for(GM, [record])[0]

    def _check(self, event: EventView) -> None:
        require(event.seq > self._seq, f"it has the number {event.seq}, after {self._seq}.")
        first = self.length == 1
        require((event.type == "table_created") == first, "a log starts once, with its table.")
        self._seq = event.seq
        if entry := event.entry:
            # A character that is made, or comes back from another seat, brings its purse.
            if not event.character:
                purse = self._purses.get(entry.character, 0) + sum(entry.amounts.values())
                require(purse == entry.balance, "its ledger entry does not add up.")
            self._purses[entry.character] = entry.balance
