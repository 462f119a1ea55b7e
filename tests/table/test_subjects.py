"""A command that changes a note needs nothing of the store, the search, the recap or the audit."""

import pytest

from tests.table.playing import imported
from zerotable.errors import IllegalPlay, NotFound
from zerotable.service.exports import export
from zerotable.service.search import Search
from zerotable.table.command import Command
from zerotable.table.events import EVENT_TYPES, EventType
from zerotable.wording.table.events import SENTENCES


@pytest.fixture
def reword(monkeypatch):
    reworded = EventType("note_reworded", "log_note")
    monkeypatch.setitem(SENTENCES, reworded.name, "{by} reworded a {subject}")

    class Reword(Command):
        note: int
        changes: dict
        gm_only = None

        def decide(self, turn):
            turn.record(reworded, log_note=turn.subject("log_note", self.note).but(**self.changes))

    def send(seat, note, **changes):
        seat.service.submit(seat.who, Reword(type="reword", note=note, changes=changes))

    yield send
    del EVENT_TYPES[reworded.name]


def test_every_reader_gets_a_notes_latest_state_where_it_was_first_written(gm, ann, reword):
    note = ann.do("add_note", text="The butler")["seq"]
    gm.do("end_session")
    reword(gm, note, text="The gardener")
    for reader in ann.reader, imported(gm).reader:
        assert [(b.id, b.who, b.story) for b in reader.recap(1).beats] == [
            (note, "Ann", "The gardener")
        ]
        assert reader.recap(2).beats == []
        assert reader.search(Search(q="butler")).notes == []
        (found,) = reader.search(Search(q="gardener", player="Ann", session=1)).notes
        assert found.log_note.id == note
        assert "Ann added a note: The gardener" in "".join(export(reader, "markdown"))


def test_only_a_note_that_the_seat_may_see_can_be_named(gm, ann, bo, detective, reword):
    private = ann.do("add_note", text="Mine", visibility="private")["seq"]
    for hidden in private, detective, 999:
        with pytest.raises(NotFound, match="no such note"):
            reword(bo, hidden, text="Ours")


def test_a_change_cannot_make_a_note_of_something_else(ann, detective, reword):
    note = ann.do("add_note", text="Mine")["seq"]
    with pytest.raises(IllegalPlay, match=f"names note {detective}, which is not at the table"):
        reword(ann, note, id=detective)
