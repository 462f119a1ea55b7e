"""A table as one JSON document, and the checks that let one back in."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from zerotable.errors import BadFile, TooNew, ZerotableError
from zerotable.signalzero import outcome
from zerotable.table import open_rolls, seating
from zerotable.table.characters import character_of
from zerotable.table.fields import refusal
from zerotable.table.records import EVENT_PARTS, GM, Event, Id, Play, Record, SignalRoll
from zerotable.table.state import State, apply, replay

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
        text = content.decode("utf-8-sig")
        if (version := _Version.model_validate_json(text).format) > FORMAT:
            raise TooNew(f"The export's format {version} is too new. Upgrade zerotable.")
        archive = Archive.model_validate_json(text)
    except UnicodeDecodeError as error:
        raise BadFile("The export is not UTF-8 text. Use the file as it was saved.") from error
    except ValidationError as error:
        raise BadFile(str(refusal(error, "the export"))) from error
    if archive.seat != GM:
        raise BadFile("This is a player's export, which lacks what is hidden. Import the GM's.")
    state: State | None = None
    for seq, event in enumerate(archive.events, 1):
        try:
            state = _checked(state, seq, event)
        except ZerotableError as error:
            raise BadFile(f"Event {seq} of the export is damaged: {error}") from error
    assert state is not None
    for roll, play in archive.drafts.items():
        _require(roll in state.open_rolls, "The export has a draft for a roll that is not open.")
        outcome.read(open_rolls.rebuilt(state.open_rolls[roll], None), play)
    return archive, state


def _checked(state: State | None, seq: int, event: Event) -> State:
    _require(event.seq == seq, f"it has the number {event.seq}.")
    _require(event.type in EVENT_PARTS, "its type is unknown.")
    _require((event.type == "table_created") == (seq == 1), "a log starts once, with its table.")
    parts = {key for key in set(EVENT_PARTS.values()) if getattr(event, key)}
    extra = {"seat"} if seq == 1 else {"entry"} if event.roll or event.character else set()
    _require(parts - extra == {EVENT_PARTS[event.type]}, "its parts do not fit its type.")
    for made in (event.seat, event.character, event.call, event.roll):
        _require(not made or made.id <= seq, "it names something that is made later.")
    if state and (entry := event.entry):
        held = state.characters.get(entry.character)
        _require(held or event.character, "its ledger entry has no character.")
        before = held.data.get("currency", 0) if held else 0
        _require(before + entry.change == entry.balance, "its ledger entry does not add up.")
    after = apply(state, event) if state else replay([event])
    game = (state or after).setup.game
    _require(after.setup.game == game and GM in after.seats, "the game or the GM is gone.")
    for ruled in (event.setup, event.roll):
        if ruled:
            _require(ruled.game == game, "it is of the other game.")
            _same(seating.checked_rulings(game, ruled.rulings), ruled.rulings)
    _check_sheet(state or after, after, event)
    if event.call and game == "doublezero":
        _require(event.call.edge is not None, "its call has no Edge Factor.")
    if isinstance(event.roll, SignalRoll):
        finished = event.roll.status in ("done", "undone")
        _require(finished == bool(event.roll.result), "its result does not fit its status.")
        offered = open_rolls.rebuilt(event.roll, None).all_aspects
        read = event.roll.result.aspects if event.roll.result else offered
        _require(
            set(read) == {*(a.name for a in event.roll.aspects), *event.roll.standard_aspects},
            "its Aspects do not agree.",
        )
    return after


def _check_sheet(before: State, after: State, event: Event) -> None:
    entry = event.entry
    sheet = event.character or (after.characters[entry.character] if entry else None)
    if not sheet:
        return
    _same(character_of(after.setup.game, sheet.data).as_data(), sheet.data)
    held = before.characters.get(sheet.id)
    balance = entry.balance if entry else held.data.get("currency", 0) if held else 0
    _require(sheet.data.get("currency", 0) == balance, "its purse differs from its ledger.")


def _same(clean: dict[str, Any], stored: dict[str, Any]) -> None:
    _require(clean == stored, "a sheet or a ruling is not as zerotable writes it.")


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise BadFile(otherwise)
