"""An export is read a piece at a time, however it was saved, and refused in our words."""

import io
import json
import unicodedata
from pathlib import Path

import ijson
import pytest

from zerotable.errors import BadFile, TooNew
from zerotable.table import archive, streaming

RAW = (Path(__file__).parents[1] / "fixtures" / "export-1-signal.json").read_text("utf-8")


@pytest.fixture(autouse=True, params=[ijson.backend, "python"])
def parser(request, monkeypatch):
    """Where there is no compiled parser, as in a browser, ijson has one in Python."""
    monkeypatch.setattr(ijson, "basic_parse", ijson.get_backend(request.param).basic_parse)


def read(content):
    events = []
    file = io.BytesIO(content if isinstance(content, bytes) else content.encode())
    return events, *archive.read(file, events.append)


def edited(edit):
    export = json.loads(RAW)
    edit(export)
    return json.dumps(export, sort_keys=True)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: json.dumps(json.loads(text), indent=4).replace("\n", "\r\n"),
        lambda text: json.dumps(json.loads(text), sort_keys=True, separators=(",", ":")),
        lambda text: text.encode("utf-8-sig"),
        lambda text: json.dumps(json.loads(unicodedata.normalize("NFD", text))),
    ],
    ids=["pretty", "sorted", "byte order mark", "accents apart"],
)
def test_an_export_that_was_saved_again_reads_the_same(save):
    text = RAW.replace("Spare", "Späre")
    assert read(save(text)) == read(text)


def test_events_are_handed_on_long_before_the_file_ends():
    file, places = io.BytesIO(json.dumps(json.loads(RAW), indent=40).encode()), []
    archive.read(file, lambda _: places.append(file.tell()))
    assert places[0] < file.tell() / 4


def first(export):
    return export["events"][0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "The export is empty. Import the JSON export, whole."),
        ("{", "The export is cut short, or is not JSON. Import the JSON export, whole."),
        ("\n".join(RAW.splitlines()[:4]), "is not JSON, after event 3. "),
        (RAW + RAW, "is not JSON, after event"),
        ("seq,time (UTC),player", "is not JSON"),
        (RAW.encode("utf-16"), "is not UTF-8 text"),
        ("[1]", 'it cannot be "[1]"'),
        ('{"format": 1, "seat": 1}', 'it lacks "events"'),
        ('{"format": 1, "seat": 1, "events": []}', "has no events"),
        ('{"format": 1, "seat": 1, "events": {"a": 1}}', 'its "events" cannot be'),
        ('{"format": 1, "seat": 1, "events": [null]}', 'is damaged: it cannot be "null"'),
        (RAW.replace('"seat": 1,', '"events": [],', 1), "one of its keys twice"),
        (edited(lambda e: first(e).update(at="Friday")), 'its "at" cannot be "Friday".'),
        (edited(lambda e: first(e).pop("by")), 'Event 1 of the export is damaged: it lacks "by".'),
        (edited(lambda e: first(e).update(mood=1)), '"mood", which zerotable does not write'),
        (edited(lambda e: (e["events"].pop(3), e.update(seat=2))), "a player's export"),
        ("[" * 100_000, "more in one place"),
        ('{"events": [[' + "0," * 600_000, "more in one place"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_export_is_refused_with_its_cause(content, cause):
    with pytest.raises(BadFile) as refusal:
        read(content)
    assert cause in str(refusal.value)


@pytest.mark.filterwarnings("ignore:Exception ignored in")  # the Python parser, left mid-string
def test_the_limit_on_bytes_is_for_each_event_and_not_the_file(monkeypatch):
    monkeypatch.setattr(streaming, "MAX_BYTES", 200_000)
    assert read(RAW.replace("\n", " " * 50_000)) == read(RAW)
    with pytest.raises(BadFile, match="MB in one place"):
        read(RAW.replace("Spare", "x" * 400_000))


def test_a_later_format_is_named_even_when_its_number_follows_events_that_we_cannot_read():
    with pytest.raises(TooNew, match="format 99 is too new"):
        read('{"events": [{"new": true}], "format": 99}')
