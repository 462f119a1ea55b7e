"""An export's JSON an event at a time, however its keys are ordered or its lines broken."""

import codecs
import io
import json
import unicodedata
from collections.abc import Iterator
from typing import IO, Any

import ijson

from zerotable import file_kinds
from zerotable.errors import BadFile

ADVICE = "Import the JSON export, whole."
_TOML_ADVICE = "For a character or house rules file, start a table and add it there."
_CHUNK = 2**16
# Of one event, or of what stands around the events. The largest event is the end of a game
# session, and these have room for one with the most characters, traits and letters that can be.
MAX_BYTES = 70_000_000
MAX_TOKENS = 500_000
_MAX_DEPTH = 20
_NESTING = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}


def check_size(event: str) -> None:
    """Refuse an event that could not be read back."""
    if len(event) > MAX_TOKENS:  # a shorter one is within both limits
        list(EventStream(io.BytesIO(f'{{"events": [{event}]}}'.encode())))


class EventStream:
    """Yields each event's JSON. Afterwards, `rest` is the document without them."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._builder = ijson.ObjectBuilder()
        self._events = self._bytes = 0

    @property
    def rest(self) -> Any:
        return self._builder.value

    def __iter__(self) -> Iterator[str]:
        try:
            yield from self._parsed()
        except UnicodeDecodeError as error:
            raise BadFile("The export is not UTF-8 text. Use the file as it was saved.") from error
        except ijson.JSONError as error:
            raise self._refusal("is cut short, or is not JSON") from error

    def _parsed(self) -> Iterator[str]:
        # `ijson.items` would set no limit, and its memory grows as the square of the nesting.
        depth, tokens, key = 0, 0, None
        for kind, value in ijson.basic_parse(ijson.from_iter(self._chunks()), use_float=True):
            depth, tokens = depth + _NESTING.get(kind, 0), tokens + 1
            if depth > _MAX_DEPTH or tokens > MAX_TOKENS:
                raise self._refusal("has more in one place than any event holds")
            if type(value) is str:
                value = unicodedata.normalize("NFC", value)
            if depth == 1 and kind == "map_key" and (key := value) in self.rest:
                raise self._refusal("has one of its keys twice")
            self._builder.event(kind, value)
            if depth == 2 and key == "events" and type(log := self.rest[key]) is list and log:
                self._events, self._bytes, tokens = self._events + 1, 0, 0
                yield json.dumps(log.pop())

    def _chunks(self) -> Iterator[bytes]:
        for text in codecs.iterdecode(self._read(), "utf-8-sig"):
            yield text.encode()

    def _read(self) -> Iterator[bytes]:
        if not (chunk := self._file.read(_CHUNK)):
            raise self._refusal("is empty")
        if (kind := file_kinds.kind_of(chunk)) and kind != file_kinds.JSON:
            way = _TOML_ADVICE if kind == file_kinds.TOML else ADVICE
            raise BadFile(f"The file is not JSON, as a table's export is. It is {kind}. {way}")
        while chunk:
            self._bytes += len(chunk)
            if self._bytes > MAX_BYTES:
                raise self._refusal(f"has over {MAX_BYTES // 10**6} MB in one place")
            yield chunk
            chunk = self._file.read(_CHUNK)

    def _refusal(self, fault: str) -> BadFile:
        place = f", after event {self._events:,}" if self._events else ""
        return BadFile(f"The export {fault}{place}. {ADVICE}")
