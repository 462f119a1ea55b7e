"""What an event adds to the index. Each text is made from its own audience's view.

So a hidden word is in no text that the seat searches. Changing what is made here takes a
migration that empties the index.
"""

from collections.abc import Iterable

from zerotable import names
from zerotable.store import IndexedText
from zerotable.table.audience import GM
from zerotable.table.events import LEDGER_LINE, Event
from zerotable.table.viewing import EventView, events_for
from zerotable.table.views import view_of
from zerotable.wording.table import search_terms

# A roll's parts. Its note stays with those who saw it, even if the roll is later revealed.
_SHOWN, _CONCEALED, _NOTE = range(3)
# Other events' notes are our own account of a change, and not someone's words.
ENDINGS = ("roll_voided", "roll_undone")


def indexed_texts(event: Event) -> list[IndexedText]:
    if not (event.roll or event.log_note or event.kind == LEDGER_LINE):
        return []
    audience = event.audience
    (view,) = events_for(audience, [event])
    if not (event.roll and (roll := view.roll)):
        return _of_note(view, audience)
    shown = search_terms.texts(roll)
    tags = tagged(seat=[roll.seat], character=[roll.character], result=search_terms.results(roll))
    made = [IndexedText(roll.id, _SHOWN, audience, _text(shown), " ".join(tags))]
    if concealed := search_terms.texts(view_of(event.roll, GM)) - shown:
        made.append(IndexedText(roll.id, _CONCEALED, GM, _text(concealed)))
    if view.type in ENDINGS and view.note:
        made.append(IndexedText(roll.id, _NOTE, audience, _text([view.note])))
    return made


def tagged(**values: Iterable[object]) -> list[str]:
    """Bracketed, so that no tag is a part of another."""
    return [f"[{kind} {one}]" for kind, some in values.items() for one in some if one is not None]


def _of_note(event: EventView, audience: int) -> list[IndexedText]:
    if note := event.log_note:
        texts, tags = [note.text, note.seat_name], tagged(seat=[note.seat])
    elif (entry := event.entry) and event.note:
        texts = [event.note, entry.character_name]
        tags = tagged(seat=[entry.seat], character=[entry.character])
    else:
        return []
    return [
        IndexedText(note.id if note else event.seq, _SHOWN, audience, _text(texts), " ".join(tags))
    ]


def _text(texts: Iterable[str]) -> str:
    """A line each. No search holds a line break, so none matches across two."""
    return "\n".join(sorted(map(names.fold, texts)))
