"""What an event has to hold, given the state before it. A write and an import run these alike.

So whatever a table accepts imports. Results are not judged again: a roll stands as it was read.
"""

import json
from collections.abc import Callable

from pydantic import ValidationError

from zerotable.errors import ZerotableError
from zerotable.limits import quote
from zerotable.table.audience import GM
from zerotable.table.events import EVENT_TYPES, PARTS, Event
from zerotable.table.game import TableGame, require
from zerotable.table.state import State

_FIRST_STATUSES = ("pending", "open", "done")

# The status that a call or a roll had before, by its id.
StatusOf = Callable[[int], str | None]


def checked(game: TableGame, before: State, text: str, status_of: StatusOf) -> tuple[Event, State]:
    """The event that `text` holds, and the state after it."""
    event = game.event.model_validate_json(text)
    _check_form(before.seq + 1, event)
    _check_named(before, event)
    _check_session_and_note(before, event)
    _check_step(event, status_of)
    after = before.after(event)
    require(GM in after.seats and event.by in after.seats, "its sender has no seat.")
    require(not event.call or event.call.seat in after.seats, "its call is on nobody.")
    after.check_size()
    game.audit(before, event, after)
    if event.roll:
        game.audit_roll(event.roll)
    return event, after


def fault_in(error: ZerotableError | ValidationError) -> str:
    """Pydantic's own words are about Python's types, which tell a GM nothing."""
    if isinstance(error, ZerotableError):
        return str(error)
    first = error.errors()[0]
    place = quote(".".join(map(str, first["loc"])))
    if first["type"] == "missing":
        return f"it lacks {place}."
    if first["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        return f"it has {place}, which zerotable does not write."
    value = first["input"]
    shown = quote(value if isinstance(value, str) else json.dumps(value, default=str))
    return f"{f'its {place}' if first['loc'] else 'it'} cannot be {shown}."


def _check_form(seq: int, event: Event) -> None:
    require(event.seq == seq, f"it has the number {event.seq}.")
    require(event.type in EVENT_TYPES, "its type is unknown.")
    require((event.type == "table_created") == (seq == 1), "a log starts once, with its table.")
    require(1970 <= event.at.year < 9999, "its date is out of range.")
    parts = {key for key in PARTS if getattr(event, key)}
    extra = {"seat"} if seq == 1 else {"entry"} if event.roll or event.character else set()
    extra |= {"prepared"} if event.type == "roll_called" else set()
    require(parts - extra == {event.kind.part}, "its parts do not fit its type.")
    if removable := event.seat or event.character or event.prepared:
        require(removable.removed == event.type.endswith("_removed"), "it removes out of turn.")


def _check_session_and_note(before: State, event: Event) -> None:
    if session := event.session:
        if event.type == "session_ended":
            fitting = [before.session().but(title=session.title, upto=event.seq)]
        else:
            fitting = [last.but(title="", upto=None) for last in before.sessions[-1:]]
        require(session.but(cast=()) in fitting, "its game session is out of turn.")
    if note := event.log_note:
        require(note.text and (note.id, note.seat) == (event.seq, event.by), "its note is amiss.")


def _check_named(before: State, event: Event) -> None:
    sheets = before.removed if event.type == "character_restored" else before.characters
    for thing, held in (
        (event.seat, before.seats),
        (event.character, sheets),
        (event.call, before.calls),
        (event.prepared, before.prepared),
    ):
        if thing:
            new = event.kind.makes and not (event.call and thing is event.prepared)
            known = thing.id == event.seq if new else thing.id in held
            require(known, f"it names {thing.id}, which is not at the table.")
    if event.entry and not event.character:
        require(event.entry.character in before.characters, "its ledger entry is for nobody here.")


def _check_step(event: Event, status_of: StatusOf) -> None:
    if not (subject := event.call or event.roll):
        return
    if event.kind.makes:
        follows = subject.id == event.seq and subject.status in _FIRST_STATUSES
    else:
        step = event.kind.step or (subject.status, subject.status)
        follows = (status_of(subject.id), subject.status) == step
    require(follows, f"its {event.kind.part} does not follow from the events before it.")
