"""An export, the GM's or a player's, read back as the views of its seat."""

import json
from collections.abc import Iterator
from typing import IO

from pydantic import ValidationError

from zerotable.errors import BadFile, ZerotableError
from zerotable.games import GAME_NAMES, Game
from zerotable.table import archive, replay
from zerotable.table.audience import GM
from zerotable.table.catalog import GAMES
from zerotable.table.checks import fault_in
from zerotable.table.events import EVENT_TYPES
from zerotable.table.game import require
from zerotable.table.streaming import ADVICE, EventStream
from zerotable.table.viewing import EventView, events_for


class Review:
    """Yields each event, before the rest is known to be sound. Afterwards, `seat` is whose it is.

    A player's export has gaps, so no state is replayed and fewer checks run than in an import.
    """

    seat: int

    def __init__(self, file: IO[bytes], game: Game) -> None:
        self._file, self._game = file, game
        self._seq = 0
        self._purses: dict[int, int] = {}

    def __iter__(self) -> Iterator[EventView]:
        stream, length, damage = EventStream(self._file), 0, ""
        for length, text in enumerate(stream, 1):
            if damage:  # the cause may be a newer format, whose number can come last
                continue
            try:
                game = replay.before(text).setup.game if length == 1 else self._game
                event = self._checked(_view(game, text))
            except (ZerotableError, ValidationError) as error:
                damage = f"Event {length} of the export is damaged: {fault_in(error)}"
                continue
            way_out = f"Use: zerotable playtest {game}"
            require(game == self._game, f"This is a {GAME_NAMES[game]} table. {way_out}")
            yield event
        self.seat = archive.checked(stream.rest).seat
        if damage or not length:
            raise BadFile(damage or f"The export has no events. {ADVICE}")
        require(self.seat != GM or self._seq == length, f"The export lacks events. {ADVICE}")

    def _checked(self, event: EventView) -> EventView:
        require(event.seq > self._seq, f"it has the number {event.seq}, after {self._seq}.")
        first = event.type == "table_created"
        require(first == (event.seq == 1) == (not self._seq), "a log starts once, with its table.")
        self._seq = event.seq
        if entry := event.entry:
            # A character that is made, or comes back from another seat, brings its purse.
            if not event.character:
                purse = self._purses.get(entry.character, 0) + sum(entry.amounts.values())
                require(purse == entry.balance, "its ledger entry does not add up.")
            self._purses[entry.character] = entry.balance
        return event


def _view(game: Game, text: str) -> EventView:
    """A view has the fields of its record, so an older one gets that record's defaults.

    Calls are left out: theirs differ, and a roll has its call's terms.
    """
    data = json.loads(text)
    call = data.pop("call", None) if type(data) is dict else None
    record = GAMES[game].event.model_validate_json(json.dumps(data))
    require(record.type in EVENT_TYPES, "its type is unknown.")
    part = record.kind.part
    require(call if part == "call" else getattr(record, part), "its parts do not fit its type.")
    if record.roll:
        GAMES[game].audit_roll(record.roll)
    return events_for(GM, [record])[0]
