"""Events and tables as the API and the live stream send them. Give these viewed events only."""

from collections.abc import Iterable
from typing import Any

from fastapi.responses import JSONResponse

from zerotable.service import Reader
from zerotable.table.records import Event
from zerotable.wording import events as words

LATEST = 60


def event_data(event: Event) -> dict[str, Any]:
    data = event.model_dump(mode="json")
    data["text"] = words.sentence(event)
    if event.roll:
        data["words"] = vars(words.roll_words(event.roll))
    return data


def events_response(events: Iterable[Event]) -> JSONResponse:
    return JSONResponse({"events": [event_data(event) for event in events]})


def table_data(reader: Reader) -> dict[str, Any]:
    return {
        "id": reader.table,
        "seq": reader.seq,
        "table": reader.view.model_dump(mode="json"),
        "drafts": reader.drafts,
        "events": [event_data(event) for event in reader.latest(LATEST)],
    }
