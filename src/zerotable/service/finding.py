"""Searching a table's whole log, as one seat."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Annotated, Any

from pydantic import BeforeValidator

from zerotable import names
from zerotable.errors import Ambiguous
from zerotable.limits import at_most, plain_signs, quote, whole
from zerotable.service.log import Log
from zerotable.service.passages import ENDINGS, tagged
from zerotable.store import Head
from zerotable.table.catalog import AnyRollView
from zerotable.table.fields import MAX_SEQ, Id, Strict
from zerotable.table.sessions import SessionNumber
from zerotable.table.turn import AnyTurn
from zerotable.table.viewing import EventView, events_for, table_for
from zerotable.table.views import View
from zerotable.wording.table.clues import RESULTS
from zerotable.wording.table.events import ToldEvent, told_event
from zerotable.wording.table.rolls import RollWords, roll_words

FOUND_AT_ONCE = 20
MAX_SEARCH = 200
MAX_WORDS = 12

_Line = Annotated[str, BeforeValidator(lambda text: names.one_line(text, "A search", MAX_SEARCH))]
_WORD_OR_PHRASE = re.compile(r'" ?([^"]*[^" ]) ?"|([^ ]+)')


class Search(Strict):
    """Whatever is given has to match. A `player` or a `character` is a name, or else an id."""

    q: _Line = ""
    player: _Line = ""
    character: _Line = ""
    player_id: Id | None = None
    character_id: Id | None = None
    result: _Line = ""
    session: SessionNumber | None = None
    before: Id | None = None


class About(View):
    """`at` is when the seat first saw the roll, and `note` is why it was undone or voided."""

    words: RollWords
    at: datetime
    note: str


class Found(View):
    """Newest first. `about` is by a roll's id, and `next` is the next page's `before`."""

    rolls: list[AnyRollView]
    about: dict[int, About]
    notes: list[ToldEvent]
    next: int | None


class Finder:
    def __init__(
        self, log: Log, head: Head, turn: AnyTurn, audiences: Sequence[int] | None
    ) -> None:
        self._log, self._head, self._turn, self._audiences = log, head, turn, audiences

    def find(self, search: Search) -> Found:
        head, state = self._head, self._turn.state
        words, tags = _words(search.q), self._tags(search)
        after, upto = 0, min(head.seq, (search.before or MAX_SEQ) - 1)
        if search.session:
            session = state.session(search.session)
            after, upto = session.after, min(upto, session.upto or upto)
        self._log.complete_index(head, state)
        span = {"after": after, "upto": upto, "most": FOUND_AT_ONCE + 1}
        found = self._log.store.find(head.table, words, tags, audiences=self._audiences, **span)
        page = found[:FOUND_AT_ONCE]
        return self._found(page, page[-1] if page != found else None)

    def one(self, roll: int) -> Found:
        return self._found([self._turn.roll(roll).id], None)

    def _tags(self, search: Search) -> list[str]:
        wanted: dict[str, list[object]] = {
            "seat": [search.player_id],
            "character": [search.character_id],
        }
        if search.player or search.character:
            table = table_for(self._turn.seat.id, self._turn.state)
            seats = {seat.id: seat.name for seat in table.seats}
            sheets = {sheet.id: sheet.data.name for sheet in table.characters}
            wanted["seat"].append(_id(search.player, seats, "player"))
            wanted["character"].append(_id(search.character, sheets, "character"))
        if search.result:
            results = RESULTS[self._turn.state.setup.game]
            keys = [key for key, name in results.items() if names.matches(search.result, [name])]
            typed = re.sub("[ -]", "_", search.result)
            wanted["result"] = [*keys] or [names.find(typed, results, "result")]
        return tagged(**wanted)

    def _found(self, subjects: list[int], next_page: int | None) -> Found:
        """The index only picks. What is shown comes from the log, as the seat's views."""
        table, upto = self._head.table, self._head.seq
        spans = self._log.store.spans(table, subjects, upto=upto, audiences=self._audiences)
        seqs = {seq for subject in subjects for seq in spans.get(subject, [subject])}
        events = {event.seq: event for event in self._heard(seqs=seqs, most=len(seqs))}
        rolls, about, notes = [], {}, []
        for subject in subjects:
            first, last = map(events.get, spans.get(subject, (subject, subject)))
            if first and last and (roll := last.roll):
                rolls.append(roll)
                about[subject] = About(words=roll_words(roll), at=first.at, note=self._why(last))
            elif last:
                notes.append(told_event(last))
        return Found(rolls=rolls, about=about, notes=notes, next=next_page)

    def _why(self, last: EventView) -> str:
        assert last.roll
        events = [last]
        if last.roll.status in ("undone", "voided") and last.type not in ENDINGS:
            events = self._heard(roll=last.roll.id, most=FOUND_AT_ONCE, newest_first=True)
        return next((event.note for event in events if event.type in ENDINGS), "")

    def _heard(self, **which: Any) -> list[EventView]:
        events = self._log.events(self._head, self._turn.state, audiences=self._audiences, **which)
        return events_for(self._turn.seat.id, events)


def _words(typed: str) -> set[str]:
    """Words in double quotes count as one, and have to stand together."""
    words = {phrase or word for phrase, word in _WORD_OR_PHRASE.findall(names.fold(typed))}
    at_most(len(words), MAX_WORDS, "words outside quotes in a search")
    return words


def _id(typed: str, known: Mapping[int, str], what: str) -> int | None:
    """A name comes first. An id need not be known: whoever has left is still in the log."""
    if not typed:
        return None
    if re.fullmatch(r"[1-9]\d*", plain_signs(typed)) and not names.matches(typed, known.values()):
        return whole(typed, f"A {what}'s id", 1, MAX_SEQ)
    name = names.find(typed, list(dict.fromkeys(known.values())), what, "at this table")
    first, *others = (key for key in known if known[key] == name)
    if others:
        ids = " or ".join(map(str, [first, *others]))
        raise Ambiguous(f"More than one {what} is called {quote(name)}. Give the {what}_id: {ids}.")
    return first
