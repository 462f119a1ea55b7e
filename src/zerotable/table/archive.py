"""A table as one JSON document, written and read."""

import json
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from zerotable.errors import BadFile, TooNew
from zerotable.table import audit
from zerotable.table.fields import refusal
from zerotable.table.records import GM, Event, Id, Play, Record
from zerotable.table.state import State

FORMAT = 1


class Archive(Record):
    """`seat` is whose view this is. Only the GM's holds the whole table."""

    format: Literal[1] = 1
    seat: Id
    events: Annotated[tuple[Event, ...], Field(min_length=1, fail_fast=True)]
    drafts: dict[Id, Play] = Field(default_factory=dict)


class _Version(BaseModel):
    format: int


def write(seat: int, events: Iterable[Event], drafts: Mapping[int, Play]) -> Iterator[str]:
    """An `Archive` in pieces, an event to a line, so that a long log is never all in memory."""
    yield f'{{"format": {FORMAT}, "seat": {seat}, "drafts": {json.dumps(drafts)}, "events": ['
    for place, event in enumerate(events):
        yield f"{',' if place else ''}\n{event.model_dump_json()}"
    yield "\n]}\n"


def read(content: bytes) -> tuple[Archive, State]:
    """An export, checked to be a log that this product could have written."""
    try:
        text = unicodedata.normalize("NFC", content.decode("utf-8-sig"))
        if (version := _Version.model_validate_json(text).format) > FORMAT:
            raise TooNew(f"The export's format {version} is too new. Upgrade zerotable.")
        archive = Archive.model_validate_json(text)
    except UnicodeDecodeError as error:
        raise BadFile("The export is not UTF-8 text. Use the file as it was saved.") from error
    except ValidationError as error:
        raise BadFile(f"{refusal(error, 'the export')} Import the JSON export, whole.") from error
    if archive.seat != GM:
        raise BadFile("This is a player's export, which lacks what is hidden. Import the GM's.")
    state = audit.replayed(archive.events)
    for roll, play in archive.drafts.items():
        audit.check_draft(state, roll, play)
    return archive, state
